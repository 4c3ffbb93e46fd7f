import {
  learn,
  loadModel,
  suggest,
  type AutoOptions,
  type Example,
  type Locale,
  type Method,
  type Model,
  type Row,
  type Rule,
  type Schema,
  type Violation,
} from "../../index.js";
import type { Host } from "../host.js";
import type { Kept } from "../storage/local-store.js";
import type { OpenBoard } from "./open-board.js";
import { WorkError } from "./errors.js";
import { findRules, loadFindings, saveFindings, type Findings } from "./findings.js";
import { presetGivens } from "./presets.js";
import { blankRow, boardLimits, rowKey, schemaOf, wordingOf } from "./puzzle.js";
import { Task, type Run } from "./task.js";
import type { Direction } from "./undoable-list.js";
import { newWork, teachingsOf, type Ruling } from "./work.js";

/** A label that the learner doubts, with the rules that its grid breaks. */
export interface Doubt {
  example: Example;
  broken: Violation[];
}

/** Doubts shown at once. The others follow as these are settled. */
const mostDoubts = 3;
/** In cells. On larger boards, learning itself takes longer than compiling the learner. */
const largestRehearsal = 36;

/** Teaching by examples: the labelled grids, what was learned from them, and the grid to judge. */
export class Lesson {
  method: Method = "auto";
  findings?: Findings;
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
  /** The grid to judge, once the visitor has typed in it. Only a verdict or Skip puts it away. */
  private readonly draft: Kept<Row>;
  /** The last draft that was put away. Going in `direction` at this `depth` of the history restores it. */
  private readonly aside: Kept<{ grid: Row; direction: Direction; depth: number }>;
  /** The examples that `findings` came from. */
  private learnedFrom: Example[] = [];
  /** The rulings that `findings` came from, with their sentences in its language. */
  private ruled = new Map<Ruling, string>();
  /** The language of `findings`. */
  private locale?: Locale;
  private doubted: Doubt[] = [];
  private draws = 0;
  private skips = 0;
  private ready = false;

