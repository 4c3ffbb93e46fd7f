import type { Value } from "../../index.js";
import { cellCount, domainOf, range, type Puzzle } from "../state/puzzle.js";

export type Scopes = readonly (readonly number[])[];

/** Where a puzzle's cells lie on the page. Lengths are in cells. */
export interface Layout {
  cells: number;
  rows: number;
  columns: number;
  /** Each cell shows its variable's name, as position means nothing. */
  captions: boolean;
  /** Values are words, which need wide cells. */
  wide: boolean;
  /** There are too many columns for half of the page, as in a month. */
  dense: boolean;
}

/** A list of cells wraps when it is longer than this. */
const longestRow = 12;

export function layoutOf(puzzle: Puzzle): Layout {
  const cells = cellCount(puzzle);
  const flat = puzzle.shape.length === 1;
  const captions = flat && puzzle.variables !== undefined && !puzzle.look;
  let columns = cells / (puzzle.shape[0] ?? 1);
  if (puzzle.look === "chessboard") columns = 1;
  else if (captions) columns = Math.min(cells, 4);
  else if (flat) columns = cells <= longestRow ? cells : 10;
  const wide = captions || domainOf(puzzle, 0).some((value) => String(value).length > 3);
  return {
    cells,
    rows: Math.ceil(cells / columns),
    columns,
    captions,
    wide,
    dense: columns > longestRow,
  };
}

export function placeOf({ columns }: Layout, cell: number): { x: number; y: number } {
  return { x: cell % columns, y: Math.floor(cell / columns) };
}

/** The number of tints in the style sheet. */
export const tints = 9;

export function tintOf(puzzle: Puzzle, cell: number, value: Value): number {
  return domainOf(puzzle, cell).indexOf(value) % tints;
}

/** The puzzle's regions; on a board of three or more dimensions, the runs along the last one. */
export function regionsOf(puzzle: Puzzle): number[] | undefined {
  const { shape, regions } = puzzle;
  if (regions ?? shape.length < 3) return regions;
  return range(cellCount(puzzle)).map((cell) => Math.floor(cell / (shape.at(-1) ?? 1)));
}

/** More arcs than this hide the board. */
const mostLinks = 60;

/** The scopes, if they are pairs and few enough to draw as arcs; otherwise none. */
export function linksOf(scopes: Scopes): Scopes {
  return scopes.length <= mostLinks && scopes.every((scope) => scope.length === 2) ? scopes : [];
}

/**
 * Numbers as many scopes as can be shown without overlap, and gives each cell its scope's number.
 * A cell that lies only in other scopes, or in links, gets -1, and a cell in none is left out.
 */
export function packScopes(scopes: Scopes): Map<number, number> {
  const groups = new Map<number, number>();
  let next = 0;
  for (const scope of linksOf(scopes).length > 0 ? [] : scopes) {
    if (scope.some((cell) => groups.has(cell))) continue;
    for (const cell of scope) groups.set(cell, next);
    next++;
  }
  for (const scope of scopes) for (const cell of scope) if (!groups.has(cell)) groups.set(cell, -1);
  return groups;
}
