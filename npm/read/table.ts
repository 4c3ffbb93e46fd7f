import { cellCount } from "../shape.js";
import { note, type Content, type Context } from "./context.js";
import { ReadError } from "./error.js";
import { countTitles, hasHeader, repeats } from "./header.js";
import { readLabels } from "./labels.js";
import { columnNames, shapeOfNames } from "./names.js";
import { mapWithPauses } from "./pace.js";
import { assignRoles } from "./roles.js";
import {
  cellAt,
  checkWidth,
  extent,
  isComment,
  isRuled,
  mostCommon,
  range,
  sampleSize,
  widest,
  type Line,
  type Table,
} from "./sheet.js";
import { checkSize } from "./size.js";
import { holdsStrings, readStrings } from "./strings.js";
import { countsUp, ValueReader } from "./values.js";

/** Reads one example from each line. */
export async function readTable(lines: Line[], context: Context): Promise<Content> {
  const table = findTable(withoutComments(lines, context), context);
  const { body } = table;
  const { variables, label } = assignRoles(table, context);
  checkSize(context, body.length, variables.length);
  context.reading.rows = body.map(({ number }) => number);

  const labelCells = (column: number) =>
    body.map((line) => ({ text: cellAt(line, column), row: line.number }));
  const labels = label === undefined ? undefined : readLabels(labelCells(label), context, label);
  const [first = 0] = variables;
  const content =
    variables.length === 1 && holdsStrings(body, first, context)
      ? await readStrings(body, first, context)
      : await readVariables(table, variables, context);
  return labels ? { ...content, labels } : content;
}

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
function findTable(lines: Line[], context: Context): Table {
  const { reading, say, shape } = context;
  const lengths = lines.slice(0, sampleSize).map(({ cells }) => cells.length);
  const length = mostCommon(lengths.filter((count) => count > 1)) ?? 1;
  const titles = lines.splice(0, countTitles(lines, length, context));
  if (titles.length > 0) note(context, say.titles(titles.map(({ number }) => number)));

  // Empty columns on the right are padding, unless the shape needs them.
  const width = Math.min(length, Math.max(widest(lines), cellCount(shape ?? [])));
  const [top] = lines;
  if (top && lacksCorner(top, lines.slice(1, sampleSize), width)) top.cells.unshift("");
  for (const line of lines) checkWidth(line, width, context);

  const header = hasHeader(lines, width, context) ? top : undefined;
  const body = header ? lines.filter((line) => !repeats(line, header)) : lines;
  if (body.length === 0) throw new ReadError("no-examples", say.noExamples);
  const names = header ? columnNames(header, titles.at(-1), width) : range(width).map(() => "");
  reading.header = header !== undefined;
  reading.columns = names.map((name, column) => name || String(context.margin + column + 1));
  note(context, say.header(header?.number));
  return { body, names };
}

/** R, and pandas when it prints, write no heading above the row numbers. */
function lacksCorner({ cells }: Line, below: Line[], width: number): boolean {
  const isNumbered = below.length > 1 && countsUp(below.map((line) => cellAt(line, 0)));
  return cells.length === width - 1 && isNumbered && cells.every((cell) => /\p{L}/u.test(cell));
}

async function readVariables(
  { body, names }: Table,
  columns: number[],
  context: Context,
): Promise<Content> {
  const reader = new ValueReader(context);
  const rows = await mapWithPauses(body, context, (line) =>
    columns.map((column) => reader.read(cellAt(line, column), line.number, column)),
  );
  reader.finish(rows);
  // Bare numbers, as pandas writes them, would read as values in the wording of a rule.
  if (columns.every((column) => /^\d*$/.test(names[column] ?? ""))) return { rows };
  const headings = columns.map((column) => context.reading.columns[column] ?? "");
  const variables = headings.map((name) => ({ name }));
  const shape = context.shape ? undefined : shapeOfNames(headings);
  if (!shape) return { rows, variables };
  note(context, context.say.shapeFromNames(shape));
  return { rows, variables, shape };
}
