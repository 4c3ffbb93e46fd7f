/** Pivots each list: assignments to people by days, and matches to home by away. */
import type { Value } from "../../types.js";
import { captionOf } from "../captions.js";
import { note, placeAt, type Context } from "../context.js";
import { parseDays } from "../days.js";
import { ReadError } from "../error.js";
import { times } from "../messages/format.js";
import { mapWithPauses } from "../pace.js";
import { distinct, fillForward, groupBy, mostCommon, range, tally } from "../sheet.js";
import { checkLimit } from "../size.js";
import { fold, respellNames } from "../spellings.js";
import type { Block, Clash, Sheet } from "../types.js";
import { checkFormula, unguarded, ValueReader } from "../values.js";
import { leagueHeading, offValue, periodHeading } from "../words.js";
import {
  account,
  boardsOf,
  calendar,
  dayAxis,
  titleOf,
  type Axis,
  type Calendar,
  type Headed,
} from "./boards.js";
import { checkEmpty, mapCells, type Taken, type View } from "./view.js";

/** The value of a cell that has no match. */
const noMatch = "-";

interface Field {
  column: number;
  title: string;
  /** One for each record. */
  texts: string[];
}

interface List {
  block: Block;
  title: string;
  keys: [Field, Field];
  sides: Field[];
}

interface Pivoted extends Headed {
  view: View;
  clashes: Omit<Clash, "example">[];
}

export async function takeLists(
  blocks: Block[],
  sheets: Sheet[],
  context: Context,
): Promise<Taken> {
  const { reading, say } = context;
  const areMatches = reading.layout === "matches";
  const lists = await mapWithPauses(blocks, context, (block) => listOf(block, sheets, context));
  respell(lists, sheets, context);
  const daysOf = calendar();
  const pivots = await mapWithPauses(lists, context, (list) =>
    pivot(
      list,
      areMatches ? teamsOf(list, context) : rosterOf(list, daysOf, sheets),
      sheets,
      context,
    ),
  );
  const shapes = distinct(pivots.map(({ axes }) => times(axes.map(({ size }) => size))));
  note(context, (areMatches ? say.matches : say.assignments)(shapes));
  const board = boardsOf(pivots, context);
  const labels = account(pivots, sheets, context);
  const clashes = pivots.flatMap(({ clashes }, example) =>
    clashes.map((clash) => ({ example, ...clash })),
  );
  if (clashes.length > 0) reading.clashes = clashes;
  if (clashes.length > 0 && context.labels !== "optional")
    note(context, say.clashes(clashes.map(({ text }) => text)));
  if (!areMatches) {
    const texts = pivots.flatMap(({ view, axes }) =>
      groupBy(mapCells(view, sheets, String), (_, cell) => Math.floor(cell / axes[1].size)),
    );
    checkEmpty(texts, context);
  }

  const reader = new ValueReader(context, true);
  const rows = await mapWithPauses(pivots, context, ({ block, view, clashes }) => {
    if (sheets.length > 1) context.sheet = sheets[view.sheet]!.name;
    const round = areMatches ? roundForm(mapCells(view, sheets, String)) : undefined;
    const rounds = areMatches ? roundsOf(block, sheets) : undefined;
    if (round) view.show = (value) => `${round[0]}${value}${round[1]}`;
    const values = mapCells(view, sheets, (written, row, column): Value | null => {
      if (areMatches && row < 0) return noMatch;
      const text = rounds?.get(row) ?? written;
      return reader.read(
        round ? (/\d+/.exec(text)?.[0] ?? text) : text,
        row + context.firstRow,
        column,
      );
    });
    for (const { cell } of clashes) values[cell] = null;
    return values;
  });
  reader.finish(rows);
  return { content: { rows, ...labels, ...board }, viewOf: (at) => pivots[at]!.view };
}

