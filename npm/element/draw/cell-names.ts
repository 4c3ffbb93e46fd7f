// Cells in words, for screen readers.

import { html, nothing } from "lit";
import type { Row, Value } from "../../index.js";
import type { Puzzle } from "../state/puzzle.js";
import type { Messages } from "../text/index.js";
import { layoutOf, placeOf, type Layout } from "./layout.js";

/** More cells than this are better walked through than read out. */
const mostSpoken = 8;

export function cellReading(
  puzzle: Puzzle,
  layout: Layout,
  cell: number,
  value: Value | null,
  text: Messages,
): string {
  return `${cellName(puzzle, layout, cell, text)}: ${value ?? text.grid.blank}`;
}

/** Reads out the marked cells, and shows nothing. */
export function spokenCells(puzzle: Puzzle, values: Row, cells: readonly number[], text: Messages) {
  if (cells.length > mostSpoken) return nothing;
  const layout = layoutOf(puzzle);
  const readings = cells.map(
    (cell) => ` ${cellReading(puzzle, layout, cell, values[cell] ?? null, text)}. `,
  );
  return html`<span class="unseen">${readings}</span>`;
}

export function cellName(puzzle: Puzzle, layout: Layout, cell: number, text: Messages): string {
  const { x, y } = placeOf(layout, cell);
  const named = puzzle.variables?.[cell]?.name;
  if (named) return named;
  if (puzzle.look) return text.grid.row(y + 1);
  if (puzzle.shape.length === 1) return text.grid.cell(cell + 1);
  const row = puzzle.rowLabels?.[y] ?? text.grid.row(y + 1);
  return `${row}, ${puzzle.columnLabels?.[x] ?? text.grid.column(x + 1)}`;
}

/** In words, what the drawing shows around a cell. */
export function signsAt(puzzle: Puzzle, layout: Layout, cell: number, text: Messages): string[] {
  const region = puzzle.regions?.[cell];
  const signs = (puzzle.signs ?? []).filter(([smaller]) => smaller === cell);
  return [
    ...(region === undefined ? [] : [text.grid.region(region + 1)]),
    ...signs.map(([, larger]) => text.grid.lessThan(cellName(puzzle, layout, larger, text))),
  ];
}
