import type { Hint, Model, Row, Violation } from "../../index.js";
import { emptyOf } from "../draw/symbols.js";
import type { Host } from "../host.js";
import { conflictOf, type Conflict } from "../state/checked-file.js";
import { domainOf, rowKey, type Puzzle } from "../state/puzzle.js";
import { boardOfModel } from "../state/source.js";
import { Task, type Run } from "../state/task.js";
import {
  keptList,
  type Direction,
  type KeptList,
  type UndoableList,
} from "../state/undoable-list.js";
import type { Kept } from "../storage/local-store.js";

/** What the last press of Hint or Solve came to. */
export type Advice = { hint: Hint } | { conflict: Conflict } | "unforced";

/** One puzzle, played under a model's rules. */
export class Game {
  readonly puzzle: Puzzle;
  readonly moves: UndoableList<Row[number]>;
  faults: Violation[] = [];
  /** The grid, with its blanks taken as empty, if that breaks no rule. */
  answer?: Row;
  advice?: Advice;
  readonly advising: Task;
  private readonly checking: Task;

  /** `start` has the cells that are filled from the outset. */
  constructor(
    host: Host,
    readonly model: Model,
    readonly start: Row,
    kept: Kept<KeptList<Row[number]>>,
  ) {
    this.puzzle = { ...boardOfModel(model), rowLabels: undefined, columnLabels: undefined };
    this.moves = keptList(kept, [...start]);
    this.advising = new Task(host);
    this.checking = new Task(host);
    this.check();
  }

  get values(): Row {
    return this.moves.items;
  }

  get isBegun(): boolean {
    return rowKey(this.values) !== rowKey(this.start);
  }

  enter(values: Row, advice?: Advice): void {
    this.moves.set([...values]);
    this.check(advice);
  }

  go(direction: Direction): void {
    this.moves.go(direction);
    this.check();
  }

  hint(): void {
    const { model, values } = this;
    this.advising.start(async (run) => {
      const hint = await run.step(model.hint(values, { signal: run.signal }));
      if (hint) this.enter(values.with(hint.cell, hint.value), { hint });
      else if (await this.completion(run)) this.advice = "unforced";
    });
  }

  solve(): void {
    this.advising.start(async (run) => {
      const row = await this.completion(run);
      if (row) this.enter(row);
    });
  }

  stop(): void {
    this.advising.cancel();
    this.checking.cancel();
  }

  /** Without one, the advice is the conflict. */
  private async completion({ signal, step }: Run): Promise<Row | null> {
    const { row, conflict } = await step(this.model.solve(this.values, { signal }));
    if (!row) this.advice = { conflict: conflictOf(this.model, conflict) };
    return row;
  }

  private check(advice?: Advice): void {
    const { model, values, puzzle } = this;
    this.advising.cancel();
    this.advice = advice;
    this.answer = undefined;
    this.checking.start(async ({ step }) => {
      const filled = values.map((value, cell) => value ?? emptyOf(domainOf(puzzle, cell)) ?? null);
      const [fits] =
        this.isBegun && !filled.includes(null) ? await step(model.check([filled])) : [];
      this.faults = fits ? [] : await step(model.foresee(values));
      if (fits) this.answer = filled;
    });
  }
}
