// Turns rows into the typed arrays that cross to the worker. It checks only what packing needs;
// the core validates the rest.
import { RuleseerError } from "../errors.js";
import { limits } from "../limits.js";
import type { Example, Row, Value } from "../types.js";

export interface Batch {
  /** What `cells` indexes, and how many cells make a row. */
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

interface Source {
  count: number;
  row(index: number): unknown;
  place(index: number): string;
  /** The length of every row, and what sets it, for a message. */
  width: number;
  widthFrom: string;
}

function packCells(source: Source): Omit<Batch, "labels"> {
  const { count, width } = source;
  checkLimit(count, limits.examples, "rows");
  checkLimit(width, limits.variables, "variables");
  checkLimit(count * width, limits.cells, "cells in all");
  const cells = new Int16Array(count * width);
  const interner = new Interner();
  for (let index = 0; index < count; index++) {
    const row = asRow(source.row(index), () => source.place(index));
    if (row.length !== width) {
      const found = `${source.place(index)} has ${row.length} value${row.length === 1 ? "" : "s"}`;
      throw new RuleseerError("ragged-rows", `${found}, but ${source.widthFrom} has ${width}.`);
    }
    for (let column = 0; column < width; column++) {
      const cell = interner.indexOf(row[column]);
      if (cell === undefined) {
        const place = `${source.place(index)}[${column}]`;
        throw invalid(place, "a finite number, a string or null", row[column]);
      }
      cells[index * width + column] = cell;
    }
  }
  return { rows: { values: interner.values, width }, cells };
}

/** Rows for a model with `width` variables. */
export function packRows(
  rows: readonly Row[],
  width: number,
  place = (index: number) => `rows[${index}]`,
): Batch {
  if (!Array.isArray(rows)) throw invalid("rows", "an array of rows", rows);
  const row = (index: number): unknown => rows[index];
  const packed = packCells({ count: rows.length, row, place, width, widthFrom: "the model" });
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

export function packExamples(examples: Example[]): Batch {
  if (!Array.isArray(examples)) throw invalid("examples", "an array", examples);
  const count = examples.length;
  checkLimit(count, limits.examples, "examples");
  const labels = new Uint8Array(count);
  for (let index = 0; index < count; index++) labels[index] = labelOf(examples[index], index);
  const row = (index: number) => examples[index]!.values;
  const place = (index: number) => `examples[${index}].values`;
  const width = count === 0 ? 0 : asRow(row(0), () => place(0)).length;
  if (count > 0 && width === 0) {
    throw new RuleseerError("invalid-input", `${place(0)} must have at least one value.`);
  }
  return { ...packCells({ count, row, place, width, widthFrom: place(0) }), labels };
}
