import { placeAt, type Context } from "./context.js";
import { ReadError } from "./error.js";
import type { Block, Sheet } from "./types.js";

export interface Worksheet extends Sheet {
  /** Its file in the workbook. */
  path?: string;
  /** The top, left, bottom and right of each range of merged cells. */
  merges?: number[][];
}

/** A file's cells, with the text or the workbook that they come from. */
export interface Source {
  sheets: Worksheet[];
  text?: string;
  /** The text began with a byte-order mark. */
  isMarked?: boolean;
  bytes?: Uint8Array;
}

/** A block that has not been given its sheet. */
export type Frame = Omit<Block, "sheet">;

/** The new text of a cell. */
export interface Edit {
  sheet: number;
  row: number;
  column: number;
  text: string;
}

/** One row of a text file or of a worksheet. Its cells are trimmed. */
export interface Line {
  /** Counted from 1. */
  number: number;
  cells: string[];
}

/** The examples of a table, one in each line. */
export interface Table {
  body: Line[];
  /** A heading for each column: "" where there is none. */
  names: string[];
}

/** How many lines are looked at to work out a file's layout. */
export const sampleSize = 1000;

/** Stands for a formula whose result the workbook does not hold. */
export const unsaved = "#UNSAVED!";

/** What a spreadsheet shows in place of a value when a formula fails. */
export const formulaError =
  /^(#(DIV\/0!|REF!|VALUE!|VALEUR!|NAME\?|NOM\?|NUM!|NULL!|SPILL!|CALC!|UNSAVED!)|Err:\d{3})$/;

/** The number of cells up to the last one that holds something. */
export function extent({ cells }: Line): number {
  let count = cells.length;
  while (count > 0 && cells[count - 1] === "") count--;
  return count;
}

export function widest(lines: Line[]): number {
  return lines.reduce((most, line) => Math.max(most, extent(line)), 0);
}

export function filled({ cells }: Line): string[] {
  return cells.filter((cell) => cell !== "");
}

export function cellAt({ cells }: Line, column: number): string {
  return cells[column] ?? "";
}

/** Empty cells beyond the width do no harm, but a missing one leaves unsaid which it is. */
export function checkWidth(line: Line, width: number, context: Context): void {
  if (line.cells.length >= width && extent(line) <= width) return;
  const count = line.cells.length < width ? line.cells.length : extent(line);
  const place = placeAt(context, line.number, Math.min(count, width));
  throw new ReadError("ragged-rows", context.say.ragged(place, count, width), place);
}

/** "#" also heads a column of row numbers, marks a black square, and starts colours and errors. */
export function isComment(line: Line): boolean {
  const first = cellAt(line, 0);
  if (!first.startsWith("#") || first === "#N/A" || formulaError.test(first)) return false;
  const [, ...others] = filled(line);
  const isSquares = /^[#.]+$/.test(first) && first.includes(".");
  const isValue = isSquares || others.some((cell) => cell.startsWith("#"));
  return !isValue && !(first === "#" && others.length > 0);
}

/** A line drawn between rows, as in a Markdown table or a Sudoku in plain text. */
export function isRuled(line: Line): boolean {
  const drawn = /^[-=+:|*\s\u2500-\u257f]*$/;
  return (
    line.cells.every((cell) => drawn.test(cell)) &&
    line.cells.some((cell) => /[-=\u2500\u2550]{2}/.test(cell))
  );
}

/** Gives each merged cell the text of its range. A title alone on its row stays one cell. */
export function repeatMerged({ cells, merges = [] }: Worksheet): void {
  for (const [top = 0, left = 0, bottom = top, right = left] of merges) {
    const text = cells[top]?.[left];
    if (!text || (top === bottom && cells[top]!.filter(Boolean).length === 1)) continue;
    for (const line of cells.slice(top, bottom + 1)) line.fill(text, left, right + 1);
  }
}

export function transpose(cells: string[][]): string[][] {
  const width = cells.reduce((most, { length }) => Math.max(most, length), 0);
  return range(width).map((column) => cells.map((line) => line[column] ?? ""));
}

/** A frame of the transposed sheet. */
export function turn<T extends Frame>(frame: T): T {
  const { rows, columns, headingRows, headingColumns } = frame;
  return {
    ...frame,
    rows: columns,
    columns: rows,
    headingRows: headingColumns,
    headingColumns: headingRows,
  };
}

/** An empty text repeats the one before it, as under a heading that spans several cells. */
export function fillForward(texts: string[]): string[] {
  let last = "";
  return texts.map((text) => (last = text || last));
}

export const distinct = <T>(items: Iterable<T>): T[] => [...new Set(items)];

/** The share of the items that pass, or 0 if there are none. */
export const shareOf = <T>(items: T[], passes: (item: T) => unknown): number =>
  items.filter(passes).length / (items.length || 1);

export function tally<T>(items: Iterable<T>): Map<T, number> {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

export function groupBy<T, Key>(items: T[], keyOf: (item: T, index: number) => Key): T[][] {
  const groups = new Map<Key, T[]>();
  for (const [index, item] of items.entries()) {
    const key = keyOf(item, index);
    if (groups.get(key)?.push(item) === undefined) groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** Cuts a list before each item that `starts` a run. */
export function runsOf<T>(items: T[], starts: (item: T, last: T) => boolean): T[][] {
  const runs: T[][] = [];
  for (const [index, item] of items.entries()) {
    if (index === 0 || starts(item, items[index - 1]!)) runs.push([]);
    runs.at(-1)!.push(item);
  }
  return runs;
}

/** The most frequent item, and the earliest of those on a tie. */
export function mostCommon<T>(items: Iterable<T>): T | undefined {
  let best: [T | undefined, number] = [undefined, 0];
  for (const entry of tally(items)) if (entry[1] > best[1]) best = entry;
  return best[0];
}

/** `count` numbers in a row. */
export function range(count: number, start = 0): number[] {
  return Array.from({ length: count }, (_, index) => start + index);
}

/** The row and the column of a reference such as "B7", from 0. */
export function indexesOf(reference: string): [number, number] {
  let [column, at] = [0, 0];
  for (; reference.charCodeAt(at) >= 65; at++) column = column * 26 + reference.charCodeAt(at) - 64;
  return [Number(reference.slice(at)) - 1, column - 1];
}
