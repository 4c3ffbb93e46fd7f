/** Finds the rosters under each heading: their column of names, and where one ends and the next starts. */
import type { Context } from "../context.js";
import { isPeriod } from "../days.js";
import { mapWithPauses } from "../pace.js";
import { distinct, fillForward, range, runsOf, shareOf, type Frame } from "../sheet.js";
import { attributeHeading, namePart, periodHeading, personHeading, slotHeading } from "../words.js";
import type { Heading } from "./headings.js";
import { isCount, peopleIn, usageOf, type Row } from "./people.js";

/** What lies under one heading. */
interface Area {
  heading: Heading;
  nameColumn: number;
  /** The other columns that may say something of a person. */
  sides: number[];
  rows: Row[];
}

/** The lowest heading of a column. */
export const titleOf = (cells: string[][], headingRows: number[], column: number): string =>
  headingRows.map((row) => cells[row]?.[column]).findLast(Boolean) ?? "";

/** A frame for each roster. Its `headingColumns` are the names, then every column beside the body. */
export async function findBodies(
  cells: string[][],
  headings: Heading[],
  context: Context,
): Promise<Frame[]> {
  const areas = (
    await mapWithPauses([...headings.entries()], context, ([index, heading]) => {
      const others = headings.slice(index + 1, index + 100);
      const next = others.find(({ columns }) =>
        columns.some((each) => heading.columns.includes(each)),
      );
      const isLast = !others.some(({ below }) => below === heading.below);
      return areaOf(cells, heading, next?.rows[0] ?? cells.length, isLast) ?? [];
    })
  ).flat();
  const usage = usageOf(
    areas.map(({ rows }) => rows),
    context,
  );
  const frames = await mapWithPauses(areas, context, (area) =>
    splitRosters(peopleIn(area.rows, area.heading.columns.length, usage), area, cells).map(
      (people) => ({
        rows: people.map(({ index }) => index),
        columns: area.heading.columns,
        headingRows: area.heading.rows,
        headingColumns: [area.nameColumn, ...area.sides],
        captionRows: [],
      }),
    ),
  );
  return frames.flat();
}

/** How likely a column is to hold the names. */
function nameScore(title: string, texts: string[]): number {
  const isHeaded = personHeading.test(title);
  const isIndex = shareOf(texts, isPeriod) > 0.5 || (!isHeaded && shareOf(texts, isCount) > 0.5);
  const arePlans = periodHeading.test(title) && texts.every((text) => /\d|(^| ).$/.test(text));
  // The lessons of a timetable are numbered.
  if (isIndex || (arePlans && !isPeriod(title))) return slotHeading.test(title) ? 0.1 : 0;
  // A name says more than a staff number.
  return texts.length * (isHeaded ? 1.5 : 1) * (1 - shareOf(texts, (text) => /\d/.test(text)) / 2);
}

function areaOf(
  cells: string[][],
  heading: Heading,
  end: number,
  isLast: boolean,
): Area | undefined {
  const { columns, below, left } = heading;
  const lines = cells.slice(below, end);
  const title = (column: number) => titleOf(cells, heading.rows, column);
  const textsOf = (line: string[]) => columns.flatMap((column) => line[column] || []);
  const sample = lines.slice(0, 100);
  const busy = sample.filter((line) => textsOf(line).length > 0);
  const before = range(columns[0]! - left, left);
  // What stands between two rosters is the right-hand one's. What stands apart may be a key.
  const next = columns.at(-1)! + 1;
  const right = range(
    isLast ? Math.max(next, ...sample.map(({ length }) => length)) - next : 0,
    next,
  );
  const gap = right.find((column) => !title(column)) ?? Infinity;
  const after = right.filter((column) => column < gap || attributeHeading.test(title(column)));

  const named =
    before.length > 0 ? before : after.filter((column) => personHeading.test(title(column)));
  const scores = named.map((column) =>
    nameScore(
      title(column),
      distinct((busy.length > 1 ? busy : sample).flatMap((line) => line[column] || [])),
    ),
  );
  const nameColumn = named[scores.indexOf(Math.max(0.1, ...scores))];
  if (nameColumn === undefined) return undefined;
  const parts = before.filter((column) => column !== nameColumn && namePart.test(title(column)));
  const rows = lines.map((line, index) => ({
    index: below + index,
    name: [nameColumn, ...parts].flatMap((column) => line[column] || []).join(" "),
    texts: textsOf(line),
    reach: columns.findLastIndex((column) => line[column]) + 1,
    sides: before.flatMap((column) => (column !== nameColumn && line[column]) || []),
  }));
  // With no gap between rosters, the last line is the next one's caption, if this one has any.
  const above = cells[(heading.rows[0] ?? 0) - 1]?.filter(Boolean);
  if (above?.length === 1 && end < cells.length && rows.at(-1)?.reach === 0) rows.pop();
  return {
    heading,
    nameColumn,
    rows,
    sides: [...before, ...after].filter((each) => each !== nameColumn),
  };
}

/** Under one heading, another roster starts with the next week, or where the names come round. */
function splitRosters(people: Row[], { heading, sides }: Area, cells: string[][]): Row[][] {
  const names = people.flatMap(({ name }) => name || []);
  const again = names.length - distinct(names).length;
  if (again * 4 < people.length) return people.length > 0 ? [people] : [];
  for (const column of sides) {
    const texts = fillForward(people.map(({ index }) => cells[index]![column] ?? ""));
    if (!periodHeading.test(titleOf(cells, heading.rows, column)) && !texts.every(isPeriod))
      continue;
    const periods = new Map(people.map((row, at) => [row, texts[at]]));
    return runsOf(people, (row, last) => periods.get(row) !== periods.get(last));
  }
  const segments = runsOf(people, (row, last) => row.index > last.index + 1).flatMap((segment) => {
    let seen = new Set([segment[0]!.name]);
    return runsOf(segment, ({ name }, last) => {
      const isAgain = name !== "" && seen.has(name) && name !== last.name;
      seen = isAgain ? new Set([name]) : seen.add(name);
      return isAgain;
    });
  });
  return joinSegments(segments, ({ name }) => name);
}

/** Segments belong together until one repeats most of the keys of those before it. */
export function joinSegments<T>(segments: T[][], keyOf: (item: T) => string): T[][] {
  let seen = new Set(segments[0]?.map(keyOf));
  return runsOf(segments, (segment) => {
    const isAgain = shareOf(segment, (item) => seen.has(keyOf(item))) >= 0.5;
    if (isAgain) seen = new Set();
    for (const item of segment) seen.add(keyOf(item));
    return isAgain;
  }).map((run) => run.flat());
}
