import {
  learn,
  suggest,
  type Example,
  type Method,
  type Row,
  type Violation,
} from "../../index.js";
import type { Host } from "../host.js";
import type { OpenBoard } from "./open-board.js";
import { WorkError } from "./errors.js";
import { findRules, type Findings } from "./findings.js";
import { blankRow, boardLimits, rowKey, schemaOf } from "./puzzle.js";
import { Task, type Run } from "./task.js";
import { newWork } from "./work.js";

/** A label that the learner doubts, with the rules that its grid breaks. */
export interface Doubt {
  example: Example;
  broken: Violation[];
}

interface Snapshot {
  examples: Example[];
  grid: Row | undefined;
}

/** Doubts shown at once. The others follow as these are settled. */
const mostDoubts = 3;
/** In cells. On larger boards, learning itself takes longer than compiling the learner. */
const largestRehearsal = 36;

/** Teaching by examples: the labelled grids, what was learned from them, and the grid to judge. */
export class Lesson {
  method: Method = "auto";
  findings?: Findings;
  doubts: Doubt[] = [];
  /** How the rules do against the hidden model. */
  score?: { right: number; total: number };
  /** The grid to judge. It is missing while the next one is chosen. */
  grid?: Row;
  changed: number[] = [];
  /** What the grid breaks, once the rules have been asked. */
  guess?: Violation[];
  readonly learning: Task;
  readonly helping: Task;
  private readonly guessing: Task;
  private readonly scoring: Task;
  private readonly past: Snapshot[] = [];
  private readonly future: Snapshot[] = [];
  /** The examples that `findings` came from. */
  private learnedFrom: Example[] = [];
  private draws = 0;
  private skips = 0;
  private ready = false;

  constructor(
    private readonly host: Host,
    private readonly board: OpenBoard,
  ) {
    this.learning = new Task(host, (error) => {
      this.grid ??= blankRow(board.puzzle);
      host.fail(error);
    });
    this.helping = new Task(host);
    this.guessing = new Task(host);
    // The score is an extra: rules too tangled to sample from simply go without one.
    this.scoring = new Task(host, () => (this.score = undefined));
  }

  get examples(): Example[] {
    return this.board.work.examples;
  }

  /** The rules, or their score, are out of date. */
  get busy(): boolean {
    return this.learning.busy || this.scoring.busy;
  }

