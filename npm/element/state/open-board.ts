import type { Locale } from "../../index.js";
import type { Host } from "../host.js";
import { presetPuzzle } from "./presets.js";
import type { Puzzle } from "./puzzle.js";
import type { BoardStore } from "./board-store.js";
import { Teacher } from "./teacher.js";
import type { Work } from "./work.js";

/** The board that is open: its puzzle, the work on it, and its hidden model if it has one. */
export class OpenBoard {
  readonly teacher?: Teacher;
  private readonly translations: Partial<Record<Locale, Puzzle>> = {};

  constructor(
    private readonly host: Host,
    private readonly store: BoardStore,
    readonly id: string,
    private current: Work,
  ) {
    if (this.puzzle.model) this.teacher = new Teacher(this.puzzle);
  }

  get work(): Work {
    return this.current;
  }

  /** A preset's words follow the language of the page. */
  get puzzle(): Puzzle {
    const { puzzle } = this.current;
    if (typeof puzzle !== "string") return puzzle;
    const { locale, text } = this.host;
    return (this.translations[locale] ??= presetPuzzle(puzzle, text));
  }

  update(change: Partial<Pick<Work, "examples" | "interview">>): void {
    this.current = { ...this.current, ...change };
    this.store.save(this.id, this.current);
  }
}
