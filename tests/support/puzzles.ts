// Made-up puzzles, and ways to type them.
import { buildModel, type Model, type Value } from "ruleseer";
import { range } from "./problems.js";
import { seededRandom } from "./sudoku.js";

/** A grid written with "/" between its rows, as lines of text. */
export const grid = (rows: string): string => rows.replaceAll(" / ", "\n");

/** The cells of such a grid, with `blank` for each ".". */
export const cellsOf = (rows: string, blank: string | null = null) =>
  rows
    .split(/[ /]+/)
    .map((text) => (text === "." ? blank : /^\d+$/.test(text) ? Number(text) : text));

/** Blocks of text side by side. */
export function beside(blocks: string[], gutter = "    "): string {
  const columns = blocks.map((block) => block.split("\n"));
  const widths = columns.map((lines) => Math.max(...lines.map(({ length }) => length)));
  const height = Math.max(...columns.map(({ length }) => length));
  return Array.from({ length: height }, (_, row) =>
    columns.map((lines, index) => (lines[row] ?? "").padEnd(widths[index]!)).join(gutter),
  ).join("\n");
}

/** The cells of a board `width` wide, as lines of text with "." for no clue or an empty cell. */
export function draw(cells: (Value | null)[], width: number): string {
  const texts = cells.map((cell) => (cell === null || cell === "-" ? "." : String(cell)));
  return range(cells.length / width)
    .map((row) => texts.slice(row * width, (row + 1) * width).join(" "))
    .join("\n");
}

export function latinModel(side: number): Promise<Model> {
  const rules = (["rows", "columns"] as const).map((type) => ({
    relation: { type: "allDifferent" } as const,
    scopes: { type },
  }));
  return buildModel({ shape: [side, side], domain: range(side).map((value) => value + 1), rules });
}

/** How many of the eight cells round a cell hold a mine. */
export function minesRound(values: (Value | null)[], width: number, cell: number): number {
  const isNear = (other: number) =>
    Math.abs(Math.floor(other / width) - Math.floor(cell / width)) <= 1 &&
    Math.abs((other % width) - (cell % width)) <= 1;
  return values.filter((value, other) => value === "x" && other !== cell && isNear(other)).length;
}

/** Mines at random, and a clue in most other cells that counts the mines round it. */
export function minefield(height: number, width: number, seed: number) {
  const random = seededRandom(seed);
  const values = range(height * width).map((): Value => (random(3) === 0 ? "x" : "-"));
  const cells = values.map((value, cell) =>
    value === "x" || random(4) === 0 ? null : minesRound(values, width, cell),
  );
  return { shape: [height, width], given: { clue: { cells } }, values, valid: true };
}
