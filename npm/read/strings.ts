/** Boards that are written with a character for each cell. */
import type { Value } from "../types.js";
import { note, type Context } from "./context.js";
import { cellAt, sampleSize, widest, type Line } from "./sheet.js";

/** Whether lines such as "53..7...." or "53. .7. ..." hold a cell in each character. */
export function isCompact(lines: Line[], { reading }: Context): boolean {
  const sample = lines.slice(0, sampleSize);
  const [first = "", ...others] = sample[0]?.cells ?? [];
  if (widest(sample) === 1) return sample.every((line) => /^[\w.*?#-]{2,}$/.test(cellAt(line, 0)));
  const isBox = (cell: string) => cell.length === first.length && /^[\d._]{2,}$/.test(cell);
  const isSquare = sample.length === first.length * (others.length + 1);
  const isDrawn = first.length > 2 || hasInnerRules(sample);
  return (
    reading.separator === " " &&
    isSquare &&
    isDrawn &&
    sample.every(({ cells }) => cells.every(isBox))
  );
}

/** Only ruled lines are dropped from within a block. */
export function hasInnerRules(lines: Line[]): boolean {
  return (lines.at(-1)?.number ?? 0) - (lines[0]?.number ?? 0) >= lines.length;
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
