// A board's givens, sorted by where a puzzle book prints them.

import type { Board, Value } from "../../index.js";
import { meaningOf } from "./symbols.js";

export type Side = "top" | "bottom" | "left" | "right";

export interface Named<Clue> {
  name: string;
  clues: Clue[];
}

export interface Givens {
  cells: Named<Value | null>[];
  corners: Named<Value | null>[];
  /** Each line's clues in reading order, and the room that the longest takes, in cells. */
  margins: (Named<Value[]> & { side: Side; depth: number })[];
  /** Those for the whole board. */
  totals: [string, Value][];
}

/** The room that each clue of a margin takes, in cells. */
export const clueRoom = 0.6;

const sorted = new WeakMap<object, Givens>();

export function sortGivens(given: NonNullable<Board["given"]>): Givens {
  const givens = sorted.get(given) ?? { cells: [], corners: [], margins: [], totals: [] };
  if (sorted.has(given)) return givens;
  const margin = (name: string, lines: (Value | Value[] | null)[], near: Side, far: Side) => {
    // A line with nothing to shade is marked 0.
    const clues = lines.map((clue) =>
      Array.isArray(clue) && clue.length === 0 ? [0] : [clue ?? []].flat(),
    );
    const depth = clueRoom * Math.max(0, ...clues.map(({ length }) => length));
    givens.margins.push({ name, clues, depth, side: meaningOf(name) === far ? far : near });
  };
  for (const [name, each] of Object.entries(given)) {
    if (typeof each !== "object") givens.totals.push([name, each]);
    else if ("cells" in each) givens.cells.push({ name, clues: each.cells });
    else if ("corners" in each) givens.corners.push({ name, clues: each.corners });
    else if ("rows" in each) margin(name, each.rows, "left", "right");
    else if ("columns" in each) margin(name, each.columns, "top", "bottom");
  }
  sorted.set(given, givens);
  return givens;
}

/** The room beside the cells, in cells. */
export function roomOf({ margins, corners }: Givens, side: Side): number {
  const depth = margins.reduce((sum, each) => sum + (each.side === side ? each.depth : 0), 0);
  return depth + (corners.length > 0 ? 0.3 : 0.1);
}

/** The clues that bear on a cell, in words. A margin's are said at the cell beside it. */
export function cluesAt(
  givens: Givens,
  { rows, columns }: { rows: number; columns: number },
  cell: number,
): string[] {
  const [x, y] = [cell % columns, Math.floor(cell / columns)];
  const beside = { top: y === 0, bottom: y === rows - 1, left: x === 0, right: x === columns - 1 };
  const corner = y * (columns + 1) + x;
  const corners = {
    "↖": corner,
    "↗": corner + 1,
    "↙": corner + columns + 1,
    "↘": corner + columns + 2,
  };
  const said = (name: string, clue: Value | null | undefined) =>
    clue == null || clue === "" ? [] : `${name} ${clue}`;
  return [
    ...givens.cells.flatMap(({ name, clues }) =>
      meaningOf(name) === "wall" && clues[cell] != null ? name : said(name, clues[cell]),
    ),
    ...givens.margins.flatMap(({ name, clues, side }) =>
      beside[side] ? said(name, clues[side === "top" || side === "bottom" ? x : y]?.join(" ")) : [],
    ),
    ...givens.corners.flatMap(({ name, clues }) =>
      Object.entries(corners).flatMap(([arrow, at]) => said(`${name} ${arrow}`, clues[at])),
    ),
  ];
}
