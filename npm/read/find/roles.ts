import { cellCount } from "../../shape.js";
import { findAsides } from "./asides.js";
import { columnTitle, matchNames, requireColumn } from "../columns.js";
import { note, type Context } from "../context.js";
import { findLabelColumn, likelyColumns } from "./label-column.js";
import { labelHeading } from "../labels.js";
import { range, type Table } from "../sheet.js";

/** What each column is for. Those in neither field are left out. */
export interface Roles {
  variables: number[];
  label: number | undefined;
}

export function assignRoles(table: Table, context: Context): Roles {
  const { options, reading, say } = context;
  const given =
    options.label === undefined ? undefined : requireColumn(table, options.label, context);
  const roles = byModelNames(table, given, context) ?? byContent(table, given, context);
  reading.ignored = except(table, [...roles.variables, roles.label]);
  if (reading.ignored.length > 0)
    note(context, say.ignored(reading.ignored.map((column) => columnTitle(context, column))));
  return roles;
}

function except({ names }: Table, columns: (number | undefined)[]): number[] {
  const taken = new Set(columns);
  return range(names.length).filter((column) => !taken.has(column));
}

/** A model's variables may come in any order, and among any other columns. */
function byModelNames(
  table: Table,
  given: number | undefined,
  context: Context,
): Roles | undefined {
  const variables = matchNames(table.names, context);
  return (
    variables && { variables, label: given ?? plainLabel(table, except(table, variables), context) }
  );
}

function byContent(table: Table, given: number | undefined, context: Context): Roles {
  const { shape, options, labels } = context;
  const hasLabel = given !== undefined || labels === "required";
  const fits = shape && cellCount(shape) + Number(hasLabel) === table.names.length;
  const asides =
    options.ignore?.map((column) => requireColumn(table, column, context)) ??
    (fits ? [] : findAsides(table, context));
  const columns = except(
    table,
    asides.filter((column) => column !== given),
  );
  const label = given ?? labelAmong(table, columns, context);
  return { variables: columns.filter((column) => column !== label), label };
}

/** Where labels are optional, the shape tells whether there is a column for them. */
function labelAmong(table: Table, columns: number[], context: Context): number | undefined {
  const { labels, shape } = context;
  if (labels === "none") return undefined;
  if (labels === "required") return findLabelColumn(table, columns, context);
  if (!shape) return columns.find((column) => labelHeading.test(table.names[column] ?? ""));
  const cells = cellCount(shape);
  if (columns.length === cells + 1) return findLabelColumn(table, columns, context);
  const hasString = table.body[0]?.cells.some(({ length }) => length === cells);
  return hasString && columns.length === 2 && cells > 2
    ? plainLabel(table, columns, context)
    : undefined;
}

function plainLabel(table: Table, columns: number[], context: Context): number | undefined {
  const likely = columns.length > 0 ? likelyColumns(table, columns, context) : [];
  return likely.length === 1 ? likely[0] : undefined;
}
