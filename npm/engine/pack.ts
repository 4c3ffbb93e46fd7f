// Turns rows into the typed arrays that cross to the worker. It checks only what packing needs;
// the core validates the rest.
import { RuleseerError } from "../errors.js";
import { limits } from "../limits.js";
import { cellCount, isShape } from "../shape.js";
import type { Board, Dataset, Example, Row, Value } from "../types.js";

export interface Batch {
  /** What `cells` indexes, and how many cells make a row that has no shape. */
  rows: { values: Value[]; width: number };
  cells: Int16Array<ArrayBuffer>;
  labels: Uint8Array<ArrayBuffer>;
}

const BLANK = -1;
const VALID = 1;
const SURE = 2;
/** Integers below this are looked up in an array, several times faster than in a Map. */
const SMALL_INTEGERS = 1024;

/** Says what a wrong value is, for a message. */
export function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (Array.isArray(value)) return "an array";
  if (value instanceof Promise) return "a promise (is an `await` missing?)";
  if (typeof value === "bigint" || typeof value === "function") return `a ${typeof value}`;
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

export function invalid(place: string, expected: string, found: unknown): RuleseerError {
  const message = `${place} must be ${expected}, but it is ${describe(found)}.`;
  return new RuleseerError("invalid-input", message);
}

function checkLimit(count: number, limit: number, what: string): void {
  if (count <= limit) return;
  throw new RuleseerError("limit-exceeded", `There are more than ${limit} ${what}, the limit.`);
}

function asRow(row: unknown, place: () => string): ArrayLike<unknown> {
  if (Array.isArray(row) || (ArrayBuffer.isView(row) && "length" in row)) return row as unknown[];
  throw invalid(place(), "an array of values", row);
}

/** The fields that make a board, of an object that may have others. */
export function boardOf(source: Board, place: string): Board {
  if (typeof source !== "object" || source === null || Array.isArray(source) || "then" in source) {
    throw invalid(place, "an object", source);
  }
  const { shape, domain, given } = source;
  return { shape, domain, given };
}

class Interner {
  readonly values: Value[] = [];
  readonly #indexes = new Map<unknown, number>([[null, BLANK]]);
  readonly #small = new Int16Array(SMALL_INTEGERS).fill(BLANK);

  /** The index of a cell's value, or undefined when a cell cannot hold it. */
  indexOf(value: unknown): number | undefined {
    if (typeof value !== "number" || (value & (SMALL_INTEGERS - 1)) !== value) {
      return this.#indexes.get(value) ?? this.#add(value);
    }
    const index = this.#small[value]!;
    return index === BLANK ? (this.#small[value] = this.#add(value)!) : index;
  }

  #add(value: unknown): number | undefined {
    if (typeof value !== "string" && !Number.isFinite(value)) return undefined;
    checkLimit(this.values.length + 1, limits.values, "different values");
    this.#indexes.set(value, this.values.length);
    return this.values.push(value as Value) - 1;
  }
}

/** How long a row must be, and what sets that, for a message. */
interface Length {
  width: number;
  from: string;
}

interface Source {
  count: number;
  row(index: number): unknown;
  place(index: number): string;
  usual: Length;
  /** The lengths of the rows that have one of their own. */
  own?: (Length | undefined)[];
}

function packCells(source: Source): Omit<Batch, "labels"> {
  const { count, usual, own = [] } = source;
  checkLimit(count, limits.examples, "rows");
  let total = 0;
  for (let index = 0; index < count; index++) {
    const { width } = own[index] ?? usual;
    checkLimit(width, limits.variables, "variables");
    total += width;
  }
  checkLimit(total, limits.cells, "cells in all");
  const cells = new Int16Array(total);
  const interner = new Interner();
  for (let index = 0, next = 0; index < count; index++) {
    const { width, from } = own[index] ?? usual;
    const row = asRow(source.row(index), () => source.place(index));
    if (row.length !== width) {
      const found = `${source.place(index)} has ${row.length} value${row.length === 1 ? "" : "s"}`;
      throw new RuleseerError("ragged-rows", `${found}, but ${from} has ${width}.`);
    }
    for (let column = 0; column < width; column++) {
      const cell = interner.indexOf(row[column]);
      if (cell === undefined) {
        const place = `${source.place(index)}[${column}]`;
        throw invalid(place, "a finite number, a string or null", row[column]);
      }
      cells[next++] = cell;
    }
  }
  return { rows: { values: interner.values, width: usual.width }, cells };
}

