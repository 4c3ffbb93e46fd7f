import type { Context } from "./context.js";
import { ReadError } from "./error.js";
import { isLabel, labelHeading, labelKey } from "./labels.js";
import { cellAt, extent, filled, range, sampleSize, type Line } from "./sheet.js";
import { isBlank, toNumber } from "./values.js";

const isNumber = (text: string) => toNumber(text) !== undefined;

/** Every text in the first lines, and the model's values. */
function vocabulary(lines: Line[], context: Context): Set<string> {
  const texts = new Set(context.known.map(String));
  for (const { cells } of lines.slice(0, sampleSize)) for (const cell of cells) texts.add(cell);
  return new Set([...texts].map(labelKey));
}

/** How many lines at the top are titles: mostly empty, and starting with a text that is no value. */
export function countTitles(lines: Line[], width: number, context: Context): number {
  const maxTitles = 50;
  let count = 0;
  for (const line of lines.slice(0, Math.min(maxTitles, lines.length - 1))) {
    const [first = "", ...others] = filled(line);
    const isProse = context.reading.separator === " " && line.cells.length !== width;
    const isSparse =
      others.length + 1 <= width / 2 || (line.cells.length < width && others.length < 2);
    const hasLabel = extent(line) >= width - 1 && others.some(isLabel);
    if (
      !(isSparse || isProse) ||
      hasLabel ||
      isNumber(first) ||
      isLabel(first) ||
      isBlank(first, context)
    )
      break;
    if (vocabulary(lines.slice(count + 1, count + sampleSize), context).has(labelKey(first))) break;
    count++;
  }
  return count;
}

/** Whether the first line names the columns, judged by how it differs from the lines below. */
export function hasHeader([top, ...rest]: Line[], width: number, context: Context): boolean {
  if (context.options.header !== undefined) return context.options.header;
  if (!top) return false;
  const body = rest.slice(0, sampleSize);
  const values = vocabulary(body, context);
  const columns = range(width)
    .map((column) => ({
      head: cellAt(top, column),
      below: [...new Set(body.map((line) => cellAt(line, column)))].filter(
        (cell) => !isBlank(cell, context),
      ),
    }))
    .filter(({ head }) => !isBlank(head, context));
  const heads = columns.map(({ head }) => head);
  const names = heads.filter((head) => !isNumber(head));
  const foreign = heads.filter((head) => !values.has(labelKey(head)));

  if (context.options.label !== undefined && names.includes(context.options.label as string))
    return true;
  if (context.names?.every((name) => heads.includes(name)) && foreign.length > 0) return true;
  if (
    isNumbering(heads) &&
    foreign.length > 0 &&
    body.length > 0 &&
    isOutOfPlace(columns, foreign, body.length)
  )
    return true;
  if (names.length === 0) return false;

  // Numbers in a header, such as the days of a month, rise.
  const numbers = heads.flatMap((head) => toNumber(head) ?? []);
  const rises = numbers.every((number, index) => index === 0 || number > (numbers[index - 1] ?? 0));
  const mayName =
    rises && names.filter((name) => !foreign.includes(name)).length * 2 <= names.length;
  const numeric = columns.filter(({ below }) => below.length > 0 && below.every(isNumber));
  const overNumbers = numeric.filter(({ head }) => foreign.includes(head) && !isNumber(head));
  if (mayName && overNumbers.length * 2 > numeric.length) return true;
  if (
    columns.some(
      ({ head, below }) =>
        labelHeading.test(head) &&
        below.length > 0 &&
        !below.some((cell) => /valid|feasible/i.test(cell)),
    )
  )
    return true;

  const labelled = columns.filter(({ below }) => below.length > 0 && below.every(isLabel));
  if (
    labelled.some(
      ({ head }) => isLabel(head) && !labelHeading.test(head) && !foreign.includes(head),
    )
  )
    return false;
  if (mayName && labelled.some(({ head }) => !isLabel(head)) && numbers.length * 2 < heads.length)
    return true;
  return hasHeaderOfNames(top, heads, foreign, body, context);
}

/** 0, 1, 2, … or 1, 2, 3, …, as pandas heads columns that have no names. */
function isNumbering(heads: string[]): boolean {
  const start = Number(heads[0]);
  return (
    heads.length >= 3 &&
    (start === 0 || start === 1) &&
    heads.every((head, index) => head === String(start + index))
  );
}

/** A permutation may be 0, 1, 2, … too, so it takes a number where only labels or names follow. */
function isOutOfPlace(
  columns: { head: string; below: string[] }[],
  foreign: string[],
  lineCount: number,
): boolean {
  const minLines = 5;
  return (
    lineCount >= minLines ||
    columns.some(
      ({ head, below }) =>
        foreign.includes(head) &&
        below.length > 0 &&
        (below.every(isLabel) || !below.some(isNumber)) &&
        !isLabel(head),
    )
  );
}

/** With names both above and below, only repetition tells: values recur, and headings do not. */
function hasHeaderOfNames(
  top: Line,
  heads: string[],
  foreign: string[],
  body: Line[],
  context: Context,
): boolean {
  const cells = heads.filter((head) => !isLabel(head));
  const unseen = cells.filter((head) => foreign.includes(head));
  const isData =
    heads.some((head) => isLabel(head) && !labelHeading.test(head) && head.length > 1) ||
    (new Set(heads).size < heads.length && unseen.length < cells.length);
  if (isData || unseen.length * 2 <= cells.length || cells.some(isNumber)) return false;
  const below = body.flatMap(filled).filter((cell) => !isLabel(cell));
  const recur = new Set(below).size * 2 <= below.length;
  if (unseen.length === cells.length && (body.length > 0 ? recur : context.known.length > 0))
    return true;
  const { say } = context;
  const choices = [true, false].map((header) => ({
    text: say.chooseHeader(header),
    options: { header },
  }));
  throw new ReadError("ambiguous-file", say.whetherHeader(top.number), {
    row: top.number,
    choices,
  });
}

/** Distinct names for the columns. A line of group names above the header tells repeats apart. */
export function columnNames(header: Line, above: Line | undefined, width: number): string[] {
  let names = range(width).map((column) => cellAt(header, column).normalize().replace(/\s+/g, " "));
  if (above && filled(above).length > 1 && new Set(names).size < width) {
    let group = "";
    names = names.map((name, column) => {
      group = cellAt(above, column) || group;
      return labelHeading.test(name) ? name : `${group} ${name}`.trim();
    });
  }
  const counts = new Map<string, number>();
  return names.map((name) => {
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return name && count > 1 ? `${name} (${count})` : name;
  });
}

/** The shape that names such as r1c1 … r9c9 or "Mon early" … "Sun night" spell out, row-major. */
export function shapeOfNames(names: string[]): number[] | undefined {
  const parts = names.map((name) => name.match(/\p{L}+|\d+/gu) ?? []);
  const length = parts[0]?.length ?? 0;
  if (parts.some((part) => part.length !== length)) return undefined;
  const axes = range(length)
    .map((position) => ({ position, steps: [...new Set(parts.map((part) => part[position]))] }))
    .filter(({ steps }) => steps.length > 1);
  let stride = names.length;
  for (const { position, steps } of axes) {
    const period = (stride /= steps.length);
    if (
      parts.some(
        (part, index) => part[position] !== steps[Math.floor(index / period) % steps.length],
      )
    )
      return undefined;
  }
  return axes.length > 1 && stride === 1 ? axes.map(({ steps }) => steps.length) : undefined;
}
