/** Finds the lines that head a roster, and with them the columns of its body. */
import type { Context } from "../context.js";
import { areSuccessive, parseDay, readDays, type Day } from "../days.js";
import { pause } from "../pace.js";
import { distinct, mostCommon, range, runsOf, shareOf, tally } from "../sheet.js";
import { isQuantity } from "../values.js";

export interface Heading {
  rows: number[];
  columns: number[];
  /** The first row that may be the body's. */
  below: number;
  /** The first column that is not another roster's. */
  left: number;
}

/** A sheet with no heading in so many rows holds no roster. */
export const maxPreamble = 60;
const glance = 8;

/** Lines of days that follow one another. Those on consecutive rows are one heading. */
export async function findDays(cells: string[][], context: Context): Promise<Heading[]> {
  const parsed = new Map<string, Day | undefined>(context.names?.map((name) => [name, undefined]));
  const dayOf = (text = "") =>
    parsed.has(text) ? parsed.get(text) : parsed.set(text, parseDay(text)).get(text);
  const headings: Heading[] = [];
  let isSpeltOut = false;
  for (const [row, line] of cells.entries()) {
    if (row > maxPreamble && headings.length === 0) break;
    if (row % 16 === 0) await pause(context);
    let left = 0;
    for (const columns of dayRuns(cells, row, dayOf)) {
      const isFaint = dayOf(line[columns[0]!])!.isBare || line[columns[0]!]!.length === 1;
      const hasCorner = !!line[0] && line[0] === cells[headings.at(-1)?.rows[0] ?? -1]?.[0];
      const overlaps = (other: Heading) => other.columns.some((each) => columns.includes(each));
      const above = headings
        .slice(-glance * 8)
        .find((each) => each.below === row && overlaps(each));
      if (above) {
        above.below = above.rows.push(row) + above.rows[0]!;
        if (columns.length > above.columns.length) above.columns = columns;
        // Shifts that are numbers or letters may follow one another by chance.
      } else if (!isFaint || !isSpeltOut || hasCorner || areSuccessiveBelow(cells, row, dayOf)) {
        headings.push({ rows: [row], columns, below: row + 1, left });
      }
      isSpeltOut ||= !isFaint;
      left = columns.at(-1)! + 1;
    }
  }
  return headings.map((heading) => withParts(heading, cells));
}

type DayOf = (text?: string) => Day | undefined;

const areSuccessiveBelow = (cells: string[][], row: number, dayOf: DayOf) =>
  dayRuns(cells, row + 1, dayOf).length > 0;

/** The columns of each run of days in a row. Rosters side by side have the names between them. */
function dayRuns(cells: string[][], row: number, dayOf: DayOf): number[][] {
  const line = cells[row] ?? [];
  const found = range(line.length).filter((column) => dayOf(line[column]));
  if (found.length < 3) return [];
  // Beside "Mon" … "Sun", a column headed "D" counts day shifts.
  const isSpelt = shareOf(found, (column) => line[column]!.length > 2) > 0.5;
  const formOf = (column: number) =>
    dayOf(line[column])!.numbers.length > 0 ? "number" : isSpelt && line[column]!.length < 2;
  const form = mostCommon(found.map(formOf));
  const days = found.filter((column) => formOf(column) === form);

  const next = cells.slice(row + 1, row + 1 + glance);
  const textsIn = (start: number, end: number) =>
    next.flatMap((each) => each.slice(start, end)).filter((text) => text && !isQuantity(text));
  const inside = new Set(days.slice(1).flatMap((column) => textsIn(column, column + 1)));
  // The corner may hold a date too.
  const [first = 0] = days;
  const corner = textsIn(first, first + 1);
  if (textsIn(0, first).length === 0 && shareOf(corner, (text) => !inside.has(text)) > 0.5)
    days.shift();
  const names = new Set(textsIn(0, days[0]!).filter((text) => !inside.has(text)));
  return runsOf(days, (column, last) => textsIn(last + 1, column).some((text) => names.has(text)))
    .filter((run) => run.length * 2 > line.slice(run[0], run.at(-1)).filter(Boolean).length)
    .filter((run) => areSuccessive(run.map((column) => dayOf(line[column])!)))
    .map((run) =>
      withNamedDays(
        run,
        run.map((column) => dayOf(line[column])!),
      ),
    );
}

/** The column between Wednesday and Friday is a day, even if it is headed "Xmas". */
function withNamedDays(columns: number[], days: Day[]): number[] {
  const { weekdays, dates } = readDays(days, "");
  const places = weekdays ?? dates ?? days.map(({ numbers }) => numbers[0]!);
  return columns.flatMap((column, at) => {
    const skips = columns[at + 1] === column + 2 && (places[at + 1]! - places[at]! + 7) % 7 === 2;
    return skips ? [column, column + 1] : column;
  });
}

/** A day may span several columns, which the next row names, as in "am", "pm", "am", "pm". */
function withParts(heading: Heading, cells: string[][]): Heading {
  const { rows, columns, below, left } = heading;
  const [first = 0, second = 0] = columns;
  const isEven = columns.every((column, index) => column === first + index * (second - first));
  const spanned = isEven ? range(columns.length * (second - first), first) : columns;
  const [days = [], next = []] = [cells[below - 1], cells[below]];
  const parts = spanned.map((column) => next[column] ?? "");
  const count = distinct(parts).length;
  const isSplit = spanned.length > columns.length || days[first] === days[second];
  const cycles = count > 1 && parts.every((part, index) => part && part === parts[index % count]);
  if (isSplit && cycles)
    return { rows: [...rows, below], columns: spanned, below: below + 1, left };
  const isUsed = (column: number) =>
    cells.slice(below, below + glance).some((line) => line[column]);
  return spanned.every(isUsed) ? { ...heading, columns: spanned } : heading;
}

/** With no days to go by, the body is the columns that share a few words. Its heading has others. */
export function findOthers(cells: string[][]): Heading[] {
  const lines = cells.slice(0, maxPreamble).filter((line) => line.filter(Boolean).length > 3);
  const width = Math.min(lines[0]?.length ?? 0, 400);
  const texts = range(width).map((column) => lines.slice(1).flatMap((line) => line[column] || []));
  const spread = tally(texts.flatMap(distinct));
  const isShared = (text = "") => (spread.get(text) ?? 0) > 1 && !isQuantity(text);
  const shared = range(width).filter((column) => shareOf(texts[column]!, isShared) > 0.6);
  const [columns = []] = runsOf(shared, (column, last) => column > last + 1).sort(
    (a, b) => b.length - a.length,
  );
  const body = columns.flatMap((column) => texts[column]!);
  if (columns.length < 3 || columns[0] === 0 || distinct(body).length * 2 > body.length) return [];
  const isHeading = (line: string[]) =>
    distinct(columns.map((column) => line[column])).length === columns.length &&
    columns.every((column) => line[column] && !isShared(line[column]));
  const [top = []] = lines;
  if (!isHeading(top)) return [{ rows: [], columns, below: cells.indexOf(top), left: 0 }];
  const corner = (line: string[]) => line.slice(0, columns[0]).join();
  return cells.flatMap((line, row) =>
    corner(line) === corner(top) && isHeading(line)
      ? { rows: [row], columns, below: row + 1, left: 0 }
      : [],
  );
}
