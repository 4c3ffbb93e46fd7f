/** Tells the rows of a roster's people from the totals, keys, captions and spacers among them. */
import { captionLabel } from "../captions.js";
import type { Context } from "../context.js";
import { isPeriod } from "../days.js";
import { mapWithPauses } from "../pace.js";
import {
  distinct,
  fillForward,
  range,
  runsOf,
  shareOf,
  formulaError,
  type Frame,
} from "../sheet.js";
import {
  absence,
  attributeHeading,
  namePart,
  shiftValue,
  slotHeading,
  noteRow,
  periodHeading,
  personHeading,
  sectionRow,
  totalRow,
} from "../words.js";
import type { Heading } from "./headings.js";

interface Row {
  index: number;
  name: string;
  /** What it has under the days. */
  texts: string[];
  /** Whether it has anything else, such as a grade. */
  hasSides: boolean;
}

/** What lies under one heading. */
interface Area {
  heading: Heading;
  nameColumn: number;
  /** The other columns that may say something of a person. */
  sides: number[];
  rows: Row[];
}

/** What the rows of a whole sheet show. */
interface Usage {
  shifts: Set<string>;
  people: Set<string>;
  areShiftsWords: boolean;
  /** Most rows hold those shifts, so one that holds none stands out. */
  isTelling: boolean;
}

/** The lowest heading of a column. */
export const titleOf = (cells: string[][], headingRows: number[], column: number): string =>
  headingRows.map((row) => cells[row]?.[column]).findLast(Boolean) ?? "";

/** A frame for each roster. Its `headingColumns` are the names, then every column beside the body. */
export async function findPeople(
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
  const usage = usageOf(areas, context);
  const frames = await mapWithPauses(areas, context, (area) =>
    splitRosters(peopleIn(area, usage, context), area, cells).map((people) => ({
      rows: people.map(({ index }) => index),
      columns: area.heading.columns,
      headingRows: area.heading.rows,
      headingColumns: [area.nameColumn, ...area.sides],
      captionRows: [],
    })),
  );
  return frames.flat();
}

/** How likely a column is to hold the names. */
function nameScore(title: string, texts: string[]): number {
  const isHeaded = personHeading.test(title);
  const isIndex = shareOf(texts, isPeriod) > 0.5 || (!isHeaded && shareOf(texts, isCount) > 0.5);
  // The lessons of a timetable are numbered.
  if (isIndex || (periodHeading.test(title) && !isPeriod(title)))
    return slotHeading.test(title) ? 0.1 : 0;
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
    hasSides: before.some((column) => column !== nameColumn && line[column]),
  }));
  return {
    heading,
    nameColumn,
    rows,
    sides: [...before, ...after].filter((each) => each !== nameColumn),
  };
}

const isCount = (text: string) => /^[-+]?[\d.,]+%?$/.test(text) || formulaError.test(text);

const isNote = ({ name, texts }: Row) =>
  totalRow.test(name) ||
  noteRow.test(name) ||
  /.=|:$|^#|^:?-{2,}/.test(name) ||
  shareOf(texts, (text) => /.=/.test(text)) > 0.5;

/** A shift is what several people do. */
function usageOf(areas: Area[], { known, people: named }: Context): Usage {
  const listed = areas.map(({ rows }) =>
    rows.filter((row) => row.name && row.texts.length > 0 && !isNote(row)),
  );
  const first = listed.flatMap((rows) => rows.slice(0, 3).flatMap(({ texts }) => texts));
  const areShiftsWords = shareOf([...first, ...known.map(String)], isCount) < 0.5;
  const shifts = new Set(known.map(String));
  const firstUsers = new Map<string, string>();
  const rows = listed.flatMap((rows) =>
    rows.filter(({ texts }) => !areShiftsWords || !texts.every(isCount)),
  );
  for (const { name, texts } of rows) {
    for (const text of texts) {
      if ((firstUsers.get(text) ?? name) !== name) shifts.add(text);
      firstUsers.set(text, name);
    }
  }
  const workers = rows.filter((row) => fits(row, shifts)).map(({ name }) => name);
  // Each row of a grid of shifts by days may have people of its own.
  const isTelling = workers.length * 2 > rows.length && !shiftValue.test(rows[0]!.name);
  return { shifts, areShiftsWords, isTelling, people: new Set([...named, ...workers]) };
}

const fits = ({ texts }: Row, shifts: Set<string>) =>
  shareOf(texts, (text) => shifts.has(text)) >= 0.5;

function peopleIn({ rows, heading }: Area, usage: Usage, { labels }: Context): Row[] {
  const { shifts, people, areShiftsWords, isTelling } = usage;
  const { length: days } = heading.columns;
  const isBusy = (row?: Row) => !!row && fits(row, shifts) && !isNote(row);
  const isCounts = (row?: Row) => areShiftsWords && !!row?.texts.length && row.texts.every(isCount);
  const busy = rows.filter(isBusy);
  const mayBeBlank =
    labels === "optional" || busy.length === 0 || busy.some(({ texts }) => texts.length < days);
  // Where every group starts with a name and nothing else, those are the names of the groups.
  const groups = runsOf(
    rows.filter(({ name }) => name),
    (row, last) => row.index > last.index + 1,
  );
  const firsts = groups.filter((group) => group.some(isBusy)).map(([first]) => first!);
  const titles = firsts.length > 1 && firsts.every(({ texts }) => texts.length === 0) ? firsts : [];
  const isTitle = (row: Row) =>
    row.texts.length === 0 && (titles.includes(row) || sectionRow.test(row.name));
  const isCaption = ({ name }: Row) =>
    isPeriod(name) ||
    name.split(" ").length > 4 ||
    !!captionLabel({ number: 0, cells: [name] }, Infinity);

  /** `isInside` says that no gap or note has ended the people yet. */
  const isPerson = (row: Row, last: Row | undefined, next: Row | undefined, isInside: boolean) => {
    const { name, texts, hasSides } = row;
    // A full line of shifts counts, whether it is nobody's or Mr Key's.
    const isFull =
      texts.length * 2 > days &&
      distinct(texts).length < texts.length &&
      shareOf(texts, (text) => shifts.has(text) && !isCount(text)) > 0.75;
    if (isFull && isInside) return true;
    const headsCounts = !isInside && isCounts(next) && people.has(next!.name);
    if (!name || isNote(row) || headsCounts) return false;
    if (isCounts(row)) return isInside && people.has(name);
    if (people.has(name)) return texts.length > 0 || mayBeBlank;
    if (shifts.has(name)) return false;
    if (texts.length > 0) {
      const isLikely = texts.some(
        (text) => shifts.has(text) || absence.test(text) || /^\p{Lu}{1,3}$/u.test(text),
      );
      return isInside && (isLikely || !isTelling || (isBusy(last) && isBusy(next)));
    }
    if (!mayBeBlank || (!hasSides && (isTitle(row) || isCaption(row)))) return false;
    const goesOn = !!next?.name && !isNote(next) && (isBusy(next) || next.texts.length === 0);
    return isInside || (goesOn && !last!.name);
  };
  const found: Row[] = [];
  let isInside = true;
  for (const [at, row] of rows.entries()) {
    if (isPerson(row, rows[at - 1], rows[at + 1], isInside)) found.push(row);
    const startsGroup: boolean =
      isTitle(row) && (isInside || isBusy(rows[at + 1]) || busy.length === 0);
    isInside = found.length === 0 || found.at(-1) === row || startsGroup;
  }
  return found;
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
