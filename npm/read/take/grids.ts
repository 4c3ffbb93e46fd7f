/** Takes an example from each block. What heads its rows and columns becomes its givens. */
import { cellCount } from "../../shape.js";
import { captionOf } from "../captions.js";
import { matchNames } from "../columns.js";
import { note, placeAt, type Content, type Context } from "../context.js";
import { areSuccessive, isPeriod, parseDay, type Day, type Days } from "../days.js";
import { ReadError } from "../error.js";
import { times } from "../messages/format.js";
import { mapWithPauses } from "../pace.js";
import { distinct, fillForward, range, sampleSize, shareOf, turn } from "../sheet.js";
import { checkLimit, checkSize } from "../size.js";
import { fold, respellNames } from "../spellings.js";
import { blankZeros, isCompact } from "../strings.js";
import type { Block, Sheet } from "../types.js";
import { checkFormula, unguarded, ValueReader } from "../values.js";
import { areShiftsUnder, namePart, periodHeading } from "../words.js";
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
import { checkEmpty, mapCells, valuesIn, type Taken, type View } from "./view.js";

interface Grid extends Headed {
  view: View;
}

/** A row or a column of headings, and what heads that in turn. */
interface Strip {
  index: number;
  title: string;
  texts: string[];
}

export async function takeGrids(
  blocks: Block[],
  sheets: Sheet[],
  context: Context,
): Promise<Taken> {
  const { model } = context.options;
  const [first] = blocks as [Block];
  const lines = first.rows.slice(0, sampleSize).map((row) => ({
    number: row,
    cells: first.columns.map((column) => sheets[first.sheet]!.cells[row]![column] ?? ""),
  }));
  const isSpelt = first.headingColumns.length === 0 && isCompact(lines, context);
  const isTurned = goesDown(first, sheets, context);
  const daysOf = calendar();
  const grids = await mapWithPauses(blocks, context, (block) => {
    const { sheet, rows, columns } = block;
    return gridOf(block, { sheet, rows, columns, isTurned, isSpelt }, sheets, daysOf, context);
  });
  const shapes = distinct(grids.map(({ axes }) => times(axes.map(({ size }) => size))));
  const shape = grids[0]!.axes.map(({ size }) => size);
  checkSize(context, grids.length, cellCount(shape));
  note(context, context.say.grids(shapes));

  const isHeaded = grids[0]!.axes.some(({ labels }) => labels);
  respell(grids, context);
  const names = ([0, 1] as const).map((side) => align(grids, side, context));
  // A model that has no givens knows its cells only by name or by place.
  const isBound = model && !model.given && !model.needs;
  const board = isBound ? bind(grids, names, context) : boardsOf(grids, context);
  const labels = account(grids, sheets, context);
  if (isHeaded) {
    const texts = grids.slice(0, sampleSize).flatMap(({ view, axes: [, { size }] }) => {
      const all = mapCells(view, sheets, String);
      return range(all.length / size).map((line) => all.slice(line * size, (line + 1) * size));
    });
    checkEmpty(texts, context);
  }

  const reader = new ValueReader(context, isHeaded);
  const rows = await mapWithPauses(
    grids,
    context,
    ({ view, axes: [{ size: height }, { size: width }] }) => {
      const values = valuesIn(view, sheets, reader, context);
      if (values.length === height * width || view.order) return values;
      const place = placeAt(context, view.rows[0]! + 1, view.columns[0]! - context.margin);
      throw new ReadError(
        "ragged-rows",
        context.say.raggedString(place, values.length, height * width),
        place,
      );
    },
  );
  reader.finish(rows);
  if (isSpelt) blankZeros(rows, shape, context);
  const isOneBoard = board.shape && !board.boards && names.some(Boolean);
  const variables = isOneBoard && {
    variables: cellNames(shape, names).map(([row, column]) => ({ name: `${row} ${column}` })),
  };
  return { content: { rows, ...labels, ...board, ...variables }, viewOf: (at) => grids[at]!.view };
}

