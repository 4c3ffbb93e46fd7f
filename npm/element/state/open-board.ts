import type { AnsweredQuestion, Locale, SavedInterview } from "../../index.js";
import type { Host } from "../host.js";
import type { BoardStore, StoredBoard } from "../storage/board-store.js";
import type { Kept } from "../storage/local-store.js";
import type { Puzzle } from "./puzzle.js";
import { Teacher } from "./teacher.js";
import { UndoableList } from "./undoable-list.js";
import { answersOf, puzzleOf, teachingsOf, type Teaching, type Work } from "./work.js";

/** The board that is open: its puzzle, the work on it, and its hidden model if it has one. */
export class OpenBoard {
  readonly teacher?: Teacher;
  /** Counts the changes that its views did not make themselves, such as those of another tab. */
  outsideChanges = 0;
  readonly teachings = new UndoableList<Teaching>(
    () => ({ items: teachingsOf(this.work), history: this.stored.teachingHistory }),
    (teachings, teachingHistory) => {
      const examples = teachings.filter((each) => "values" in each);
      const rulings = teachings.filter((each) => "rule" in each);
      this.save(
        { examples, rulings: rulings.length > 0 ? rulings : undefined },
        { teachingHistory },
      );
    },
  );
  readonly answers = new UndoableList<AnsweredQuestion>(
    () => ({ items: answersOf(this.work), history: this.stored.answerHistory }),
    (answers, answerHistory) =>
      this.interview && this.save({ interview: { ...this.interview, answers } }, { answerHistory }),
  );
  private readonly translations: Partial<Record<Locale, Puzzle>> = {};

  /** `unsaved` is its work until the store has some. */
  constructor(
    private readonly host: Host,
    private readonly store: BoardStore,
    readonly id: string,
    private readonly unsaved: Work,
  ) {
    if (this.puzzle.model) this.teacher = new Teacher(this.puzzle);
  }

  get work(): Work {
    return this.stored.work;
  }

  get puzzle(): Puzzle {
    return (this.translations[this.host.locale] ??= puzzleOf(this.work, this.host.text));
  }

  get interview(): SavedInterview | undefined {
    return this.work.interview;
  }

  /** Its answers must stay as they are: `answers` changes them. */
  set interview(interview: SavedInterview | undefined) {
    this.save({ interview });
  }

  keep<Value>(name: string): Kept<Value> {
    return this.store.local.keep(`${this.id}:${name}`);
  }

  private get stored(): StoredBoard {
    return this.store.get(this.id) ?? { work: this.unsaved };
  }

  private save(change: Partial<Work>, history?: Partial<StoredBoard>): void {
    this.store.save(this.id, { ...this.stored, ...history, work: { ...this.work, ...change } });
  }
}
