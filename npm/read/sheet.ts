import { placeAt, type Context } from "./context.js";
import { ReadError } from "./error.js";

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

/** What a spreadsheet shows in place of a value when a formula fails. */
export const formulaError =
  /^(#(DIV\/0!|REF!|VALUE!|VALEUR!|NAME\?|NOM\?|NUM!|NULL!|SPILL!|CALC!)|Err:\d{3})$/;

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
  const drawn = /^[-=+:|\s\u2500-\u257f]*$/;
  return (
    line.cells.every((cell) => drawn.test(cell)) &&
    line.cells.some((cell) => /[-=\u2500\u2550]{2}/.test(cell))
  );
}

/** The most frequent item, and the earliest of those on a tie. */
export function mostCommon<T>(items: Iterable<T>): T | undefined {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  let best: [T | undefined, number] = [undefined, 0];
  for (const entry of counts) if (entry[1] > best[1]) best = entry;
  return best[0];
}

export function range(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}
