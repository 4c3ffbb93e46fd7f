/** Where the cells of an example are. Values are read through a view, and written back through it. */
import type { Value } from "../../types.js";
import type { Content, Context } from "../context.js";
import { ReadError } from "../error.js";
import type { Sheet } from "../types.js";
import { toNumber, type ValueReader } from "../values.js";
import { offValue } from "../words.js";

export interface View {
  sheet: number;
  /** In a list, the row of each cell, or -1 if it has none. */
  rows: number[];
  columns: number[];
  /** The example goes down the columns. */
  isTurned?: boolean;
  /** Each character is a cell. */
  isSpelt?: boolean;
  /** For each cell of the example, its rank in the sheet, where the model has another order. */
  order?: number[];
  /** How the sheet writes a value, such as "Round 3" for 3. */
  show?: (value: Value) => string;
  /** The row to add for a cell that has none, if its value needs one. */
  record?: (cell: number, value: Value) => string[] | undefined;
}

export interface Taken {
  content: Content;
  viewOf: (example: number) => View;
}

/** What `take` makes of each cell. `offset` is that of a character in a cell that is spelt. */
export function mapCells<T>(
  view: View,
  sheets: Sheet[],
  take: (text: string, row: number, column: number, offset?: number) => T,
): T[] {
  const { rows, columns, isTurned, isSpelt, order } = view;
  const { cells } = sheets[view.sheet]!;
  const taken: T[] = [];
  for (const outer of isTurned ? columns : rows) {
    for (const inner of isTurned ? rows : columns) {
      const row = isTurned ? inner : outer;
      const column = isTurned ? outer : inner;
      const text = cells[row]?.[column] ?? "";
      if (!isSpelt) taken.push(take(text, row, column));
      else for (let at = 0; at < text.length; at++) taken.push(take(text[at]!, row, column, at));
    }
  }
  return order ? order.map((cell) => taken[cell]!) : taken;
}

export function valuesIn(view: View, sheets: Sheet[], reader: ValueReader, context: Context) {
  const { firstRow, margin, options } = context;
  if (sheets.length > 1) context.sheet = sheets[view.sheet]!.name;
  const marksGaps = view.isSpelt && !options.blank;
  return mapCells(view, sheets, (text, row, column) =>
    reader.read(
      marksGaps && (text === "-" || text === "*") ? "." : text,
      row + firstRow,
      column - margin,
    ),
  );
}

/** Asks what an empty cell means, if most people have one. `lines` has each person's texts. */
export function checkEmpty(lines: string[][], { labels, options, say }: Context): void {
  if (labels === "optional" || options.empty !== undefined) return;
  if (lines.filter((texts) => texts.includes("")).length * 2 < lines.length) return;
  const texts = [...new Set(lines.flat())].filter(Boolean);
  const areNumbers = texts.every((text) => toNumber(text) !== undefined);
  const empty = texts.find((text) => offValue.test(text)) ?? (areNumbers ? 0 : say.off);
  const choices = [empty, null].map((empty) => ({
    text: say.chooseEmpty(empty),
    options: { empty },
  }));
  throw new ReadError("ambiguous-file", say.whatEmpty, { choices });
}
