import { changeRule, numberOf, type RuleChange } from "./editing.js";
import { call, exchange, schemaOf, type Request } from "./engine/call.js";
import { boardOf, packRow, packRows, type Batch } from "./engine/pack.js";
import type { Rule, StatedRule } from "./rules.js";
import { cellCount } from "./shape.js";
import type {
  Board,
  CallOptions,
  Given,
  Locale,
  Row,
  Schema,
  SearchOptions,
  Value,
} from "./types.js";

export interface ModelVariable {
  name?: string;
  domain?: Value[];
  seen?: Value[];
}

/** What a given has one entry for. */
export type GivenKind = "board" | "cells" | "rows" | "columns" | "corners" | "regions" | "groups";

/** A model as plain data: what `JSON.stringify` writes and `loadModel` reads. */
export interface SavedModel {
  format: "ruleseer-model";
  version: number;
  shape: number[];
  axes?: string[];
  /** The declared domain. A row with any other value is invalid. */
  domain?: Value[];
  /** Without a declared domain: the values seen, which solving, counting and export use. */
  seen?: Value[];
  variables?: ModelVariable[];
  /** The givens of the board that the model stands on. */
  given?: Record<string, Given>;
  /**
   * The givens that `on` must be passed. A model with this field, even empty, stands on no board,
   * and its `shape` is only that of its largest example.
   */
  needs?: Record<string, GivenKind>;
  rules: Rule[];
  /** The learner was not sure of these rules, so their verdicts may be wrong. */
  needsMoreExamples?: boolean;
}

/** A rule that a row breaks. */
export interface Violation {
  /** An index into `model.rules`, or null for cells outside the declared domain. */
  rule: number | null;
  text: string;
  /** The cells at fault, as indexes into the row. */
  cells: number[];
  /** The same cells, grouped by broken constraint. */
  scopes: number[][];
  /** Where each of those is, in words, such as "Dev, Tue 14". */
  places: string[];
  /** The rule is soft, so the row may be valid all the same. */
  soft?: boolean;
}

/** A blank cell that has one value in every completion, and why. */
export interface Hint {
  cell: number;
  value: Value;
  /** Indexes of the rules that force it, given the filled `cells`. None of either can be left out. */
  rules: number[];
  cells: number[];
  /** The groups of cells on which those rules are used. */
  scopes: number[][];
}

export interface MakePuzzleOptions extends SearchOptions {
  /** Keeps the clues that the solution does not need, as a Nonogram does. */
  everyClue?: boolean;
}

/** A board, and its only solution. */
export interface SolvedPuzzle extends Board {
  shape: number[];
  given: Record<string, Given>;
  values: Value[];
}

export type ExportFormat = "minizinc" | "xcsp3" | "cpmpy";

export interface CountOptions extends Omit<SearchOptions, "seed"> {
  /** Counting stops at this many rows; 1,000,000 by default. */
  limit?: number;
}

/** The outcome of completing a row. */
export interface Solution {
  /** A valid row that keeps the filled cells, or null when there is none. */
  row: Value[] | null;
  /** What its breaches of soft rules cost, in bits. */
  cost: number;
  /** It is proved that no completion costs less. */
  optimal: boolean;
  /** With no row: filled cells, and indexes of rules, that cannot all be kept. */
  conflict: { cells: number[]; rules: number[] };
}

/** Rules, and what can be done with them. Its fields are plain data, and it holds no resources. */
export class Model implements SavedModel {
  declare readonly format: "ruleseer-model";
  declare readonly version: number;
  declare readonly shape: number[];
  declare readonly axes?: string[];
  declare readonly domain?: Value[];
  declare readonly seen?: Value[];
  declare readonly variables?: ModelVariable[];
  declare readonly given?: Record<string, Given>;
  declare readonly needs?: Record<string, GivenKind>;
  declare readonly rules: Rule[];
  declare readonly needsMoreExamples?: boolean;
  readonly #locale?: Locale;

  /** Models come from `learn`, `buildModel`, `loadModel` and interviews, which validate them. */
  constructor(saved: SavedModel, locale?: Locale) {
    Object.assign(this, saved);
    this.#locale = locale;
  }

