import { findAsides, findColumn, requireColumn, type Table } from "./columns.js";
import { note, type Content, type Context } from "./context.js";
import { ReadError } from "./error.js";
import { columnNames, countTitles, hasHeader, shapeOfNames } from "./header.js";
import { findLabelColumn, likelyColumns } from "./label-column.js";
import { columnTitle, labelHeading, readLabels } from "./labels.js";
import {
  cellAt,
  checkWidth,
  extent,
  isComment,
  isRuled,
  mostCommon,
  range,
  sampleSize,
  type Line,
} from "./sheet.js";
import { cellCount, checkSize } from "./size.js";
import { holdsStrings, readStrings } from "./strings.js";
import { ValueReader } from "./values.js";

/** What each column is for. Those in neither field are left out. */
interface Roles {
  variables: number[];
  label: number | undefined;
}

/** Reads one example from each line. */
export function readTable(lines: Line[], context: Context): Content {
  const { reading, say } = context;
  const table = findTable(lines, context);
  const { variables, label } = matchModel(table, context) ?? assignRoles(table, context);
  checkSize(context, table.body.length, variables.length);
  reading.rows = table.body.map(({ number }) => number);
  const used = new Set([...variables, label]);
  reading.ignored = range(table.names.length).filter((column) => !used.has(column));
  if (reading.ignored.length > 0)
    note(context, say.ignored(reading.ignored.map((column) => columnTitle(context, column))));

  const labels =
    label === undefined
      ? undefined
      : readLabels(
          table.body.map((line) => ({
            text: cellAt(line, label),
            row: line.number,
            column: label + 1,
          })),
          context,
          label,
        );
  const [only] = variables;
  const content =
    only !== undefined && variables.length === 1 && holdsStrings(table.body, only, context)
      ? readStrings(table.body, only, context)
      : readVariables(table, variables, context);
  return labels ? { ...content, labels } : content;
}

/** Sets comments, titles and the header apart, and checks that the other lines are equally long. */
function findTable(all: Line[], context: Context): Table {
  const { reading, say } = context;
  const comments = all.filter(isComment);
  if (comments.length > 0) note(context, say.comments(comments.map(({ number }) => number)));
  const used = all.filter((line) => extent(line) > 0 && !isComment(line) && !isRuled(line));
  const lengths = used.slice(0, sampleSize).map(({ cells }) => cells.length);
  const fullWidth = mostCommon(lengths.filter((length) => length > 1)) ?? 1;
  const titles = used.splice(0, countTitles(used, fullWidth, context));
  if (titles.length > 0) note(context, say.titles(titles.map(({ number }) => number)));

  // Empty columns on the right are padding, unless the shape needs them.
  const needed = context.shape ? cellCount(context.shape) : 0;
  const width = Math.min(
    fullWidth,
    used.reduce((most, line) => Math.max(most, extent(line)), needed),
  );
  const [top] = used;
  if (top && lacksCorner(top, used.slice(1, sampleSize), width)) top.cells.unshift("");
  for (const line of used) checkWidth(line, width, context);

  reading.header = hasHeader(used, width, context);
  const names =
    reading.header && top ? columnNames(top, titles.at(-1), width) : range(width).map(() => "");
  reading.columns = names.map((name, column) => name || String(column + 1));
  // Files that were joined repeat their header.
  const isHeader = (line: Line) =>
    reading.header && top?.cells.every((cell, column) => cell === cellAt(line, column));
  const body = used.filter((line) => !isHeader(line));
  if (body.length === 0) throw new ReadError("no-examples", say.noExamples);
  note(context, say.header(reading.header ? top?.number : undefined));
  return { body, names };
}

/** R writes no heading above its row numbers. */
function lacksCorner(top: Line, below: Line[], width: number): boolean {
  const isNumbered =
    below.length > 1 && below.every((line, index) => cellAt(line, 0) === String(index + 1));
  return (
    top.cells.length === width - 1 && isNumbered && top.cells.every((cell) => /\p{L}/u.test(cell))
  );
}

/** Finds a model's variables by name, in any order and among any other columns. */
function matchModel(table: Table, context: Context): Roles | undefined {
  if (!context.names || !context.reading.header) return undefined;
  const columns = new Map(table.names.map((name, column) => [name, column]));
  const found = context.names.map(
    (name) => columns.get(name) ?? (/^-?\d+$/.test(name) ? undefined : findColumn(table, name)),
  );
  const variables = found.filter((column) => column !== undefined);
  if (variables.length === 0) return undefined;
  const missing = context.names.filter((_, index) => found[index] === undefined);
  if (missing.length > 0) throw new ReadError("invalid-input", context.say.missingColumns(missing));
  const taken = new Set(variables);
  const others = range(table.names.length).filter((column) => !taken.has(column));
  return { variables, label: givenLabel(table, context) ?? optionalLabel(table, others, context) };
}

function assignRoles(table: Table, context: Context): Roles {
  const given = givenLabel(table, context);
  const needed = context.shape && cellCount(context.shape);
  const fits =
    needed === table.names.length - (given !== undefined || context.labels === "required" ? 1 : 0);
  const asides = new Set(fits && !context.options.ignore ? [] : findAsides(table, context));
  const columns = range(table.names.length).filter(
    (column) => column === given || !asides.has(column),
  );
  let label = given;
  if (label === undefined && context.labels !== "none") {
    const hasRoom = needed !== undefined && columns.length === needed + 1;
    if (context.labels === "required" || hasRoom) label = findLabelColumn(table, columns, context);
    else if (columns.length !== needed) label = optionalLabel(table, columns, context);
  }
  return { variables: columns.filter((column) => column !== label), label };
}

function givenLabel(table: Table, context: Context): number | undefined {
  const { label } = context.options;
  return label === undefined ? undefined : requireColumn(table, label, context);
}

/** Where labels are not needed, only a column that plainly holds them is taken for them. */
function optionalLabel(table: Table, columns: number[], context: Context): number | undefined {
  const named = columns.find((column) => labelHeading.test(table.names[column] ?? ""));
  if (named !== undefined || !context.shape) return named;
  const likely = likelyColumns(table, columns, context);
  return likely.length === 1 ? likely[0] : undefined;
}

function readVariables({ body, names }: Table, columns: number[], context: Context): Content {
  const reader = new ValueReader(context);
  const rows = body.map((line) =>
    columns.map((column) => reader.read(cellAt(line, column), line.number, column + 1)),
  );
  reader.finish(rows);
  if (!context.reading.header) return { rows };
  const headings = columns.map((column) => context.reading.columns[column] ?? "");
  // Bare numbers, as pandas writes them, would read as values in the wording of a rule.
  if (columns.every((column) => /^\d*$/.test(names[column] ?? ""))) return { rows };
  const variables = headings.map((name) => ({ name }));
  const shape = context.shape ? undefined : shapeOfNames(headings);
  if (!shape) return { rows, variables };
  note(context, context.say.shapeFromNames(shape));
  return { rows, variables, shape };
}
