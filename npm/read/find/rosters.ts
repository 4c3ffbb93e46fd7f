/** Finds rosters: bodies of a few shifts, with names down one side and days along the other. */
import { limits } from "../../limits.js";
import { attachLabels, captionOf, withCaptions } from "../captions.js";
import type { Context } from "../context.js";
import { areSuccessive, isPeriod, parseDay, parseDays, readDays } from "../days.js";
import { ReadError } from "../error.js";
import { isLabel, labelHeading, likelyHeading, verdictOf } from "../labels.js";
import {
  distinct,
  groupBy,
  range,
  runsOf,
  shareOf,
  transpose,
  turn,
  widest,
  type Frame,
} from "../sheet.js";
import { fold } from "../spellings.js";
import { isQuantity } from "../values.js";
import * as words from "../words.js";
import { findDays, findOthers, maxPreamble, type Heading } from "./headings.js";
import { findBodies, titleOf } from "./bodies.js";

export interface Rosters {
  frames: Frame[];
  /** The rows could as well be the examples of a table. */
  isDoubtful?: boolean;
}

export async function findAcross(
  cells: string[][],
  context: Context,
): Promise<Rosters | undefined> {
  const frames = complete(
    await framesUnder(await findDays(cells, context), cells, context),
    cells,
    context,
  );
  for (const frame of frames ?? []) checkEdge(frame, cells, context);
  return frames && { frames: frames.flatMap((frame) => inParts(withinMonth(frame, cells))) };
}

/** Days down the side may also date the examples of a table, unless the cells hold shifts. */
export async function findDownwards(
  cells: string[][],
  context: Context,
): Promise<Rosters | undefined> {
  const corner = cells.slice(0, maxPreamble).map((line) => line.slice(0, 8));
  const [first] = await findDays(transpose(corner), context);
  if (!first) return undefined;
  const written = first.columns.map((row) => cells[row]![first.rows[0]!] ?? "");
  const days = written.flatMap((text) => parseDay(text) ?? []);
  // A list has several rows for each day.
  if (runsOf(written, (text, last) => text !== last).length < written.length * 0.75)
    return undefined;
  const title = cells[first.columns[0]! - 1]?.[first.rows[0]!] ?? "";
  const isIndex = first.rows.length === 1 && days[0]?.isBare && !words.dayHeading.test(title);
  if (isIndex || new Set(readDays(days, "").weekdays).size === 1) return undefined;

  const turned = transpose(cells);
  const found = await framesUnder(await findDays(turned, context), turned, context);
  const frames = complete(found.map(turn), cells, context);
  if (!frames || frames.some(({ labelColumn }) => labelColumn !== undefined)) return undefined;
  const { rows, columns, headingRows } = frames[0]!;
  const names = columns.map((column) => cells[headingRows[0]!]![column]!);
  const texts = rows.flatMap((row) => columns.flatMap((column) => cells[row]![column] || []));
  if (parseDays(names) || shareOf(texts, (text) => /^[\d.,]+$/.test(text)) > 0.5) return undefined;
  const areShifts = words.areShiftsUnder(names, [...texts, ...context.known.map(String)]);
  return { frames, isDoubtful: frames.length === 1 && !areShifts && days.length > 2 };
}

/** With no days, only a heading or a gap between several bodies shows that they are not a table. */
export async function findUndated(
  cells: string[][],
  context: Context,
): Promise<Rosters | undefined> {
  const frames = complete(await framesUnder(findOthers(cells), cells, context), cells, context);
  if (!frames || frames.some(({ rows }) => rows.length < 3)) return undefined;
  const [{ rows, headingColumns }, second] = frames as [Frame, Frame?];
  const isNumbered = rows.every((row) => /\d/.test(cells[row]![headingColumns[0]!]!));
  if (!second && isNumbered) return undefined;
  return { frames, isDoubtful: !second || second.rows[0] === rows.at(-1)! + 1 };
}

async function framesUnder(
  headings: Heading[],
  cells: string[][],
  context: Context,
): Promise<Frame[]> {
  const frames = await findBodies(cells, headings, context);
  const areNamed = ({ rows, columns, headingColumns: [column = 0] }: Frame) => {
    const names = distinct(rows.map((row) => cells[row]![column]));
    const values = new Set(rows.flatMap((row) => columns.map((each) => cells[row]![each])));
    return names.length * 3 >= rows.length && shareOf(names, (name) => values.has(name)) <= 0.5;
  };
  const isRoster =
    shareOf(frames, (frame) => (frame.rows.length > 1 || frames.length === 1) && areNamed(frame)) >
    0.5;
  if (!isRoster) return [];
  const isKept = sideTest(frames, cells, context);
  return frames.map((frame) => ({
    ...frame,
    headingColumns: frame.headingColumns.filter((column, at) => at === 0 || isKept(frame, column)),
  }));
}

