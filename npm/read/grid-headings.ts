import { cellCount } from "../shape.js";
import type { Block } from "./blocks.js";
import type { Context } from "./context.js";
import { cellAt, sampleSize, type Line } from "./sheet.js";
import { toNumber } from "./values.js";

/** The rows or the columns of the grids. */
export interface Axis {
  /** Where the cells of a block are along it, after any heading. */
  indexes: (lines: Line[]) => number[];
  /** Its headings, if every grid has the same. */
  names?: string[];
}

type Pick = (lines: Line[]) => string[];

/** Finds the headings above and to the left of the grids, as rosters have them. */
export function findAxes(
  blocks: Block[],
  width: number,
  context: Context,
): { rows: Axis; columns: Axis } {
  const grids = blocks.map(({ lines }) => lines);
  const top: Pick = ([first]) => first?.cells.slice(0, width) ?? [];
  const left: Pick = (lines) => lines.map((line) => cellAt(line, 0));
  const { header } = context.options;
  const isBare =
    header === false || cellCount(context.shape ?? []) === width * (grids[0]?.length ?? 0);
  const areHeadings = isBare ? () => false : headingTest(grids.slice(0, sampleSize), context);
  const hasTop = header ?? areHeadings((lines) => top(lines).slice(1));
  const hasLeft = areHeadings((lines) => left(lines).slice(Number(hasTop)));
  return {
    rows: axisOf(grids, left, hasTop, hasLeft),
    columns: axisOf(grids, top, hasLeft, hasTop),
  };
}

/** Headings occur nowhere inside a grid. They recur in every grid, or stand by an empty corner. */
function headingTest(grids: Line[][], { known }: Context): (pick: Pick) => boolean {
  const inner = new Set(
    grids.flatMap((lines) => lines.slice(1).flatMap(({ cells }) => cells.slice(1))),
  );
  for (const value of known) inner.add(String(value));
  const isNumber = (text: string) => toNumber(text) !== undefined;
  const holdsNumbers = [...inner].some(isNumber);
  const hasCorner = grids.every(([first]) => first?.cells[0] === "");
  const areApart = (names: string[]) =>
    names.length > 1 &&
    new Set(names).size === names.length &&
    names.every((name) => name !== "" && !inner.has(name));
  return (pick) => {
    const lists = grids.map(pick);
    if (!lists.every(areApart)) return false;
    const recur = lists.length > 1 && areAlike(lists);
    const mayBeValues = holdsNumbers && lists.flat().some(isNumber);
    return mayBeValues ? recur && hasCorner : recur || hasCorner;
  };
}

/** The same names, in any order. */
function areAlike([first = [], ...others]: string[][]): boolean {
  const names = new Set(first);
  return others.every(
    (list) => new Set(list).size === names.size && list.every((name) => names.has(name)),
  );
}

/** With the same headings in every grid, cells are taken by heading, so their order may vary. */
function axisOf(grids: Line[][], pick: Pick, skipsFirst: boolean, hasHeadings: boolean): Axis {
  const start = Number(skipsFirst);
  const headings = (lines: Line[]) => pick(lines).slice(start);
  const names = headings(grids[0] ?? []);
  if (hasHeadings && new Set(names).size === names.length && areAlike(grids.map(headings))) {
    return { names, indexes: (lines) => names.map((name) => pick(lines).indexOf(name, start)) };
  }
  const indexes = names.map((_, index) => start + index);
  return { indexes: () => indexes };
}
