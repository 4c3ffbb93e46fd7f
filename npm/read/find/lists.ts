/** Finds lists with a row for each assignment, or for each match. */
import { limits } from "../../limits.js";
import { attachLabels, footOf, withCaptions } from "../captions.js";
import { requireColumn } from "../columns.js";
import type { Context } from "../context.js";
import { dayMs, parseDay, parseDays, readDays } from "../days.js";
import { ReadError } from "../error.js";
import { isLabel, labelHeading } from "../labels.js";
import { pause } from "../pace.js";
import {
  distinct,
  fillForward,
  groupBy,
  range,
  runsOf,
  sampleSize,
  shareOf,
  type Frame,
} from "../sheet.js";
import { isQuantity } from "../values.js";
import * as words from "../words.js";
import { maxPreamble } from "./headings.js";
import { joinSegments } from "./bodies.js";

export interface Lists {
  layout: "assignments" | "matches";
  frames: Frame[];
}

/** A column of the first records. */
interface Field {
  column: number;
  title: string;
  texts: string[];
  /** Its distinct texts, but for the empty one. */
  kinds: string[];
}

/** What says the row of the board, what says its column, and what fills the cell. */
type Pivot = [Field, Field, Field];

const maxFields = 30;
const count = (line: string[]) => line.filter(Boolean).length;

export async function findLists(cells: string[][], context: Context): Promise<Lists | undefined> {
  const { layout, pivot, header } = context.options;
  const top = topOf(cells);
  const titles = cells[top];
  if (!titles || count(titles) > maxFields) return undefined;
  const [end = cells.length] = footOf(cells);
  const isRecord = (row: number) => {
    const line = cells[row]!;
    const isHeader = line.every((text, at) => !text || text === titles[at]);
    return row < end && count(line) > 1 && !isHeader && !words.totalRow.test(line.find(Boolean)!);
  };
  const sample = range(Math.min(sampleSize, cells.length - top), top).filter(isRecord);
  const recurs = (text: string, at: number) =>
    text && sample.some((row) => cells[row]![at] === text);
  const hasHeader = header ?? !titles.some(recurs);
  const fields = range(titles.findLastIndex(Boolean) + 1).map((column) => {
    const texts = sample.map((row) => cells[row]![column] ?? "");
    return {
      column,
      title: hasHeader ? titles[column]! : "",
      texts,
      kinds: distinct(texts).filter(Boolean),
    };
  });
  const isAsked = pivot ?? (layout === "assignments" || layout === "matches");
  const isTable = sample.length < 4 || fields.some((field) => holdsLabels(field, context));
  if (sample.length === 0 || (isTable && !isAsked)) return undefined;
  // Records between the same two gaps have the same offset.
  const parts = sample.map((row, at) => String(row - at));
  const [keys, areMatches] = findPivot(fields, parts, context);
  if (!keys) return undefined;

  const others = fields.filter((field) => !keys.includes(field) && field.kinds.length > 0);
  const periods = headed(others, areMatches ? words.leagueHeading : words.periodHeading);
  const sides = others.filter(
    (field) => !areMatches && !periods.includes(field) && isSide(field, keys),
  );
  const rows = range(cells.length - top, top).filter((row) =>
    row === top ? !hasHeader : isRecord(row),
  );
  await pause(context);
  const lists = splitLists(rows, cells, keys, periods);
  await pause(context);
  const frames = lists
    .flatMap((list) => (areMatches ? [list] : splitMonths(list, cells, keys)))
    .map((rows) => ({
      rows,
      columns: [keys[2].column],
      headingRows: hasHeader ? [top] : [],
      headingColumns: [keys[0], keys[1], ...periods, ...sides].map(({ column }) => column),
      captionRows: [],
    }));
  return {
    layout: areMatches ? "matches" : "assignments",
    frames: attachLabels(withCaptions(frames, cells), cells),
  };
}

/** The header is the first line that names a day or a team, or else the first of three cells. */
function topOf(cells: string[][]): number {
  const lines = cells.slice(0, maxPreamble);
  const names = (text: string) =>
    !/\d/.test(text) && [words.dayHeading, words.homeHeading].some((each) => each.test(text));
  const isHeader = (line: string[]) =>
    count(line) > 2 && line.some(names) && !line.some((text) => parseDay(text)?.numbers.length);
  const top = lines.slice(0, 10).findIndex(isHeader);
  return top < 0 ? lines.findIndex((line) => count(line) > 2) : top;
}