  /** The same rules on another board, such as a puzzle's. An example may be passed as the board. */
  async on(board: Board, options?: CallOptions): Promise<Model> {
    return requestModel({ ...this.#request("on"), board: boardOf(board, "The board") }, options);
  }

  /** Other rules on the same board, validated and worded. */
  async withRules(rules: readonly StatedRule[], options?: CallOptions): Promise<Model> {
    return requestModel({ ...this.#request("load"), model: { ...this, rules } }, options);
  }

  /** The model with one rule made hard or soft, or given another number. */
  async withRule(index: number, change: RuleChange, options?: CallOptions): Promise<Model> {
    return this.withRules(changeRule(this.rules, index, change), options);
  }

  /** The number in a rule that `withRule` can change, such as the 5 of "at most 5 in a row". */
  numberOf(index: number): number | undefined {
    const rule = this.rules[index];
    return rule && numberOf(rule);
  }

  /** Whether each row is valid. With blank cells: whether its filled cells break no rule. */
  async check(rows: readonly Row[], options?: CallOptions): Promise<boolean[]> {
    const { bytes } = await exchange(this.#request("check"), options, this.#pack(packRows, rows));
    return Array.from(bytes, Boolean);
  }

  /** For each row, what its breaches of soft rules cost, in bits. */
  async score(rows: readonly Row[], options?: CallOptions): Promise<number[]> {
    return call(this.#request("score"), options, this.#pack(packRows, rows));
  }

  /** The rules that the row breaks, and where. A valid row breaks only soft ones. */
  async explain(row: Row, options?: CallOptions): Promise<Violation[]> {
    return call(this.#request("explain"), options, this.#pack(packRow, row));
  }

  /** For each rule, the groups of cells that it applies to. */
  async scopes(options?: CallOptions): Promise<number[][][]> {
    return call(this.#request("scopes"), options);
  }

  /** The cheapest valid row found that keeps the filled cells, or null when there is none. */
  async complete(row: Row, options?: SearchOptions): Promise<Value[] | null> {
    return (await this.#complete(row, false, options)).row;
  }

  /** Filled cells that no valid row has together. Empty when the row can be completed. */
  async conflict(row: Row, options?: SearchOptions): Promise<number[]> {
    return (await this.#complete(row, true, options)).conflict.cells;
  }

  /** Both at once, with the cost of the row, or else the rules that are in conflict. */
  async solve(row: Row, options?: SearchOptions): Promise<Solution> {
    return this.#complete(row, true, options);
  }

  /** The hard rules that are broken however the blanks are filled, and the cells to blame. */
  async foresee(row: Row, options?: Omit<SearchOptions, "seed">): Promise<Violation[]> {
    return call({ ...this.#request("explain"), ahead: true }, options, this.#pack(packRow, row));
  }

  /** A forced cell with a short reason. Null if none is forced, or the row has no completion. */
  async hint(row: Row, options?: Omit<SearchOptions, "seed">): Promise<Hint | null> {
    return call(this.#request("hint"), options, this.#pack(packRow, row));
  }

  /** A puzzle with one solution and no clue to spare. The givens that `board` lacks are made up. */
  async makePuzzle(board: Board, options?: MakePuzzleOptions): Promise<SolvedPuzzle> {
    const request = { ...this.#request("makePuzzle"), board: boardOf(board, "The board") };
    const puzzle = await call<SolvedPuzzle>(request, options);
    return board.domain ? { ...puzzle, domain: [...board.domain] } : puzzle;
  }

  /** Each row with the likeliest value in each blank. One that cannot be completed keeps them. */
  async predict(rows: readonly Row[], options?: SearchOptions): Promise<(Value | null)[][]> {
    return call(this.#request("predict"), options, this.#pack(packRows, rows));
  }

  /** Varied valid rows, all different. Fewer only when there are no more. */
  async sample(count: number, options?: SearchOptions): Promise<Value[][]> {
    return call({ ...this.#request("sample"), count }, options);
  }

  /** Invalid rows that are close to valid ones, covering every rule. All differ. */
  async nearMisses(count: number, options?: SearchOptions): Promise<Value[][]> {
    return call({ ...this.#request("nearMisses"), count }, options);
  }

  /** The number of valid rows, up to the limit. */
  async count(options?: CountOptions): Promise<number> {
    return call(this.#request("count"), options);
  }

  /** The model as source text for another solver. */
  async export(format: ExportFormat, options?: CallOptions): Promise<string> {
    return call({ ...this.#request("export"), format }, options);
  }

  toJSON(): SavedModel {
    return { ...this };
  }

  /** Without a board no length is the right one, and the core says that a board is needed. */
  #pack<Rows>(pack: (rows: Rows, width: number) => Batch, rows: Rows): Batch | undefined {
    return this.needs ? undefined : pack(rows, cellCount(this.shape));
  }

  #request(op: string): Request {
    return { op, model: this, locale: this.#locale };
  }

  #complete(row: Row, explain: boolean, options?: SearchOptions): Promise<Solution> {
    return call({ ...this.#request("complete"), explain }, options, this.#pack(packRow, row));
  }
}

async function requestModel(request: Request, options?: CallOptions): Promise<Model> {
  const { model } = await call<{ model: SavedModel }>(request, options);
  return new Model(model, options?.locale ?? (request.locale as Locale | undefined));
}

/** A model from rules written by hand, in the form of `model.rules`. */
export async function buildModel(
  description: Schema & { rules: readonly StatedRule[] },
  options?: CallOptions,
): Promise<Model> {
  const schema = schemaOf(description, "The description of a model");
  return requestModel({ op: "build", schema, rules: description.rules }, options);
}

/** Validates a saved model, such as `JSON.parse(text)`, and words its rules in `options.locale`. */
export async function loadModel(saved: unknown, options?: CallOptions): Promise<Model> {
  return requestModel({ op: "load", model: saved }, options);
}
