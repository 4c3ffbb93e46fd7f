/** Takes the blocks of a file a few at a time, as a plan says, and checks that their sizes agree. */
import type { Messages } from "../messages/en.js";
import { times } from "../messages/format.js";
import { mostCommon } from "../sheet.js";
import type { PuzzlePart } from "../types.js";
import { chunks, type Band } from "./bands.js";
import { splitBelow, splitBeside, type Block } from "./blocks.js";
import { isMark, isNumber } from "./marks.js";
import { textsOf, type Cell } from "./page.js";

export const allSides = ["top", "bottom", "left", "right"] as const;
export type Side = (typeof allSides)[number];
export type Role = Exclude<PuzzlePart, Side>;

/** Whether a side has a clue for each column. */
export const isAcross = (side: Side): boolean => side === "top" || side === "bottom";

/** How every puzzle of a file is written. */
export interface Plan {
  /** What each of its blocks holds. */
  roles: Role[];
  /** Where it has clues outside the grid: round the first block or, if listed, in lines above it. */
  sides: Side[];
  arrangement: "below" | "beside" | "listed";
}

export interface Layer {
  role: Role;
  texts: string[];
  width: number;
}

export interface Puzzle {
  row: number;
  shape: [number, number];
  blocks: Block[];
  /** The clues on each of the plan's sides. */
  margins: string[][];
  /** The blocks other than the solution. */
  layers: Layer[];
  solution?: Cell[];
}

/** Why some blocks are not a puzzle. Most plans are wrong, so this is cheaper than an error. */
export interface Fault {
  row: number;
  reason: string;
}

export const isFault = (found: object): found is Fault => "reason" in found;

export function findPuzzles(bands: Band[], plan: Plan, say: Messages): (Puzzle | Fault)[] {
  const { roles, sides, arrangement } = plan;
  const blocks = bands.flatMap((band) =>
    arrangement === "beside"
      ? splitBeside(band, roles.length)
      : splitBelow(band, arrangement === "listed" ? sides.length : 0),
  );
  return chunks(blocks, roles.length).map((group) => toPuzzle(group, plan, say));
}

const rowOf = ({ rows, listed = rows }: Block) => listed[0]?.[0]?.row ?? 0;

function toPuzzle(blocks: Block[], plan: Plan, say: Messages): Puzzle | Fault {
  const row = rowOf(blocks[0]!);
  if (blocks.length < plan.roles.length) return { row, reason: say.missingBlock(row) };
  const first = takeMargins(blocks[0]!, plan);
  if (!first) return { row, reason: say.wrongMargins(row) };
  const { margins } = first;
  const puzzle: Puzzle = { row, shape: [0, 0], blocks, margins, layers: [] };
  for (const [index, block] of blocks.entries()) {
    // A solution may repeat the margins.
    const framed = index === 0 ? first : takeMargins(block, plan);
    const { rows } = framed?.margins.join(";") === margins.join(";") ? framed : block;
    const role = plan.roles[index]!;
    const extra = Number(role === "corners");
    // Listed clues may have no grid under them.
    const [height, width] = rows[0] ? [rows.length, rows[0].length] : block.header!.shape;
    const shape: Puzzle["shape"] = [height - extra, width - extra];
    if (index === 0) puzzle.shape = shape;
    const fault = findRagged(rows, say) ?? findMisfit(block, shape, puzzle.shape, say);
    if (fault) return fault;
    const texts = rows[0] ? textsOf(rows.flat()) : Array<string>(height * width).fill(".");
    if (role === "solution") puzzle.solution = rows.flat();
    else puzzle.layers.push({ role, texts, width });
  }
  const fits = (clues: string[], index: number) =>
    clues.length === puzzle.shape[Number(isAcross(plan.sides[index]!))] &&
    clues.every((text) => isMark(text) || isNumber(text));
  return margins.every(fits) ? puzzle : { row, reason: say.wrongMargins(row) };
}

function findRagged(rows: Cell[][], say: Messages): Fault | undefined {
  const width = mostCommon(rows.map(({ length }) => length)) ?? 0;
  const odd = rows.find(({ length }) => length !== width);
  const row = odd?.[0]?.row ?? 0;
  return odd && { row, reason: say.ragged({ row }, odd.length, width) };
}

/** A block has the shape of its puzzle, and that of its header, which may give the width first. */
function findMisfit(
  block: Block,
  shape: number[],
  wanted: number[],
  say: Messages,
): Fault | undefined {
  const stated = block.header?.shape ?? shape;
  const isStated = [shape, [...shape].reverse()].some((each) => times(each) === times(stated));
  if (isStated && times(shape) === times(wanted) && !shape.includes(0)) return undefined;
  const row = rowOf(block);
  return { row, reason: say.wrongBlock(row, shape, isStated ? wanted : stated) };
}

/** A block's grid, and the clues round it. The corners between margins are blank or left out. */
function takeMargins(
  { rows, listed }: Block,
  { sides, arrangement }: Plan,
): { rows: Cell[][]; margins: string[][] } | undefined {
  if (arrangement === "listed") {
    const trim = (cells: Cell[]) => textsOf(cells).join(" ").trim().split(" ");
    return listed && { rows, margins: listed.map(trim) };
  }
  const [top = 0, bottom = 0, left = 0, right = 0] = allSides.map((side) =>
    Number(sides.includes(side)),
  );
  const body = rows.slice(top, rows.length - bottom);
  const width = body[0]?.length ?? 0;
  const inside = (cells: Cell[]) => cells.slice(left, cells.length - right);
  const withoutCorners = (cells: Cell[]) => {
    const corners = textsOf([...cells.slice(0, left), ...cells.slice(width - right)]);
    return cells.length === width && corners.every(isMark) ? inside(cells) : cells;
  };
  const clues = {
    top: () => withoutCorners(rows[0]!),
    bottom: () => withoutCorners(rows.at(-1)!),
    left: () => body.flatMap((cells) => cells.slice(0, 1)),
    right: () => body.flatMap((cells) => cells.slice(-1)),
  };
  if (body.some(({ length }) => length <= left + right) || width === 0) return undefined;
  return { rows: body.map(inside), margins: sides.map((side) => textsOf(clues[side]())) };
}