  constructor(
    private readonly host: Host,
    readonly board: OpenBoard,
  ) {
    this.draft = board.keep("draft");
    this.aside = board.keep("draft-aside");
    this.grid = this.draft.value;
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

  get rulings(): Ruling[] {
    return this.board.work.rulings ?? [];
  }

  /** The rules on show take every ruling into account. */
  get isCurrent(): boolean {
    return this.rulings.every((ruling) => this.ruled.has(ruling));
  }

  sentenceOf(ruling: Ruling): string {
    return this.ruled.get(ruling) ?? ruling.rule.text;
  }

  /** The rules, or their score, are out of date. */
  get busy(): boolean {
    return this.learning.busy || this.scoring.busy;
  }

  /** The rules pass every test that the hidden model sets. */
  get mastered(): boolean {
    return this.score !== undefined && this.score.right === this.score.total;
  }

  /** Each has the number of its grid in the list. */
  get doubts(): (Doubt & { number: number })[] {
    return this.doubted
      .map((doubt) => ({ ...doubt, number: this.examples.indexOf(doubt.example) + 1 }))
      .filter(({ number }) => number > 0);
  }

  get suspects(): Example[] {
    return this.findings?.suspects.flatMap((index) => this.learnedFrom[index] ?? []) ?? [];
  }

  /** Labels the grid. A grid that was labelled before takes the new label in place of the old. */
  label(valid: boolean): void {
    if (!this.grid) return;
    const example = { values: [...this.grid], valid };
    const key = rowKey(example.values);
    const others = this.examples.filter(({ values }) => rowKey(values) !== key);
    if (!this.hasRoomFor(others.length + 1)) return;
    this.draft.value = undefined;
    this.commit([...others, example]);
    this.host.emit("ruleseer-label", { example: structuredClone(example) });
  }

  skip(): void {
    if (!this.grid) return;
    this.putAside("undo");
    this.grid = this.draft.value = undefined;
    this.skips++;
    this.refresh();
  }

  edit(grid: Row): void {
    this.draft.value = grid;
    this.present(grid);
  }

  /** Offers a blank grid to type in. */
  clear(): void {
    this.putAside("undo");
    this.edit(blankRow(this.board.puzzle));
  }

  /** Learns with another method. What the last one found is no longer shown. */
  choose(method: Method): void {
    this.method = method;
    this.forget();
    this.refresh();
  }

  /** Replaces an example, or without a replacement deletes it. */
  revise(example: Example, replacement?: Example): void {
    const revised = this.examples.flatMap((each) =>
      each === example ? (replacement ?? []) : each,
    );
    this.commit(revised, this.grid);
  }

  /** Confirms a rule, or rejects it. */
  settle({ evidence, standing, fullText, ...rule }: Rule, confirmed: boolean): void {
    this.commit(this.examples, this.grid, [...this.rulings, { rule, confirmed }]);
  }

  withdraw(ruling: Ruling): void {
    const rulings = this.rulings.filter((each) => each !== ruling);
    this.commit(this.examples, this.grid, rulings);
  }

  startOver(): void {
    this.commit(newWork(this.board.work.puzzle).examples, undefined, []);
  }

  labelMore(count: number): void {
    const { teacher } = this.board;
    if (!teacher || this.helping.busy) return;
    this.helping.start(async ({ step }) => {
      const more = await step(
        teacher.lesson(count, this.seed(), this.examples, this.findings?.model),
      );
      const examples = [...this.examples, ...more];
      if (this.hasRoomFor(examples.length)) this.commit(examples);
    });
  }

  can(direction: Direction): boolean {
    return this.gridAside(direction) !== undefined || this.board.teachings.can(direction);
  }

  /** Undoes or redoes. A grid that was put away, or whose label is taken back, is offered again. */
  go(direction: Direction): void {
    const grid = this.gridAside(direction);
    if (grid) {
      this.aside.value = undefined;
      this.putAside(direction === "undo" ? "redo" : "undo");
      return this.edit(grid);
    }
    const before = this.examples;
    if (!this.board.teachings.can(direction)) return;
    this.board.teachings.go(direction);
    const unlabelled = direction === "undo" && this.examples.length === before.length - 1;
    this.adopt(unlabelled ? before.at(-1)?.values : this.grid);
  }

  /** Learns afresh, then chooses a grid if none awaits a label. The rules are shown first. */
  refresh(): void {
    const key = this.grid && !this.draft.value && rowKey(this.grid);
    if (key && this.examples.some(({ values }) => rowKey(values) === key)) this.grid = undefined;
    this.scoring.cancel();
    this.guessing.cancel();
    this.learning.start(async (run) => {
      await this.relearn(run);
      const proposal = this.grid ?? (await run.step(this.propose(run)));
      await this.reword(run);
      this.present(this.grid ?? proposal);
      if (!this.ready) this.greet(proposal);
      this.rate();
    });
  }

  /** Words the rules in the language of the page. A run that is under way does so at its end. */
  translate(): void {
    if (this.learning.busy) return;
    this.learning.start(async (run) => {
      await this.reword(run);
      this.predict();
    });
  }

  stop(): void {
    for (const task of [this.learning, this.helping, this.guessing, this.scoring]) task.cancel();
  }

  /** What the default learner knows of the board. */
  private get schema(): Schema {
    const { puzzle, work } = this.board;
    const given = presetGivens(work.puzzle);
    return { ...schemaOf(puzzle), ...(given && { given }) };
  }

  private get advice(): AutoOptions {
    const rules = (wanted: boolean) =>
      this.rulings.filter(({ confirmed }) => confirmed === wanted).map(({ rule }) => rule);
    return { confirmed: rules(true), rejected: rules(false) };
  }

  private putAside(direction: Direction): void {
    const grid = this.draft.value;
    if (!grid?.some((value) => value !== null)) return;
    this.aside.value = { grid, direction, depth: this.board.teachings.depth };
  }

  private gridAside(direction: Direction): Row | undefined {
    const aside = this.aside.value;
    const next = aside?.direction === direction && aside.depth === this.board.teachings.depth;
    return next ? aside.grid : undefined;
  }

  private hasRoomFor(count: number): boolean {
    if (count > boardLimits.examples) this.host.fail(new WorkError("limit-exceeded", "examples"));
    return count <= boardLimits.examples;
  }

  private commit(examples: Example[], grid?: Row, rulings = this.rulings): void {
    this.board.teachings.set(teachingsOf({ examples, rulings }));
    this.adopt(grid);
  }

  /** Follows a change of the examples. Without a draft or a `grid`, a new grid is chosen. */
  private adopt(grid: Row | undefined): void {
    this.grid = this.draft.value ?? grid;
    this.refresh();
    this.host.emit("ruleseer-change", { examples: structuredClone(this.examples) });
  }

  private present(grid: Row): void {
    this.grid = grid;
    this.changed = changedCells(grid, this.examples);
    this.predict();
  }

  private forget(): void {
    this.findings = this.score = this.guess = undefined;
    this.doubted = [];
  }

  private async relearn(run: Run): Promise<void> {
    const { examples, method, host } = this;
    if (examples.length === 0) return this.forget();
    const data = { ...(method === "auto" ? this.schema : schemaOf(this.board.puzzle)), examples };
    const { locale } = host;
    const advice = method === "auto" ? this.advice : {};
    let findings = await findRules(data, { method, locale, ...advice }, run);
    if (wordingOf(this.board.puzzle).given) findings = await this.worded(findings, locale, run);
    if (sentencesOf(findings) !== sentencesOf(this.findings)) this.score = undefined;
    this.findings = findings;
    this.locale = locale;
    this.learnedFrom = examples;
    const { model, status, suspects } = this.findings;
    host.emit("ruleseer-learn", structuredClone({ rules: model.rules, status, suspects }));
    host.announce(host.text.teach.learned(examples.length, model.rules.length));
    await this.explain(model, run);
  }

  private async reword(run: Run): Promise<void> {
    while (this.findings && this.locale !== this.host.locale) {
      const { findings } = this;
      const { locale } = this.host;
      this.findings = await this.worded(findings, locale, run);
      this.locale = locale;
      await this.explain(this.findings.model, run);
    }
  }

  /** The headings are for sentences only. A rule that read them would hold in one language alone. */
  private worded(findings: Findings, locale: Locale, run: Run): Promise<Findings> {
    const saved = saveFindings(findings);
    const model = { ...saved.model, ...wordingOf(this.board.puzzle) };
    return loadFindings({ ...saved, model }, locale, run);
  }

  /** Words the doubts and the rulings. */
  private async explain(model: Model, run: Run): Promise<void> {
    const { rulings, locale } = this;
    const ruled = {
      given: this.schema.given,
      ...model.toJSON(),
      rules: rulings.map(({ rule }) => rule),
    };
    const { rules } = rulings.length > 0 ? await run.step(loadModel(ruled, { locale })) : ruled;
    this.ruled = new Map(rulings.map((ruling, index) => [ruling, rules[index]?.text ?? ""]));
    const doubts = this.suspects
      .slice(0, mostDoubts)
      .map(async (example) => ({ example, broken: await model.explain(example.values) }));
    this.doubted = await run.step(Promise.all(doubts));
  }

  /** The learner and the hidden model choose in turn, as a learner alone can confirm its own errors. */
  private async propose({ signal }: Run): Promise<Row> {
    const { examples, board } = this;
    if ((examples.length + this.skips) % 2 === 1 || !examples.some(({ valid }) => valid)) {
      const offer = await board.teacher?.offer(this.seed(), examples, this.findings?.model);
      if (offer) return offer;
    }
    return suggest({ ...this.schema, examples }, { ...this.advice, seed: this.seed(), signal });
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

const sentencesOf = (findings?: Findings) => findings?.model.rules.map(({ text }) => text).join();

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