function findPivot(
  fields: Field[],
  parts: string[],
  context: Context,
): [Pivot | undefined, areMatches: boolean] {
  const { layout, pivot } = context.options;
  if (pivot) {
    const table = { body: [], names: fields.map(({ title }) => title) };
    const keys = pivot.map((column) => fields[requireColumn(table, column, context)]!) as Pivot;
    return [keys, layout ? layout === "matches" : areRivals(keys[0], keys[1])];
  }
  const matches = layout === "assignments" ? undefined : findMatches(fields);
  return (matches ?? layout === "matches")
    ? [matches, true]
    : [findAssignments(fields, parts, context), false];
}

function holdsLabels({ title, kinds }: Field, { labels }: Context): boolean {
  const areLabels = kinds.length > 1 && kinds.every(isLabel);
  return labels !== "none" && (labelHeading.test(title) || (labels === "required" && areLabels));
}

/** The share of the records that no earlier one equals in these columns. */
function novelty(...columns: string[][]): number {
  const keys = columns[0]!.map((_, at) => columns.map((texts) => texts[at]).join("\n"));
  return distinct(keys).length / keys.length;
}

const headed = (fields: Field[], heading: RegExp) =>
  fields.filter(({ title }) => heading.test(title));
const holdsNames = ({ kinds }: Field) =>
  kinds.length > 1 && shareOf(kinds, (text) => /\p{L}/u.test(text)) > 0.5;

function areRivals(first: Field, second: Field): boolean {
  const both = first.kinds.filter((name) => second.kinds.includes(name)).length;
  const meetsOthers =
    shareOf([...first.texts.entries()], ([at, name]) => name !== second.texts[at]) > 0.9;
  return meetsOthers && both >= Math.max(3, Math.min(first.kinds.length, second.kinds.length) / 2);
}

/** Two columns of teams, and a round in which each team plays about once. */
function findMatches(fields: Field[]): Pivot | undefined {
  const areTeams = (field: Field) => holdsNames(field) && !parseDays(field.kinds);
  const [[home], [away]] = [words.homeHeading, words.awayHeading].map((heading) => {
    const found = headed(fields, heading);
    return found.length > 1 ? found.filter(holdsNames) : found;
  }) as [Field[], Field[]];
  const isHeaded = home && away && home !== away;
  const named = fields.filter(areTeams);
  const pairs = named.flatMap((first, at) =>
    named.slice(at + 1).flatMap((second) => (areRivals(first, second) ? [[first, second]] : [])),
  );
  const [first, second] = isHeaded ? [home, away] : pairs.length === 1 ? pairs[0]! : [];
  if (!first || !second) return undefined;
  const others = fields.filter((field) => field !== first && field !== second);
  const isRound = ({ texts, kinds }: Field) =>
    kinds.length > 1 &&
    kinds.length * 2 <= texts.length &&
    kinds.every((text) => /\d/.test(text)) &&
    novelty([...texts, ...texts], [...first.texts, ...second.texts]) > 0.9;
  const [titled] = headed(others, words.roundHeading).filter(
    ({ kinds }) => shareOf(kinds, (text) => !/\p{Nd}/u.test(text)) < 0.5,
  );
  const round = isHeaded ? (titled ?? others.find(isRound)) : others.find(isRound);
  return round && (isHeaded || novelty(first.texts, second.texts) > 0.9)
    ? [first, second, round]
    : undefined;
}