function gridOf(
  block: Block,
  view: View,
  sheets: Sheet[],
  daysOf: Calendar,
  context: Context,
): Grid {
  const { cells, name = "" } = sheets[block.sheet]!;
  const [side, top] = stripsOf(block, sheets, context);
  const [left, across] = view.isTurned ? [top, side] : [side, top];
  const periods = left
    .slice(1)
    .filter(({ title, texts }) => periodHeading.test(title) || isPeriod(texts[0]!));
  const title = titleOf(captionOf(block, cells), periods);
  const read = (days: Day[]) => daysOf(days, `${title}, ${name}`);
  const height = (view.isTurned ? view.columns : view.rows).length;
  const size = view.isSpelt
    ? height * mapCells({ ...view, rows: view.rows.slice(0, 1) }, sheets, String).length
    : view.rows.length * view.columns.length;
  checkLimit(context, "variables", size);
  const rest = left.filter((strip) => !periods.includes(strip));
  const people = axisOf(rest, height, "name", across.some(areDays) ? undefined : read);
  return { block, view, title, axes: [people, axisOf(across, size / height, "heading", read)] };
}

/** The headings beside the body, and those above it. */
function stripsOf(block: Block, sheets: Sheet[], context: Context): [Strip[], Strip[]] {
  if (sheets.length > 1) context.sheet = sheets[block.sheet]!.name;
  const textAt = (row: number, column: number) => {
    const text = sheets[block.sheet]!.cells[row]![column] ?? "";
    checkFormula(text, placeAt(context, row + 1, column - context.margin), context);
    return unguarded(text);
  };
  const along = ({ rows, headingRows, headingColumns }: Block, at: typeof textAt) =>
    headingColumns.map((column) => ({
      index: column,
      title: headingRows.map((row) => at(row, column)).findLast(Boolean) ?? "",
      texts: rows.map((row) => at(row, column)),
    }));
  return [along(block, textAt), along(turn(block), (column, row) => textAt(row, column))];
}

/** A heading that is no day stands for the day before it, if few are so. */
function daysIn({ texts }: Strip): Day[] | undefined {
  const own = texts.map(parseDay);
  if (shareOf([...own.keys()], (at) => own[at] ?? !texts[at]) < 0.8 || !own[0]) return undefined;
  let last = own[0];
  const days = own.map((day) => (last = day ?? last));
  const found = own.filter((day) => day !== undefined);
  return areSuccessive(found) || texts.every((text) => /\d\D\d|\p{L}{3}|^$/u.test(text))
    ? days
    : undefined;
}

const areDays = (strip: Strip) => daysIn(strip) !== undefined;

/** A roster is people by days. One that names shifts across, and people in its cells, stays as it is. */
function goesDown(block: Block, sheets: Sheet[], context: Context): boolean {
  const [side, [top]] = stripsOf(block, sheets, context);
  const { shape, model } = context.options;
  if (!top || areDays(top) || !side.some(areDays)) return false;
  const wanted = shape ?? (model?.given || model?.needs ? undefined : model?.shape);
  if (wanted) return wanted[0] !== block.rows.length && wanted[1] === block.rows.length;
  if (context.needs?.weekday) return context.needs.weekday === "columns";
  return areShiftsUnder(top.texts, [
    ...mapCells(block, sheets, String),
    ...context.known.map(String),
  ]);
}

function axisOf(
  strips: Strip[],
  size: number,
  firstName: string,
  read?: (days: Day[]) => Days,
): Axis {
  const dated = read ? strips.filter(areDays) : [];
  const [first, ...sides] = strips.filter((strip) => !dated.includes(strip));
  const labelsOf = (lists: string[][]) =>
    range(size).map((at) =>
      lists
        .map((texts) => texts[at])
        .join(" ")
        .trim(),
    );
  if (dated.length > 0) {
    const lines = dated.map((strip) => daysIn(strip)!);
    const written = lines.find((days) => days.every(({ word }) => word) && read!(days).weekdays);
    const weekdays = (written ? [written] : lines)
      .map((days) => read!(days).weekdays)
      .find(Boolean);
    // The "Xmas" between Wednesday and Friday is a Thursday.
    const isOdd = (at: number) =>
      !first &&
      weekdays![at - 1] === weekdays![at] &&
      weekdays![at + 1] === (weekdays![at]! + 2) % 7;
    const labels = labelsOf(strips.map(({ texts }) => fillForward(texts)));
    const axis = dayAxis(
      labels,
      weekdays?.map((day, at) => (day + Number(isOdd(at))) % 7),
      !!written,
    );
    if (first) axis.givens.set("slot", first.texts);
    return axis;
  }
  if (!first) return { size, givens: new Map() };
  const parts = [first, ...sides.filter(({ title }) => namePart.test(title))];
  const labels = labelsOf(parts.sort((a, b) => a.index - b.index).map(({ texts }) => texts));
  const givens = new Map([[firstName, labels]]);
  for (const { title, texts, index } of sides.filter((strip) => !parts.includes(strip))) {
    // Before the names, a group's may stand only beside its first member.
    const named = texts.filter(Boolean);
    const isGrouped = index < first.index && texts[0] && distinct(named).length === named.length;
    const name = fold(title) || "group";
    if (!givens.has(name))
      givens.set(name, isGrouped && named.length > 1 ? fillForward(texts) : texts);
  }
  return { size, labels, givens };
}

