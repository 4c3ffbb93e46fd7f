/** Turns the headings of examples into their boards, and reads their labels. */
import type { Given, Value } from "../../types.js";
import { lastWord } from "../captions.js";
import { note, type Content, type Context } from "../context.js";
import { readDays, weekdayNames, type Day, type Days } from "../days.js";
import { ReadError } from "../error.js";
import { readLabels } from "../labels.js";
import { times } from "../messages/format.js";
import { distinct } from "../sheet.js";
import type { Block, Sheet } from "../types.js";
import { toNumber } from "../values.js";

/** The rows or the columns of an example. */
export interface Axis {
  size: number;
  isDays?: boolean;
  /** What the sheet calls each line. */
  labels?: string[];
  /** The texts of each given, by its name. The first tells the lines apart. */
  givens: Map<string, string[]>;
}

export interface Headed {
  block: Block;
  title: string;
  axes: [rows: Axis, columns: Axis];
}

export type Calendar = (days: Day[], caption: string) => Days;

/** A caption, and what columns such as "Week" say of the whole example. */
export function titleOf(caption: string, periods: { title: string; texts: string[] }[]): string {
  const named = periods.map(({ title, texts: [text = ""] }) =>
    /\p{L}/u.test(text) ? text : `${title} ${text}`.trim(),
  );
  return [caption, ...named].filter(Boolean).join(", ");
}

/** Reads the days of one example after another. A year that is written once holds from there on. */
export function calendar(): Calendar {
  let [year, last] = [NaN, -Infinity];
  return (days, caption) => {
    year = Number(/\b20\d\d\b/.exec(caption)?.[0] ?? year);
    let read = readDays(days, `${caption}, ${year}`);
    if (read.dates && read.dates[0]! < last - 180) read = readDays(days, `${caption}, ${++year}`);
    last = read.dates?.at(-1) ?? last;
    return read;
  };
}

/** An axis of days, whose labels get the weekday if they lack it. */
export function dayAxis(labels: string[], weekdays?: number[], isWritten = false): Axis {
  const names = weekdays?.map((weekday) => weekdayNames[weekday]!);
  return {
    size: labels.length,
    isDays: true,
    labels: names && !isWritten ? labels.map((label, at) => `${names[at]} ${label}`) : labels,
    givens: new Map(names && [["weekday", names]]),
  };
}

/** What all the examples share is the data set's board. Otherwise each has its own. */
export function boardsOf(examples: Headed[], context: Context): Omit<Content, "rows"> {
  const { say } = context;
  const givens = examples.map((): Record<string, Given> => ({}));
  for (const [side, kind] of (["rows", "columns"] as const).entries()) {
    const axes = examples.map(({ axes }) => axes[side]!);
    for (const name of distinct(axes.flatMap(({ givens }) => [...givens.keys()]))) {
      const lists = completed(axes, name, "");
      if (!lists) note(context, say.partialGiven(name));
      for (const [at, texts] of lists?.entries() ?? [])
        givens[at] = { ...givens[at], [name]: { [kind]: texts.map(toValue) } as Given };
    }
  }
  const names = Object.keys(givens[0]!);
  const isUndated = ({ isDays, givens }: Axis) => isDays && !givens.has("weekday");
  if (examples.some(({ axes }) => axes.some(isUndated))) note(context, say.noWeekdays);
  if (names.length > 0) note(context, say.givens(names));
  const shapes = examples.map(({ axes }) => axes.map(({ size }) => size));
  const boards = shapes.map((shape, at) => ({
    shape,
    ...(names.length > 0 && { given: givens[at] }),
  }));
  if (distinct(boards.map((board) => JSON.stringify(board))).length === 1) return boards[0]!;
  return { boards, ...(distinct(shapes.map(times)).length === 1 && { shape: shapes[0] }) };
}

const toValue = (text: string): Value | null => (text === "" ? null : (toNumber(text) ?? text));

/** A person's grade, where an example omits it, is the one that they have in another. */
export function completed<T>(
  axes: { givens: Map<string, T[]> }[],
  name: string,
  none: T,
): T[][] | undefined {
  const lists = axes.map(({ givens }) => givens.get(name));
  if (lists.every((texts) => texts !== undefined)) return lists;
  const people = axes.map(({ givens }) => givens.get("name"));
  if (name === "weekday" || !people.every((names) => names !== undefined)) return undefined;
  const known = new Map(
    lists.flatMap((texts = [], at) => texts.map((text, line) => [people[at]![line], text])),
  );
  return lists.map((texts, at) => texts ?? people[at]!.map((person) => known.get(person) ?? none));
}

/** Says where each example is and what it is called, and gives the labels if there are any. */
export function account(
  examples: Headed[],
  sheets: Sheet[],
  context: Context,
): Pick<Content, "labels"> {
  const { reading, say, firstRow } = context;
  const blocks = examples.map(({ block }) => block);
  reading.header = blocks[0]!.headingRows.length > 0;
  reading.rows = blocks.map(({ sheet, rows, headingRows: [top] }, at) => {
    const isShared = blocks[at - 1]?.sheet === sheet && blocks[at - 1]?.headingRows[0] === top;
    return (isShared ? rows[0]! : (top ?? rows[0]!)) + firstRow;
  });
  if (blocks.some(({ sheet }) => sheet !== blocks[0]!.sheet))
    reading.sheets = blocks.map(({ sheet }) => sheets[sheet]!.name!);
  const withSheet = (title: string, sheet = "") =>
    title.includes(sheet) ? title : [title, sheet].filter(Boolean).join(", ");
  reading.headings = examples.map(
    ({ title, axes: [{ labels: rows }, { labels: columns }] }, at) => ({
      title: withSheet(title, reading.sheets?.[at]),
      ...(rows && { rows }),
      ...(columns && { columns }),
    }),
  );

  const found = blocks.map(({ sheet, rows, headingRows, labelRow, labelColumn = -1 }) => {
    const { cells } = sheets[sheet]!;
    const row = labelRow ?? [...rows, ...headingRows].find((row) => cells[row]![labelColumn]);
    if (row === undefined) return undefined;
    return {
      text: labelRow === undefined ? cells[row]![labelColumn]! : lastWord(cells[row]!),
      row: row + firstRow,
    };
  });
  const cells = found.flatMap((cell) => cell ?? []);
  if (cells.length === 0 && context.labels !== "required") return {};
  const row = reading.rows[found.indexOf(undefined)];
  if (row === undefined) {
    const labels = readLabels(cells, context);
    return labels ? { labels } : {};
  }
  if (cells.length > 0) throw new ReadError("unreadable-file", say.noGridLabel(row), { row });
  const choices = [{ text: say.chooseAllValid, options: { allValid: true } }];
  throw new ReadError("ambiguous-file", say.noGridLabels, { choices });
}