  /** The rules pass every test that the hidden model sets. */
  get mastered(): boolean {
    return this.score !== undefined && this.score.right === this.score.total;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  get suspects(): Example[] {
    return this.findings?.suspects.flatMap((index) => this.learnedFrom[index] ?? []) ?? [];
  }

  /** Labels the grid. A grid that was labelled before takes the new label in place of the old. */
  label(valid: boolean): void {
    if (!this.grid) return;
    const example = { values: [...this.grid], valid };
    const key = rowKey(example.values);
    this.commit([...this.examples.filter(({ values }) => rowKey(values) !== key), example]);
    this.host.emit("ruleseer-label", { example: structuredClone(example) });
  }

  skip(): void {
    if (!this.grid) return;
    this.grid = undefined;
    this.skips++;
    this.refresh();
  }

  edit(grid: Row): void {
    this.grid = grid;
    this.changed = changedCells(grid, this.examples);
    this.predict();
  }

  /** Replaces an example, or without a replacement deletes it. */
  revise(example: Example, replacement?: Example): void {
    const revised = this.examples.flatMap((each) =>
      each === example ? (replacement ?? []) : each,
    );
    this.commit(revised, this.grid);
  }

  startOver(): void {
    this.commit(newWork(this.board.work.puzzle).examples);
  }

  labelMore(count: number): void {
    const { teacher } = this.board;
    if (!teacher || this.helping.busy) return;
    this.helping.start(async ({ step }) => {
      const more = await step(
        teacher.lesson(count, this.seed(), this.examples, this.findings?.model),
      );
      this.commit([...this.examples, ...more]);
    });
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  /** Learns afresh, then chooses a grid if there is none. The rules are shown first. */
  refresh(): void {
    this.scoring.cancel();
    this.guessing.cancel();
    this.learning.start(async (run) => {
      await this.relearn(run);
      const proposal = this.grid ?? (await run.step(this.propose(run)));
      this.edit(this.grid ?? proposal);
      if (!this.ready) this.greet(proposal);
      this.rate();
    });
  }

  stop(): void {
    for (const task of [this.learning, this.helping, this.guessing, this.scoring]) task.cancel();
  }

  private travel(from: Snapshot[], to: Snapshot[]): void {
    const snapshot = from.pop();
    if (!snapshot) return;
    to.push({ examples: this.examples, grid: this.grid });
    this.adopt(snapshot);
  }

  private commit(examples: Example[], grid?: Row): void {
    if (examples.length > boardLimits.examples) {
      return this.host.fail(new WorkError("limit-exceeded", "examples"));
    }
    this.past.push({ examples: this.examples, grid: this.grid });
    this.future.length = 0;
    this.adopt({ examples, grid });
  }

  private adopt({ examples, grid }: Snapshot): void {
    this.grid = grid;
    this.board.update({ examples });
    this.refresh();
    this.host.emit("ruleseer-change", { examples: structuredClone(examples) });
  }

  private async relearn(run: Run): Promise<void> {
    const { examples, method, host } = this;
    if (examples.length === 0) {
      this.findings = this.score = undefined;
      this.doubts = [];
      return;
    }
    const data = { ...schemaOf(this.board.puzzle), examples };
    this.findings = await findRules(data, { method, locale: host.locale }, run);
    this.learnedFrom = examples;
    const { model, status, suspects } = this.findings;
    host.emit("ruleseer-learn", structuredClone({ rules: model.rules, status, suspects }));
    host.announce(host.text.teach.learned(examples.length, model.rules.length));
    const doubts = this.suspects
      .slice(0, mostDoubts)
      .map(async (example) => ({ example, broken: await model.explain(example.values) }));
    this.doubts = await run.step(Promise.all(doubts));
  }

  /** The learner and the hidden model choose in turn, as a learner alone can confirm its own errors. */
  private async propose({ signal }: Run): Promise<Row> {
    const { examples, board } = this;
    if ((examples.length + this.skips) % 2 === 1 || !examples.some(({ valid }) => valid)) {
      const offer = await board.teacher?.offer(this.seed(), examples, this.findings?.model);
      if (offer) return offer;
    }
    return suggest({ ...schemaOf(board.puzzle), examples }, { seed: this.seed(), signal });
  }

  private greet(first: Row): void {
    this.ready = true;
    this.host.emit("ruleseer-ready", null);
    if (this.findings || first.length > largestRehearsal) return;
    // Browsers compile WebAssembly as it runs. A rehearsal spares the first label that wait.
    const examples = [{ values: [...first], valid: true }];
    learn({ ...schemaOf(this.board.puzzle), examples }).catch(() => undefined);
  }

  private predict(): void {
    const { grid, host } = this;
    const model = this.findings?.model;
    this.guess = undefined;
    this.guessing.start(async ({ step }) => {
      if (grid && model) this.guess = await step(model.explain(grid));
    });
    host.redraw();
  }

  private rate(): void {
    const { teacher } = this.board;
    const model = this.findings?.model;
    if (!teacher || !model) return;
    this.scoring.start(async ({ step }) => {
      this.score = await step(teacher.score(model));
    });
  }

  /** Differs at each draw, and after a reload with more examples. */
  private seed(): number {
    return 1000 * this.examples.length + 2 * ++this.draws;
  }
}

/** The cells where a grid differs from the nearest valid example, if they are few. */
function changedCells(grid: Row, examples: readonly Example[]): number[] {
  const all = [...grid.keys()];
  let nearest: number[] | undefined;
  for (const { values, valid } of examples) {
    if (!valid) continue;
    const cells = all.filter((cell) => grid[cell] !== values[cell]);
    if (cells.length < (nearest?.length ?? Math.max(3, grid.length / 3))) nearest = cells;
  }
  return nearest ?? [];
}
