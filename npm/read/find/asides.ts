import { columnTitle } from "../columns.js";
import type { Context } from "../context.js";
import { ReadError } from "../error.js";
import { labelKey } from "../labels.js";
import { cellAt, range, sampleSize, type Line, type Table } from "../sheet.js";
import { countsUp, isBlank, toNumber } from "../values.js";
import { dayHeading, periodHeading, remarkHeading } from "../words.js";

const indexHeading = /^(|#|unnamed: \d+|id|idx|index|no\.?|n°|nr\.?|example|exemple)$/i;
/** In fewer lines, 1, 2, 3, … may be chance, and so may names that never recur. */
const minCounted = 5;
const minNamed = 8;
/** Dates and names stand near either end, and looking everywhere would take quadratic time. */
const outerColumns = 3;

/** The columns that describe an example and are not part of it: an index, a date, remarks. */
export function findAsides({ body, names }: Table, context: Context): number[] {
  const lines = body.slice(0, sampleSize);
  return range(names.length).filter((column) => {
    const name = context.reading.header ? names[column] : undefined;
    const cells = lines
      .map((line) => cellAt(line, column))
      .filter((cell) => !isBlank(cell, context));
    const numbers = () => cells.filter((cell) => toNumber(cell) !== undefined).length;
    if (name === "" && cells.length * 2 <= lines.length) return true;
    if (remarkHeading.test(name ?? "")) return numbers() < lines.length;
    if (new Set(cells).size < lines.length) return false;
    if (name !== undefined && indexHeading.test(name)) return true;
    if (names.length <= 2) return false;
    // A date that has lost its format is a number of five digits.
    const isDated = [dayHeading, periodHeading].some((heading) => heading.test(name ?? ""));
    if (isDated && cells.every((cell) => /^[3-5]\d{4}$/.test(cell))) return true;
    if (column === 0 && lines.length >= minCounted && countsUp(cells))
      return isIndex(lines, context);
    const isOuter = Math.min(column, names.length - 1 - column) < outerColumns;
    return isOuter && lines.length >= minNamed && numbers() === 0 && namesLines(lines, column);
  });
}

/** The other columns' distinct texts, and how many of this column's cells are among them. */
function compare(lines: Line[], column: number): { others: number; shared: number } {
  const texts = new Set(lines.flatMap(({ cells }) => cells.filter((_, index) => index !== column)));
  const keys = new Set([...texts].map(labelKey));
  return {
    others: keys.size,
    shared: lines.filter((line) => keys.has(labelKey(cellAt(line, column)))).length,
  };
}

/** Each line has a name of its own here, while the other columns repeat a few values. */
function namesLines(lines: Line[], column: number): boolean {
  const { others, shared } = compare(lines, column);
  const width = lines[0]?.cells.length ?? 0;
  return shared === 0 && others < Math.min(2, width / 2) * lines.length;
}

/** A first column that counts up is an index once it outruns the other columns' values. */
function isIndex(lines: Line[], context: Context): boolean {
  if (compare(lines, 0).shared * 2 < lines.length) return true;
  const maxDoubtful = 50;
  if (context.reading.header || lines.length > maxDoubtful) return false;
  const { say } = context;
  const choices = [[0], []].map((ignore) => ({
    text: say.chooseIndex(ignore.length > 0),
    options: { ignore },
  }));
  const column = context.margin + 1;
  throw new ReadError("ambiguous-file", say.whetherIndex(columnTitle(context, 0)), {
    column,
    choices,
  });
}