function listOf(block: Block, sheets: Sheet[], context: Context): List {
  const { cells, name } = sheets[block.sheet]!;
  if (sheets.length > 1) context.sheet = name;
  const fields = block.headingColumns.map((column, at): Field => {
    const written = block.rows.map((row) => cells[row]![column] ?? "");
    // A day may be written only on its first row.
    const texts =
      at === 1 && context.reading.layout === "assignments" ? fillForward(written) : written;
    for (const [index, text] of texts.entries()) {
      const place = placeAt(context, block.rows[index]! + context.firstRow, column);
      checkFormula(text, place, context);
      if (!text && at < 2) throw new ReadError("unreadable-file", context.say.noKey(place), place);
    }
    return {
      column,
      title: cells[block.headingRows.at(-1) ?? -1]?.[column] ?? "",
      texts: texts.map(unguarded),
    };
  });
  const others = fields.slice(2);
  const periods = others.filter(({ title }) =>
    (context.reading.layout === "matches" ? leagueHeading : periodHeading).test(title),
  );
  return {
    block,
    title: titleOf(captionOf(block, cells), periods),
    keys: [fields[0]!, fields[1]!],
    sides: others.filter((field) => !periods.includes(field)),
  };
}

/** Two spellings of a name never meet on one day, or in one round. */
function respell(lists: List[], sheets: Sheet[], context: Context): void {
  const areMatches = context.reading.layout === "matches";
  const groups = lists.flatMap(({ block, keys }) => {
    const when = areMatches ? mapCells(block, sheets, String) : keys[1].texts;
    const places = keys
      .slice(0, areMatches ? 2 : 1)
      .flatMap(({ texts }) => texts.map((_, at) => ({ texts, at })));
    return groupBy(places, ({ at }) => when[at]);
  });
  const names = respellNames(
    groups.map((group) => group.map(({ texts, at }) => texts[at]!)),
    context,
  );
  for (const [index, group] of groups.entries())
    group.forEach(({ texts, at }, rank) => (texts[at] = names[index]![rank]!));
}

/** The axes, and the key that each of their lines has in the list. */
type Lines = [{ axis: Axis; keys: string[] }, { axis: Axis; keys: string[] }];

/** Teams are sorted, since the order in which they first play would itself show a pattern. */
function teamsOf({ keys: fields }: List, { needs = {} }: Context): Lines {
  const keys = distinct(fields.flatMap(({ texts }) => texts)).sort(
    new Intl.Collator("en", { numeric: true }).compare,
  );
  return fields.map(({ title }, side) => {
    const needed = Object.keys(needs).find((name) => needs[name] === ["rows", "columns"][side]);
    const isOwn = title && fold(title) !== fold(fields[1 - side]!.title);
    const name = needed ?? (isOwn ? fold(title) : ["home", "away"][side]!);
    return { keys, axis: { size: keys.length, labels: keys, givens: new Map([[name, keys]]) } };
  }) as Lines;
}

function rosterOf(
  { block, title, keys: [person, day], sides }: List,
  daysOf: Calendar,
  sheets: Sheet[],
): Lines {
  const names = distinct(person.texts);
  const listed = distinct(day.texts);
  const days = parseDays(listed);
  const by = (key: Field, { texts }: Field) =>
    groupBy(texts, (_, at) => key.texts[at]).map((own) => mostCommon(own.filter(Boolean)) ?? "");
  const caption = `${title}, ${sheets[block.sheet]!.name ?? ""}`;
  const { dates, weekdays: own } = days ? daysOf(days, caption) : {};
  const written = sides.find(({ texts }) =>
    parseDays(distinct(texts).filter(Boolean))?.every(({ word }) => word),
  );
  const weekdays = own ?? (written && daysOf(parseDays(by(day, written)) ?? [], "").weekdays);
  const isBare = days?.every(({ numbers }) => numbers.length === 0);
  const isNumbered = days?.every(({ numbers, word }) => numbers.length === 1 && !word);
  // A week starts on Monday, unless the list has the days in their order from another.
  const isInOrder = own?.every((weekday, at) => weekday === (own[0]! + at) % 7);
  const ranks =
    isNumbered && !days![0]!.month
      ? days!.map(({ numbers }) => numbers[0]!)
      : (dates ?? (isBare && !isInOrder ? own : undefined));
  const order = range(listed.length).sort((a, b) => (ranks ? ranks[a]! - ranks[b]! : 0));
  const keys = order.map((at) => listed[at]!);
  const givens = sides
    .filter((field) => field !== written)
    .map((field) => [fold(field.title) || "group", by(person, field)] as const);
  return [
    {
      keys: names,
      axis: {
        size: names.length,
        labels: names,
        givens: new Map([...givens, ["name", names] as const].reverse()),
      },
    },
    {
      keys,
      axis: dayAxis(
        keys,
        weekdays && order.map((at) => weekdays[at]!),
        days?.every(({ word }) => word),
      ),
    },
  ];
}