function respell(grids: Grid[], context: Context): void {
  const axes = grids.map(({ axes: [rows] }) => rows).filter(({ givens }) => givens.has("name"));
  const lists = respellNames(
    axes.map(({ givens }) => givens.get("name")!),
    context,
  );
  for (const [at, { givens }] of axes.entries()) givens.set("name", lists[at]!);
}

/**
 * Where examples have the same headings, their lines are taken in one order: the model's, or the
 * first example's. Days keep theirs. Returns the headings, if all have the same.
 */
function align(
  grids: Grid[],
  side: 0 | 1,
  { options: { model }, needs = {} }: Context,
): string[] | undefined {
  const name = side === 0 ? "name" : "heading";
  const keysOf = ({ axes }: Grid) => axes[side].givens.get(name) ?? axes[side].labels ?? [];
  const own = model?.given?.[name];
  const wanted =
    typeof own === "object" ? (Object.values(own)[0] as unknown[]).map(String) : keysOf(grids[0]!);
  let areAlike = wanted.length > 0 && distinct(wanted).length === wanted.length;
  for (const grid of areAlike ? grids : []) {
    const [keys, axis] = [keysOf(grid), grid.axes[side]];
    const order = wanted.map((key) => keys.indexOf(key));
    const isKept = order.every((line, at) => line === at);
    if (keys.length !== wanted.length || order.includes(-1) || (!isKept && !axis.givens.has(name)))
      areAlike = false;
    else if (!isKept) {
      const arrange = <T>(items: T[]) => order.map((line) => items[line]!);
      const lines = (side === 0) === !grid.view.isTurned ? "rows" : "columns";
      grid.view[lines] = arrange(grid.view[lines]);
      axis.labels &&= arrange(axis.labels);
      for (const [given, texts] of axis.givens) axis.givens.set(given, arrange(texts));
    }
  }
  // Column headings that never recur say nothing of which a rule could speak.
  if (side === 1 && !areAlike && !needs.heading)
    for (const { axes } of grids) axes[1].givens.delete(name);
  return areAlike ? wanted : undefined;
}

function cellNames([height = 0, width = 0]: number[], [left, top]: (string[] | undefined)[]) {
  return range(height).flatMap((row) =>
    range(width).map((column) => [left?.[row] ?? row + 1, top?.[column] ?? column + 1]),
  );
}

/** Puts the cells in the order of the model's variables, or checks that the grids have its shape. */
function bind(
  grids: Grid[],
  names: (string[] | undefined)[],
  context: Context,
): Omit<Content, "rows"> {
  const shapes = grids.map(({ axes }) => axes.map(({ size }) => size));
  const [shape = [], wanted] = [shapes[0], context.shape!];
  const odd = shapes.find((each) => times(each) !== times(shape));
  const parts = names.some(Boolean) ? cellNames(shape, names) : [];
  const reversed = names.every(Boolean) ? parts.map((part) => part.toReversed()) : [];
  const match = (cells: typeof parts) =>
    matchNames(
      cells.map((part) => part.join(" ")),
      context,
    );
  const order = odd ? undefined : (match(parts) ?? match(reversed));
  if (order) {
    for (const grid of grids) {
      grid.view.order = order;
      grid.axes = grid.axes.map(({ size, givens }) => ({ size, givens })) as Grid["axes"];
    }
    return {};
  }
  if (odd)
    throw new ReadError(
      "invalid-input",
      context.say.wrongGrid(times(shape) === times(wanted) ? odd : shape, wanted),
    );
  return { shape };
}