/** Days that recur, and people who appear once on each. Unless headings say which is which, it asks. */
function findAssignments(fields: Field[], parts: string[], { say }: Context): Pivot | undefined {
  const isDay = ({ title, kinds }: Field) =>
    parseDays(kinds)?.every(
      (day) => words.dayHeading.test(title) || day.month || day.numbers.length > 2 || day.word?.[2],
    );
  const periods = headed(fields, words.periodHeading);
  const dated = fields.filter(
    (field) => field.kinds.length > 1 && isDay(field) && !periods.includes(field),
  );
  const [day] = dated.sort((a, b) => b.kinds.length - a.kinds.length);
  if (!day) return undefined;
  const when = [parts, ...[day, ...periods].map(({ texts }) => fillForward(texts))];
  const others = fields.filter(
    (field) =>
      !dated.includes(field) && !periods.includes(field) && !words.remarkHeading.test(field.title),
  );
  const recurs = ({ kinds, texts }: Field) =>
    kinds.length > 1 && kinds.length * 1.5 <= texts.length;
  if (novelty(...when) > 0.7) return undefined;
  const prefer = (some: Field[], heading: RegExp) =>
    headed(some, heading).length > 0 ? headed(some, heading) : some;
  const keyed = others.filter(
    (field) =>
      recurs(field) &&
      novelty(field.texts, ...when) > (words.personHeading.test(field.title) ? 0.6 : 0.9),
  );
  const people = prefer(
    keyed.filter(({ title }) => !words.shiftHeading.test(title) || words.personHeading.test(title)),
    words.personHeading,
  );
  // Of a name and a staff number, either will do.
  const persons = people
    .sort((a, b) => Number(holdsNames(b)) - Number(holdsNames(a)))
    .filter((field, at) => at === 0 || !dependsOn(field, people[0]!));
  const pivots = persons.flatMap((person) => {
    const varied = others.filter(
      (field) =>
        field !== person &&
        (words.shiftHeading.test(field.title) || (recurs(field) && !dependsOn(field, person))),
    );
    const shifts = prefer(varied, words.shiftHeading);
    return shifts
      .filter((field, at) => at === 0 || !dependsOn(field, shifts[0]!))
      .map((shift): Pivot => [person, day, shift]);
  });
  const [only, other] = pivots;
  if (
    !only ||
    (!other && (words.personHeading.test(only[0].title) || words.shiftHeading.test(only[2].title)))
  )
    return only;
  const choices = pivots.slice(0, 8).map((pivot) => ({
    text: say.choosePivot(pivot.map(({ column, title }) => say.column(column + 1, title))),
    options: { pivot: pivot.map(({ column, title }) => title || column) },
  }));
  throw new ReadError("ambiguous-file", say.whichPivot, {
    choices: [...choices, { text: say.chooseContent.table, options: { layout: "table" } }],
  });
}

/** Whether the key settles the field, but for a few slips. */
const dependsOn = (field: Field, key: Field, slack = 1.2) =>
  novelty(field.texts, key.texts) <= novelty(key.texts) * slack;

/** A grade goes with the person, and a weekday with the date. */
function isSide(field: Field, [person, day]: Pivot): boolean {
  const { title, kinds } = field;
  if (parseDays(kinds)?.every(({ word }) => word)) return dependsOn(field, day);
  const isCounted = words.totalHeading.test(title) || kinds.every(isQuantity);
  const isShared =
    kinds.length > 1 && kinds.length < person.kinds.length && !words.remarkHeading.test(title);
  return words.attributeHeading.test(title)
    ? dependsOn(field, person, 2)
    : isShared && !isCounted && dependsOn(field, person);
}

/** An example ends with its week or season, or at a gap after which its cells come again. */
function splitLists(rows: number[], cells: string[][], keys: Pivot, periods: Field[]): number[][] {
  const columns = periods.map(({ column }) =>
    fillForward(rows.map((row) => cells[row]![column] ?? "")),
  );
  const keyOf = (row: number) => `${cells[row]![keys[0].column]}\n${cells[row]![keys[1].column]}`;
  return groupBy(rows, (_, at) => columns.map((texts) => texts[at]).join("\n")).flatMap((group) =>
    periods.length > 0
      ? [group]
      : joinSegments(
          runsOf(group, (row, last) => row > last + 1),
          keyOf,
        ),
  );
}

/** A list of whole months is an example for each, as is one that a single example cannot hold. */
function splitMonths(rows: number[], cells: string[][], [person, { column }]: Pivot): number[][] {
  const texts = fillForward(rows.map((row) => cells[row]![column] ?? ""));
  const kinds = distinct(texts);
  const { dates = [] } = readDays(parseDays(kinds) ?? [], "");
  const sorted = dates.toSorted((a, b) => a - b);
  const isFirst = (date = NaN) => new Date(date * dayMs).getUTCDate() === 1;
  const isLarge =
    distinct(rows.map((row) => cells[row]![person.column])).length * dates.length >
    limits.variables;
  if (!isLarge && !(isFirst(sorted[0]) && isFirst(sorted.at(-1)! + 1))) return [rows];
  const months = new Map(
    kinds.map((text, at) => [text, new Date(dates[at]! * dayMs).toJSON().slice(0, 7)]),
  );
  return groupBy(rows, (_, at) => months.get(texts[at]!));
}
