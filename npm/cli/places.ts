// Says where an example, a cell or a breach is, in the words of the file.
import type { Headings, Model, Reading, Row, Violation } from "../index.js";
import { listSome } from "./terminal.js";

/** Where an example is: its caption and its row in the file or, in JSON, its rank. */
export function placeOf({ rows, sheets, headings }: Reading, index: number): string {
  if (rows.length === 0) return `example ${index + 1}`;
  const { title, rows: names } = headings?.[index] ?? {};
  if (title && names) return `${title} (row ${rows[index]})`;
  return `${sheets ? `sheet ${sheets[index]}, ` : ""}row ${rows[index]}`;
}

/** What the file calls the lines of an example, if it names any. */
export function headingsOf({ headings }: Reading, index: number): Headings | undefined {
  const own = headings?.[index];
  return (own?.rows ?? own?.columns) && own;
}

/** Cells with their values, such as "r1c3 = 5, r1c7 = 5" or "Dev, Tue 14 to Wed 15 = N E". */
export function cellNames(model: Model, row: Row, cells: number[], headings?: Headings): string {
  const { shape, variables } = model;
  const [height = 0, width = 0] = shape;
  const [lineOf, columnOf] = [
    (cell: number) => Math.floor(cell / width),
    (cell: number) => cell % width,
  ];
  if (!headings) {
    const position = (cell: number) =>
      shape.length === 2 ? `r${lineOf(cell) + 1}c${columnOf(cell) + 1}` : `cell ${cell + 1}`;
    return listSome(
      cells.map((cell) => `${variables?.[cell]?.name ?? position(cell)} = ${row[cell]}`),
    );
  }
  const person = (cell: number) => headings.rows?.[lineOf(cell)] ?? `row ${lineOf(cell) + 1}`;
  const day = (cell: number) =>
    headings.columns?.[columnOf(cell)] ?? `column ${columnOf(cell) + 1}`;
  const sorted = cells.toSorted((a, b) => a - b);
  const [first = 0] = sorted;
  if (sorted.length > 1 && sorted.every((cell) => columnOf(cell) === columnOf(first))) {
    if (sorted.length === height) return day(first);
    return `${day(first)}: ${listSome(sorted.map((cell) => `${person(cell)} = ${row[cell]}`))}`;
  }
  const runs: number[][] = [];
  for (const cell of sorted) {
    if (columnOf(cell) > 0 && runs.at(-1)?.at(-1) === cell - 1) runs.at(-1)!.push(cell);
    else runs.push([cell]);
  }
  const names = runs.map((run) => {
    const [start = 0, end] = [run[0], run.slice(1).at(-1)];
    if (run.length === width) return person(start);
    const days = end === undefined ? day(start) : `${day(start)} to ${day(end)}`;
    return `${person(start)}, ${days} = ${run.map((cell) => row[cell] ?? "?").join(" ")}`;
  });
  return listSome(names, "; ");
}

/** A violation, with the place of each of its scopes as the file names it. */
export function withPlaces(violation: Violation, model: Model, row: Row, headings?: Headings) {
  const scopes = violation.scopes.length > 0 ? violation.scopes : [violation.cells];
  return headings
    ? { ...violation, places: scopes.map((cells) => cellNames(model, row, cells, headings)) }
    : violation;
}

/** A line for each place where a rule is broken or, with no headings, one with all its cells. */
export function describeViolation(
  violation: Violation,
  model: Model,
  row: Row,
  headings?: Headings,
): string[] {
  const { text, cells, soft } = violation;
  const rule = `${soft ? "[soft] " : ""}${text}`;
  if (!headings) return [`${rule}: ${cellNames(model, row, cells)}`];
  const { places } = withPlaces(violation, model, row, headings);
  const maxPlaces = 20;
  const rest = places.length > maxPlaces ? [`and ${places.length - maxPlaces} more`] : [];
  return [...places.slice(0, maxPlaces), ...rest].map((place) => `${rule}: ${place}`);
}
