import type { AnsweredQuestion } from "../../index.js";
import type { History } from "../state/undoable-list.js";
import { parseWork, type Teaching, type Work } from "../state/work.js";
import { fingerprint } from "../state/fingerprint.js";
import { readFirstLayout, type FirstLayout } from "./first-layout.js";
import type { LocalStore } from "./local-store.js";
import type { Place } from "./place.js";

export interface StoredBoard {
  work: Work;
  /** Boards are listed in the order in which they were first saved. */
  order?: number;
  removed?: boolean;
  teachingHistory?: History<Teaching>;
  answerHistory?: History<AnsweredQuestion>;
}

/** Tells the other elements of this page of each save, as the `storage` event tells only other tabs. */
export const saves = new EventTarget();

/**
 * The boards that a visitor has worked on. They are held in memory and mirrored in `localStorage`,
 * one key a board, so that two tabs on different boards never overwrite each other.
 */
export class BoardStore {
  private readonly boards = new Map<string, StoredBoard>();
  /** What storage held for each board when it was last read or written. */
  private readonly seen = new Map<string, string>();
  private readonly first?: FirstLayout;
  private readonly start: string;

  constructor(
    readonly local: LocalStore,
    place: Place,
  ) {
    this.start = `${local.prefix}board:`;
    this.first = local.access((storage) => readFirstLayout(storage, place.firstScopes));
    this.reload();
  }

  /** Oldest first. */
  get ids(): string[] {
    const order = (id: string) => this.get(id)?.order ?? 0;
    return [...this.boards.keys()].sort().sort((a, b) => order(a) - order(b));
  }

  get(id: string): StoredBoard | undefined {
    return this.boards.get(id);
  }

  /** The board that the first layout had open. */
  firstOpen(home: string): string | undefined {
    return this.first?.current.get(home);
  }

  save(id: string, board: StoredBoard): void {
    const last = () => Math.max(0, ...Array.from(this.boards.values(), ({ order = 0 }) => order));
    const ordered = this.boards.has(id) ? board : { ...board, order: last() + 1 };
    this.boards.set(id, ordered);
    this.local.access((storage) => {
      const json = JSON.stringify(ordered);
      storage.setItem(this.start + id, json);
      this.seen.set(id, json);
    });
    saves.dispatchEvent(new Event("save"));
  }

  delete(id: string): void {
    this.boards.delete(id);
    this.seen.delete(id);
    this.local.access((storage) => {
      storage.removeItem(this.start + id);
      this.eraseFirst(storage, id);
    });
    this.local.forget(`${id}:`);
    saves.dispatchEvent(new Event("save"));
  }

  /** Takes up what has changed in storage, and gives the ids of those boards. */
  reload(): string[] {
    const keys = this.local.keys().filter((key) => key.startsWith(this.start));
    const ids = new Set([
      ...keys.map((key) => key.slice(this.start.length)),
      ...(this.first?.keys.keys() ?? []),
      ...this.seen.keys(),
    ]);
    return [...ids].filter((id) => this.local.access((storage) => this.read(storage, id)));
  }

  /** Says whether the board has changed. */
  private read(storage: Storage, id: string): boolean {
    const present = storage.getItem(this.start + id);
    const firstKey = this.first?.keys.get(id);
    const json = present ?? (firstKey && storage.getItem(firstKey)) ?? "";
    if (json === (this.seen.get(id) ?? "")) return false;
    this.seen.set(id, json);
    this.boards.delete(id);
    if (json === "") return true;
    try {
      const board = (present === null ? { work: json } : JSON.parse(json)) as { work: unknown };
      this.boards.set(id, { ...board, work: parseWork(board.work) });
    } catch {
      // It may come from a newer version, so it is set aside rather than overwritten.
      this.local.trouble = "unreadable";
      storage.setItem(`${this.local.prefix}unreadable:${id}:${fingerprint(json)}`, json);
      if (present === null) this.eraseFirst(storage, id);
      else storage.removeItem(this.start + id);
    }
    return true;
  }

  /** The key stays, as the ids of other boards depend on it. */
  private eraseFirst(storage: Storage, id: string): void {
    const key = this.first?.keys.get(id);
    if (key) storage.setItem(key, "");
  }
}
