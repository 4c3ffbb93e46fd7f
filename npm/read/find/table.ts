/** Describes a table, which has an example in each row. */
import { cellCount } from "../../shape.js";
import { footOf } from "../captions.js";
import { note, type Context } from "../context.js";
import { ReadError } from "../error.js";
import { nameColumns } from "../names.js";
import {
  cellAt,
  checkWidth,
  distinct,
  extent,
  filled,
  isComment,
  isRuled,
  mostCommon,
  sampleSize,
  widest,
  type Frame,
  type Line,
} from "../sheet.js";
import { countsUp } from "../values.js";
import { countTitles, hasHeader, repeats } from "./header.js";
import { assignRoles } from "./roles.js";

/** The lines that hold cells. One that starts with a value such as "#3" is no comment. */
function withoutComments(lines: Line[], context: Context): Line[] {
  const others = lines
    .slice(0, sampleSize)
    .flatMap(({ cells }) => cells.slice(1).filter((cell) => cell.startsWith("#")));
  const values = new Set(others);
  const comments = new Set(lines.filter((line) => isComment(line) && !values.has(cellAt(line, 0))));
  if (comments.size > 0)
    note(context, context.say.comments([...comments].map(({ number }) => number)));
  return lines.filter((line) => extent(line) > 0 && !comments.has(line) && !isRuled(line));
}

/** Sets titles and the header apart, and checks that the other lines are equally long. */
export function findTable(all: Line[], context: Context): Frame {
  const { reading, say, shape, margin, firstRow } = context;
  const lines = withoutComments(all, context);
  const foot = footOf(lines.map(({ cells }) => cells));
  const totals = lines.splice(foot[0] ?? lines.length).map(({ number }) => number);
  if (totals.length > 0) note(context, say.totals(totals));
  const lengths = lines.slice(0, sampleSize).map(({ cells }) => cells.length);
  const length = mostCommon(lengths.filter((count) => count > 1)) ?? 1;
  // Commas that a spreadsheet leaves after the last column do not make a row look like a title.
  const used = Math.min(length, widest(lines.slice(0, sampleSize)));
  const titles = lines.splice(0, countTitles(lines, length, used, context));
  if (titles.length > 0) note(context, say.titles(titles.map(({ number }) => number)));

  // Empty columns on the right are padding, unless the shape needs them.
  const width = Math.min(length, Math.max(widest(lines), cellCount(shape ?? [])));
  const [top] = lines;
  if (top && lacksCorner(top, lines.slice(1, sampleSize), width)) top.cells.unshift("");
  for (const line of lines) checkWidth(line, width, context);

  const header = hasHeader(lines, width, context) ? top : undefined;
  const body = header ? lines.filter((line) => !repeats(line, header)) : lines;
  if (body.length === 0) throw new ReadError("no-examples", say.noExamples);
  const above = titles.at(-1);
  const isGrouped =
    above &&
    filled(above).length > 1 &&
    distinct(header?.cells.slice(0, width) ?? []).length < width;
  const headings = header ? [...(isGrouped ? [titles.pop()!] : []), header] : [];
  const names = nameColumns(headings, width);
  reading.header = header !== undefined;
  reading.columns = names.map((name, column) => name || String(context.margin + column + 1));
  note(context, say.header(header?.number));
  const { variables, label } = assignRoles({ body, names }, context);
  const rowsOf = (some: Line[]) => some.map(({ number }) => number - firstRow);
  return {
    rows: rowsOf(body),
    columns: variables.map((column) => margin + column),
    headingRows: rowsOf(headings),
    headingColumns: [],
    captionRows: rowsOf(titles),
    ...(label !== undefined && { labelColumn: margin + label }),
  };
}

/** R, and pandas when it prints, write no heading above the row numbers. */
function lacksCorner({ cells }: Line, below: Line[], width: number): boolean {
  const isNumbered = below.length > 1 && countsUp(below.map((line) => cellAt(line, 0)));
  return cells.length === width - 1 && isNumbered && cells.every((cell) => /\p{L}/u.test(cell));
}