/** A column beside the body is kept if it names the week, or says what a person is beforehand. */
function sideTest(frames: Frame[], cells: string[][], { needs = {} }: Context) {
  const keyOf = ({ headingRows }: Frame, column: number) =>
    fold(titleOf(cells, headingRows, column)) || column;
  const entries = new Map<string | number, [name: string, text: string][]>();
  for (const frame of frames) {
    const [names = 0, ...sides] = frame.headingColumns;
    for (const column of sides) {
      const key = keyOf(frame, column);
      if (!entries.has(key)) entries.set(key, []);
      for (const line of frame.rows.map((row) => cells[row]!))
        if (line[column]) entries.get(key)!.push([line[names]!, line[column]]);
    }
  }
  const verdicts = new Map<string | number, boolean>();
  const judge = (key: string | number, isBefore: boolean) => {
    const [title, pairs] = [typeof key === "string" ? key : "", entries.get(key)!];
    const texts = distinct(pairs.map(([, text]) => text));
    const people = distinct(pairs.map(([name]) => name)).length;
    if (texts.length === 0 || labelHeading.test(title)) return false;
    const isSteady = distinct(pairs.map(String)).length <= people * 1.25;
    if (Object.hasOwn(needs, title) || (isBefore && words.namePart.test(title))) return true;
    if (words.attributeHeading.test(title)) return isSteady || !texts.every(isQuantity);
    if (words.periodHeading.test(title) || texts.every(isPeriod)) return isBefore;
    if ([words.remarkHeading, words.totalHeading, words.noteRow].some((each) => each.test(title)))
      return false;
    if (!isBefore && (!title || texts.every(isQuantity))) return false;
    return isSteady && (texts.length < people || people < frames[0]!.rows.length);
  };
  return (frame: Frame, column: number) => {
    const key = keyOf(frame, column);
    if (!verdicts.has(key)) verdicts.set(key, judge(key, column < frame.columns[0]!));
    return verdicts.get(key);
  };
}

/** Adds captions and labels. If each row has a label of its own, the frames are a table. */
function complete(found: Frame[], cells: string[][], context: Context): Frame[] | undefined {
  if (found.length === 0) return undefined;
  const captioned = withCaptions(found, cells);
  const frames = captioned.map((frame) => withLabelColumn(frame, cells, context));
  const labelled = frames.filter(({ labelColumn }) => labelColumn !== undefined);
  if (labelled.length < frames.length / 2) return attachLabels(captioned, cells);
  const hasOneLabel = ({ rows, columns, labelColumn = 0 }: Frame) => {
    const labels = rows.flatMap((row) => cells[row]![labelColumn] || []);
    const count = frames.length > 1 ? distinct(labels.map(verdictOf)).length : labels.length;
    return count === 1 && rows.length > 1 && !columns.includes(labelColumn);
  };
  return labelled.every(hasOneLabel) ? frames : undefined;
}

function withLabelColumn(frame: Frame, cells: string[][], { labels, options }: Context): Frame {
  const { rows, columns, headingRows, headingColumns } = frame;
  const width = widest(
    [...headingRows, ...rows].map((number) => ({ number, cells: cells[number]! })),
  );
  const labelColumn = range(labels === "none" ? 0 : width).find((column) => {
    const title = titleOf(cells, headingRows, column);
    const isLikely = (column === width - 1 && !options.model) || likelyHeading.test(title);
    if (!isLikely || labelHeading.test(title)) return labelHeading.test(title);
    // "N" is a shift, and a number beside the body may count shifts.
    const texts = rows.flatMap((row) => cells[row]![column] || []);
    const isOther = columns.includes(column)
      ? texts.some(({ length }) => length < 2) || isLabel(cells[rows[0]!]![column - 1] ?? "")
      : words.totalHeading.test(title) || title.length === 1 || words.attributeHeading.test(title);
    return texts.length > 0 && texts.every(isLabel) && !isOther;
  });
  if (labelColumn === undefined) return frame;
  return {
    ...frame,
    headingColumns: headingColumns.filter((each) => each !== labelColumn),
    labelColumn,
  };
}

/** A shift beside the days shows that a row has slipped, or that a heading is misspelt. */
function checkEdge(
  { rows, columns, headingRows }: Frame,
  cells: string[][],
  context: Context,
): void {
  const shifts = new Set(rows.flatMap((row) => columns.flatMap((each) => cells[row]![each] || [])));
  for (const column of [columns[0]! - 1, columns.at(-1)! + 1]) {
    const strays = rows.filter(
      (row) => shifts.has(cells[row]![column]!) && !isQuantity(cells[row]![column]!),
    );
    const isLost = columns.length % 7 === 6 && strays.length * 2 > rows.length;
    const hasSlipped =
      column > columns[0]! && strays.length > 0 && !titleOf(cells, headingRows, column);
    const place = { sheet: context.sheet, row: strays[0]! + 1, column: column + 1 };
    if (isLost || hasSlipped) throw new ReadError("ragged-rows", context.say.noDay(place), place);
  }
}

/** A printed form has 31 columns, whatever the month. */
function withinMonth(frame: Frame, cells: string[][]): Frame {
  const { rows, columns, headingRows } = frame;
  const days = columns.flatMap((column) => parseDay(cells[headingRows[0]!]![column] ?? "") ?? []);
  if (days.length !== 31 || !days[0]!.isBare || !areSuccessive(days)) return frame;
  const caption = captionOf(frame, cells);
  const length = [31, 30, 29, 28].find((count) => readDays(days.slice(0, count), caption).dates);
  const isSpare = (column: number) => rows.every((row) => !cells[row]![column]);
  return columns.slice(length).every(isSpare)
    ? { ...frame, columns: columns.slice(0, length) }
    : frame;
}

/** A year in one line may be more than one example can hold. It is then cut every four weeks. */
function inParts(frame: Frame): Frame[] {
  const { rows, columns } = frame;
  if (rows.length * columns.length <= limits.variables) return [frame];
  return groupBy(columns, (_, at) => Math.floor(at / 28)).map((part) => ({
    ...frame,
    columns: part,
  }));
}
