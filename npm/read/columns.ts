import type { Context } from "./context.js";
import { ReadError } from "./error.js";
import { columnTitle, labelKey } from "./labels.js";
import { cellAt, range, sampleSize, type Line } from "./sheet.js";
import type { Column, ReadChoice } from "./types.js";
import { fold, isBlank, toNumber } from "./values.js";

/** The examples of a table, one in each line. */
export interface Table {
  body: Line[];
  /** A heading for each column: "" where there is none. */
  names: string[];
}

const indexHeading = /^(|#|unnamed: \d+|id|idx|index|no\.?|n°|nr\.?|row|line|example|exemple)$/i;
const remarkHeading = /^(notes?|remarks?|remarques?|comments?|commentaires?)$/i;
/** With fewer lines than this, 1, 2, 3, … or names that never recur may be chance. */
const minIndexLines = 5;

export function findColumn({ names }: Table, wanted: Column): number | undefined {
  if (typeof wanted === "string") {
    const exact = names.indexOf(wanted.normalize());
    const index =
      exact >= 0 ? exact : names.findIndex((name) => fold(name) === fold(wanted.trim()));
    if (index >= 0) return index;
    if (!/^-?\d+$/.test(wanted)) return undefined;
  }
  return range(names.length).at(Number(wanted));
}

export function requireColumn(table: Table, wanted: Column, context: Context): number {
  const column = findColumn(table, wanted);
  if (column !== undefined) return column;
  throw new ReadError(
    "invalid-option",
    context.say.noSuchColumn(wanted, table.names.length, table.names.filter(Boolean)),
  );
}

/** How an option would name this column. */
export function columnOption({ names }: Table, column: number): Column {
  const name = names[column] ?? "";
  return name === "" ? column : name;
}

/** The columns that describe an example and are not part of it: an index, a name, remarks. */
export function findAsides(table: Table, context: Context): number[] {
  const { ignore } = context.options;
  if (ignore) return ignore.map((column) => requireColumn(table, column, context));
  const sample = table.body.slice(0, sampleSize);
  return range(table.names.length).filter((column) => {
    const name = table.names[column] ?? "";
    const cells = sample.map((line) => cellAt(line, column));
    const isUnnamed = context.reading.header && name === "";
    if (remarkHeading.test(name) || (isUnnamed && cells.filter(Boolean).length * 2 <= cells.length))
      return true;
    if (new Set(cells).size < cells.length || cells.some((cell) => isBlank(cell, context)))
      return false;
    if (
      context.reading.header &&
      indexHeading.test(name) &&
      (column === 0 || (/^(id|unnamed.*|)$/i.test(name) && column < 3))
    )
      return true;
    return cells.length >= minIndexLines && identifiesLines(table, column, cells, context);
  });
}

/** For a column without repeats: whether it is a running number, or names found nowhere else. */
function identifiesLines(table: Table, column: number, cells: string[], context: Context): boolean {
  const numbers = cells.map(toNumber);
  const [start] = numbers;
  const counts =
    column === 0 &&
    (start === 0 || start === 1) &&
    numbers.every((number, index) => number === start + index);
  if (!counts && numbers.some((number) => number !== undefined)) return false;
  const others = table.body
    .slice(0, sampleSize)
    .flatMap((line) => line.cells.filter((_, index) => index !== column));
  const elsewhere = new Set([...new Set(others)].map(labelKey));
  const shared = cells.filter((cell) => elsewhere.has(labelKey(cell))).length;
  if (!counts)
    return (
      shared === 0 &&
      table.names.length > 2 &&
      elsewhere.size * 2 <= others.length &&
      cells.length > elsewhere.size / 2
    );
  if (shared < cells.length) return true;
  if (context.reading.header) return false;
  const { say } = context;
  const choices: ReadChoice[] = [
    { text: say.chooseIndex(true), options: { ignore: [column] } },
    { text: say.chooseIndex(false), options: { ignore: [] } },
  ];
  throw new ReadError("ambiguous-file", say.whetherIndex(columnTitle(context, column)), {
    column: 1,
    choices,
  });
}
