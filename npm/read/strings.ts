import { cellCount } from "../shape.js";
import type { Value } from "../types.js";
import { note, placeAt, type Content, type Context } from "./context.js";
import { ReadError } from "./error.js";
import { mapWithPauses } from "./pace.js";
import { cellAt, mostCommon, sampleSize, type Line } from "./sheet.js";
import { checkSize } from "./size.js";
import { ValueReader } from "./values.js";

/** In a puzzle string, these mean a blank too. */
const gaps = /[-*]/;

function usualLength(lines: Line[], column: number): number {
  return mostCommon(lines.slice(0, sampleSize).map((line) => cellAt(line, column).length)) ?? 0;
}

/** Whether the only variable is in fact a whole board, written with one character for each cell. */
export function holdsStrings(lines: Line[], column: number, { shape }: Context): boolean {
  const length = usualLength(lines, column);
  if (shape) return cellCount(shape) > 1 && length > 1;
  const pattern = length >= 16 ? /^[\w.*?#-]+$/ : /^[\d._]+$/;
  return (
    length >= 4 && lines.slice(0, sampleSize).every((line) => pattern.test(cellAt(line, column)))
  );
}

export async function readStrings(
  lines: Line[],
  column: number,
  context: Context,
): Promise<Content> {
  const length = usualLength(lines, column);
  checkSize(context, lines.length, length);
  const reader = new ValueReader(context);
  const rows = await mapWithPauses(lines, context, (line) => {
    const text = cellAt(line, column);
    const place = placeAt(context, line.number, column);
    if (text.length !== length) {
      throw new ReadError(
        "ragged-rows",
        context.say.raggedString(place, text.length, length),
        place,
      );
    }
    return characters(text, context).map((cell) => reader.read(cell, line.number, column));
  });
  reader.finish(rows);
  context.reading.layout = "strings";
  const side = Math.sqrt(length);
  const shape = context.shape ?? (Number.isInteger(side) && side > 2 ? [side, side] : [length]);
  note(context, context.say.strings(shape));
  blankZeros(rows, shape, context);
  return { rows, shape: [...shape] };
}

/** The cells of a board written without separators. */
export function characters(text: string, { options }: Context): string[] {
  const cells = text.split("");
  return options.blank || !gaps.test(text)
    ? cells
    : cells.map((cell) => (gaps.test(cell) ? "." : cell));
}

/**
 * Sudoku collections write a blank as 0. It is one if the model lacks that value or, with no model,
 * if nothing else marks blanks and 0 would be one value too many for the side of the board.
 */
export function blankZeros(
  rows: (Value | null)[][],
  shape: readonly number[],
  context: Context,
): void {
  const has = (value: Value | null) => rows.some((row) => row.includes(value));
  const [side = 0] = shape;
  const isSpare =
    context.known.length > 0
      ? !context.known.includes(0) && !context.known.includes("0")
      : shape.length === 2 &&
        shape[1] === side &&
        side > 3 &&
        has(side) &&
        !has(side + 1) &&
        !has(null);
  if (context.options.blank || !isSpare || !has(0)) return;
  for (const row of rows) row.forEach((value, index) => (row[index] = value === 0 ? null : value));
  note(context, context.say.blanks(["0"]));
}
