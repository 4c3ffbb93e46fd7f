import { readRows, type Model, type ReadOptions, type ReadRows, type Row } from "../../index.js";
import type { Host } from "../host.js";
import { kept, type Kept } from "../storage/local-store.js";
import { ReadFile } from "./read-file.js";
import {
  examine,
  hasBlanks,
  judge,
  placedFor,
  specimensOfRows,
  type Examined,
  type Specimen,
} from "./specimens.js";
import { Task, type Run } from "./task.js";
import { UndoableList, type Direction, type History } from "./undoable-list.js";

/** A grid of the file as it is now, after typing or completing. */
interface Revision {
  index: number;
  values: Row;
}

/** What has been done with a file that is checked. */
export interface CheckWork {
  readings?: ReadOptions[];
  revisions?: Revision[];
  history?: History<Revision>;
}

/** The files that are held against one set of rules. */
export interface Checks {
  open?: string;
  files: { id: string; name?: string; work?: CheckWork }[];
}

/** Why a grid cannot be completed. */
export interface Conflict {
  cells: number[];
  rules: string[];
}

/** Past this many grids with blanks, only the chosen one is searched for what its blanks cannot mend. */
const mostForeseen = 24;

/** A file that is held against the rules, such as next month's roster, and completed. */
export class CheckedFile {
  readonly file: ReadFile<ReadRows>;
  /** The grids as they were read. */
  originals: Specimen[] = [];
  /** Whether each grid, as it is now, breaks no rule. */
  verdicts?: boolean[];
  chosen = 0;
  shown?: Examined & { index: number };
  /** The grids that the last Complete failed on. */
  conflicts = new Map<number, Conflict>();
  /** The last Complete may have broken more soft rules than it had to. */
  unproved = false;
  readonly revisions: UndoableList<Revision>;
  readonly judging: Task;
  readonly completing: Task;
  private readonly showing: Task;

  constructor(
    host: Host,
    readonly id: string,
    source: Blob,
    private model: Model,
    work: Kept<CheckWork>,
  ) {
    const change = (part: CheckWork) => (work.value = { ...work.value, ...part });
    this.revisions = new UndoableList(
      () => ({ items: work.value?.revisions ?? [], history: work.value?.history }),
      (revisions, history) => change({ revisions, history }),
    );
    this.judging = new Task(host);
    this.showing = new Task(host);
    this.completing = new Task(host);
    this.file = new ReadFile(
      host,
      source,
      kept(work.value?.readings, (readings) => change({ readings })),
      {
        parse: (options, { signal }) =>
          readToCheck(source, this.model, { ...options, locale: host.locale, signal }),
        readingOf: ({ reading }) => reading,
        use: (rows) => {
          this.originals = specimensOfRows(rows);
          this.chosen = Math.min(this.chosen, rows.rows.length - 1);
          this.verdicts = undefined;
          this.review();
        },
      },
    );
  }

  /** The grids as they are now. A revision is left out if another reading has changed its size. */
  get specimens(): Specimen[] {
    const revised = new Map(this.revisions.items.map(({ index, values }) => [index, values]));
    return this.originals.map((specimen, index) => {
      const values = revised.get(index);
      if (values?.length !== specimen.values.length) return specimen;
      return {
        ...specimen,
        values,
        clashes: specimen.clashes?.filter(({ cell }) => values[cell] === null),
      };
    });
  }

  /** Other rules may need other givens, so the file is read again. */
  use(model: Model): void {
    this.model = model;
    this.file.read();
  }

  choose(index: number): void {
    this.chosen = index;
    this.showing.start((run) => this.show(run));
  }

  type(values: Row): void {
    if (!this.shown) return;
    this.shown = { ...this.shown, values };
    this.revise([{ index: this.shown.index, values }]);
  }

  go(direction: Direction): void {
    this.revisions.go(direction);
    this.review();
  }

  /** Fills the blanks of every grid that allows it, and shows the first that does not. */
  complete(): void {
    this.completing.start(async ({ signal, step, onProgress }) => {
      const open = [...this.specimens.entries()].filter(([, specimen]) => hasBlanks(specimen));
      const filled: Revision[] = [];
      const conflicts = new Map<number, Conflict>();
      let unproved = false;
      for (const [index, specimen] of open) {
        const placed = await step(placedFor(this.model, specimen));
        const { row, optimal, conflict } = await step(placed.solve(specimen.values, { signal }));
        if (row) filled.push({ index, values: row });
        else conflicts.set(index, conflictOf(placed, conflict));
        unproved ||= row !== null && !optimal;
        onProgress({
          phase: "completing",
          fraction: (filled.length + conflicts.size) / open.length,
        });
      }
      const changed = [...conflicts.keys(), ...filled.map(({ index }) => index)];
      if (conflicts.size > 0 || !changed.includes(this.chosen))
        this.chosen = changed[0] ?? this.chosen;
      this.revise(filled);
      this.conflicts = conflicts;
      this.unproved = unproved;
    });
  }

  stop(): void {
    for (const task of [this.file.task, this.judging, this.showing, this.completing]) task.cancel();
  }

  private revise(revised: Revision[]): void {
    const replaced = new Set(revised.map(({ index }) => index));
    this.revisions.set([
      ...this.revisions.items.filter(({ index }) => !replaced.has(index)),
      ...revised,
    ]);
    this.review();
  }

  private review(): void {
    const { model, specimens } = this;
    this.completing.cancel();
    this.conflicts = new Map();
    this.unproved = false;
    this.choose(this.chosen);
    this.judging.start(async (run) => {
      const verdicts = await judge(model, specimens, run);
      const open = [...specimens.entries()].filter(
        ([index, each]) => verdicts[index] && hasBlanks(each),
      );
      for (const [index, specimen] of open.slice(0, mostForeseen)) {
        verdicts[index] = (await examine(model, specimen, run, true)).faults.every(
          ({ soft }) => soft,
        );
      }
      this.verdicts = verdicts;
    });
  }

  private async show(run: Run): Promise<void> {
    const index = this.chosen;
    const specimen = this.specimens[index];
    this.shown = specimen && { ...(await examine(this.model, specimen, run, true)), index };
  }
}

export const readToCheck = (source: Blob, model: Model, options: ReadOptions) =>
  readRows(source, { ...options, model });

export function conflictOf(
  { rules }: Model,
  conflict: { cells: number[]; rules: number[] },
): Conflict {
  return {
    cells: conflict.cells,
    rules: conflict.rules.flatMap((rule) => rules[rule]?.text ?? []),
  };
}