function pivot(
  { block, title, keys, sides }: List,
  lines: Lines,
  sheets: Sheet[],
  context: Context,
): Pivoted {
  const { sheet, columns } = block;
  const { cells } = sheets[sheet]!;
  const width = lines[1].keys.length;
  checkLimit(context, "variables", lines[0].keys.length * width);
  const ranks = lines.map((line) => new Map(line.keys.map((key, at) => [key, at])));
  const rows = Array<number>(lines[0].keys.length * width).fill(-1);
  const clashes: Pivoted["clashes"] = [];
  for (const [at, row] of block.rows.entries()) {
    const [first, second] = keys.map(({ texts }) => texts[at]!) as [string, string];
    const cell = ranks[0]!.get(first)! * width + ranks[1]!.get(second)!;
    const both: Clash["rows"] = [rows[cell]! + context.firstRow, row + context.firstRow];
    if (rows[cell]! < 0) rows[cell] = row;
    else clashes.push({ cell, rows: both, text: context.say.clash(both, first, second) });
  }
  // A new record takes the person's columns from one of theirs, and the day's from one of that day.
  const record = (cell: number, value: Value) => {
    const isListed = () => block.rows.some((row) => cells[row]![columns[0]!] === String(value));
    if (value === context.options.empty || (offValue.test(String(value)) && !isListed()))
      return undefined;
    const [own = [], sameDay = []] = [
      lines[0].keys[Math.floor(cell / width)]!,
      lines[1].keys[cell % width]!,
    ].map((key, side) => cells[block.rows[keys[side]!.texts.indexOf(key)]!]);
    const personal = [
      keys[0],
      ...sides.filter(({ title }) => lines[0].axis.givens.has(fold(title))),
    ].map(({ column }) => column);
    return range(Math.max(...block.headingColumns, ...columns) + 1).map((column) =>
      column === columns[0]
        ? String(value)
        : block.headingColumns.includes(column)
          ? ((personal.includes(column) ? own : sameDay)[column] ?? "")
          : "",
    );
  };
  return {
    block,
    title,
    clashes,
    axes: [lines[0].axis, lines[1].axis],
    view: { sheet, rows, columns, record },
  };
}

/** What stands before and after the number, if every round is written as in "Matchday 3". */
function roundForm(texts: string[]): string[] | undefined {
  const forms = distinct(
    texts.filter((text) => /\d/.test(text)).map((text) => text.replace(/\d+/, "\n")),
  );
  return forms.length === 1 ? forms[0]!.split("\n") : undefined;
}

/** The round of each row, if only the first match of each round says it. */
function roundsOf(block: Block, sheets: Sheet[]): Map<number, string> | undefined {
  const written = mapCells(block, sheets, String);
  const texts = fillForward(written);
  const sizes = tally(texts);
  const isOnce = sizes.size > 1 && sizes.size === written.filter(Boolean).length;
  return isOnce && distinct(sizes.values()).length === 1
    ? new Map(block.rows.map((row, at) => [row, texts[at]!]))
    : undefined;
}
