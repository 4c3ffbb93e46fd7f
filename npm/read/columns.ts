import type { Context } from "./context.js";
import { ReadError } from "./error.js";
import { range, type Table } from "./sheet.js";
import type { Column } from "./types.js";
import { fold } from "./spellings.js";

/** Finds a column by its exact name or, failing that, by another spelling of it. */
function nameFinder(names: readonly string[]): (name: string) => number | undefined {
  const exact = new Map(names.map((name, column) => [name, column]));
  const folded = new Map(names.map((name, column) => [fold(name), column]));
  // The command line writes an apostrophe before a name that a spreadsheet would run.
  return (name) => exact.get(name) ?? exact.get(`'${name}`) ?? folded.get(fold(name.trim()));
}

export function requireColumn({ names }: Table, wanted: Column, { say }: Context): number {
  const named = typeof wanted === "string" && wanted !== "" ? nameFinder(names)(wanted) : undefined;
  const column =
    named ?? (/^-?\d+$/.test(String(wanted)) ? range(names.length).at(Number(wanted)) : undefined);
  if (column !== undefined) return column;
  throw new ReadError(
    "invalid-option",
    say.noSuchColumn(wanted, names.length, names.filter(Boolean)),
  );
}

/** Where each of the model's variables is among `names`, unless none of them is there. */
export function matchNames(names: readonly string[], context: Context): number[] | undefined {
  const wanted = context.names ?? [];
  const found = wanted.map(nameFinder(names));
  const columns = found.filter((column) => column !== undefined);
  if (columns.length === 0) return undefined;
  const missing = wanted.filter((_, index) => found[index] === undefined);
  if (missing.length > 0) throw new ReadError("invalid-input", context.say.missingColumns(missing));
  return columns;
}

/** How an option would name this column. */
export function columnOption({ reading }: Context, column: number): Column {
  const name = reading.header ? (reading.columns[column] ?? "") : "";
  return /^\d*$/.test(name) ? column : name;
}

/** A column as messages name it: its number from 1 and, if it has one, its heading. */
export function columnTitle(context: Context, column: number): string {
  const name = columnOption(context, column);
  return context.say.column(
    context.margin + column + 1,
    typeof name === "string" ? name : undefined,
  );
}