/** Rows for a model with `width` variables. */
export function packRows(
  rows: readonly Row[],
  width: number,
  place = (index: number) => `rows[${index}]`,
): Batch {
  if (!Array.isArray(rows)) throw invalid("rows", "an array of rows", rows);
  const row = (index: number): unknown => rows[index];
  const packed = packCells({ count: rows.length, row, place, usual: { width, from: "the model" } });
  return { ...packed, labels: new Uint8Array() };
}

export const packRow = (row: Row, width: number): Batch => packRows([row], width, () => "row");

function labelOf(example: Example | undefined, index: number): number {
  if (typeof example !== "object" || example === null || Array.isArray(example)) {
    throw invalid(`examples[${index}]`, "an object with `values` and `valid`", example);
  }
  const { valid, sure = false } = example;
  if (typeof valid !== "boolean") throw invalid(`examples[${index}].valid`, "true or false", valid);
  if (typeof sure !== "boolean") throw invalid(`examples[${index}].sure`, "true or false", sure);
  return (valid ? VALID : 0) | (sure ? SURE : 0);
}

function packLabels(examples: Example[]): Batch["labels"] {
  if (!Array.isArray(examples)) throw invalid("examples", "an array", examples);
  checkLimit(examples.length, limits.examples, "examples");
  return Uint8Array.from(examples, labelOf);
}

/** The rows of examples, which are as long as that of the first one without a length of its own. */
function sourceOf(examples: Example[], own: Source["own"] = []): Source {
  const count = examples.length;
  const row = (index: number) => examples[index]!.values;
  const place = (index: number) => `examples[${index}].values`;
  const first = Math.max(0, own.indexOf(undefined));
  const from = place(first);
  const width = count === 0 ? 0 : asRow(row(first), () => from).length;
  if (count > 0 && width === 0) {
    throw new RuleseerError("invalid-input", `${from} must have at least one value.`);
  }
  return { count, row, place, usual: { width, from }, own };
}

/** Examples that share one board. */
export function packExamples(examples: Example[]): Batch {
  const labels = packLabels(examples);
  return { ...packCells(sourceOf(examples)), labels };
}

const hasBoard = ({ shape, domain, given }: Board): boolean =>
  shape !== undefined || domain !== undefined || given !== undefined;

function lengthOf(shape: unknown, from: string): Length | undefined {
  if (shape === undefined) return undefined;
  if (isShape(shape)) return { width: cellCount(shape), from };
  throw invalid(from, "a list of positive whole numbers, such as [9, 9]", shape);
}

/** The rows end to end and, when any example has a board of its own, the board of each. */
export function packDataset({ examples, shape }: Dataset): { batch: Batch; boards?: Board[] } {
  const labels = packLabels(examples);
  if (!examples.some(hasBoard)) return { batch: { ...packCells(sourceOf(examples)), labels } };
  const boards = examples.map((example, index) => boardOf(example, `examples[${index}]`));
  const own = boards.map(({ shape }, index) => lengthOf(shape, `examples[${index}].shape`));
  const source = sourceOf(examples, own);
  const shared = own.includes(undefined) ? lengthOf(shape, "the dataset's shape") : undefined;
  return { batch: { ...packCells({ ...source, usual: shared ?? source.usual }), labels }, boards };
}
