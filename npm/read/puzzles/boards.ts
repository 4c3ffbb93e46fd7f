/** Turns the texts of puzzles into boards, and those of their solutions into rows. */
import type { Board, Given, Value } from "../../types.js";
import { kindOf, note, type Context } from "../context.js";
import { emptyValue, halvesOf, inOpenCells, isMark, isNumber, openTest, toValue } from "./marks.js";
import { textsOf } from "./page.js";
import { isAcross, type Layer, type Plan, type Puzzle } from "./puzzle.js";

type Givens = Record<string, Given>;
type Entries = (Value | null)[];

export function toBoards(puzzles: Puzzle[], { sides }: Plan, context: Context): Board[] {
  const isDivided = puzzles.some(({ layers }) => layers.some(({ texts }) => texts.some(halvesOf)));
  const givens = puzzles.map(({ layers, margins, blocks }) => {
    const given: Givens = {};
    for (const [index, layer] of layers.entries()) {
      const earlier = layers.slice(0, index).filter(({ role }) => role === layer.role).length;
      for (const [name, part] of Object.entries(readLayer(layer, isDivided, context)))
        given[earlier > 0 ? `${name}${earlier + 1}` : name] = part;
    }
    for (const [index, side] of sides.entries()) {
      const clues = margins[index]!.map((text) => (isMark(text) ? null : toValue(text)));
      given[side] = isAcross(side) ? { columns: clues } : { rows: clues };
    }
    const number = blocks[0]?.header?.number;
    return number === undefined ? given : { ...given, number };
  });
  const names = givenNames(givens, context);
  return puzzles.map(({ shape }, index) => {
    const given = Object.entries(givens[index]!).filter(([name]) => names.has(name));
    const renamed = given.map(([name, part]) => [names.get(name)!, part] as const);
    return renamed.length > 0 ? { shape, given: Object.fromEntries(renamed) } : { shape };
  });
}

function readLayer({ role, texts }: Layer, isDivided: boolean, { options }: Context): Givens {
  if (role === "regions") return { region: { regions: texts.map(toValue) } };
  const isOpen = openTest(texts, options.blank);
  const each = (read: (text: string) => Value | null): Entries =>
    texts.map((text) => (isOpen(text) ? null : read(text)));
  if (role === "corners") return { clue: { corners: each(toValue) } };
  if (!isDivided) return { clue: { cells: each(toValue) } };
  return {
    down: { cells: each((text) => halvesOf(text)?.[0] ?? null) },
    across: { cells: each((text) => halvesOf(text)?.[1] ?? null) },
    wall: { cells: each((text) => (isWall(text) ? "wall" : null)) },
    clue: { cells: each((text) => (isWall(text) ? null : toValue(text))) },
  };
}

const isWall = (text: string) => !/^\d+$/.test(text);

/**
 * The givens to keep, and what to call them. Cells that have no clue in any puzzle are dropped,
 * unless the model needs them. A model's own name goes to the first spare given of its kind.
 */
function givenNames(givens: Givens[], { needs = {} }: Context): Map<string, string> {
  const all = Object.assign({}, ...givens) as Givens;
  const isBlank = (part?: Given) =>
    typeof part === "object" && "cells" in part && part.cells.every((clue) => clue === null);
  const unmet = Object.keys(needs).filter((name) => !Object.hasOwn(all, name));
  const names = new Map<string, string>();
  for (const [name, part] of Object.entries(all)) {
    const match = name in needs ? -1 : unmet.findIndex((need) => needs[need] === kindOf(part));
    const kept = match < 0 ? name : unmet.splice(match, 1)[0]!;
    if (Object.hasOwn(needs, kept) || !givens.every((given) => isBlank(given[name])))
      names.set(name, kept);
  }
  return names;
}

export function toRows(puzzles: Puzzle[], context: Context): Entries[] {
  const { known, needs, options } = context;
  // For a model that has no such value, a mark is a cell still to fill.
  const empty = needs ? (known.find((value) => isMark(String(value))) ?? null) : emptyValue;
  const isCopy = copyTest(puzzles, context);
  const rows = puzzles.map((puzzle) => {
    const { solution, shape } = puzzle;
    if (!solution) return startOf(puzzle, context) ?? Array<null>(shape[0] * shape[1]).fill(null);
    const texts = textsOf(solution);
    if (needs && texts.every(isMark)) return texts.map(() => null);
    // Beside the value itself, any other mark is a blank.
    const mark = texts.includes(String(empty)) ? null : empty;
    return texts.map((text) => {
      if (text === "?" || options.blank?.includes(text)) return null;
      if (isMark(text)) return text === empty ? empty : mark;
      return isCopy(text) ? empty : toValue(text);
    });
  });
  if (empty !== null && rows.some((row) => row.includes(empty)))
    note(context, context.say.emptyValue(String(empty)));
  return rows;
}

const cluesOf = ({ layers }: Puzzle) => layers.find(({ role }) => role === "cells")?.texts;

/** For a model with no rule about clues in cells, they are the start of the solution. */
function startOf(puzzle: Puzzle, { needs = {}, options }: Context): Entries | undefined {
  const clues = Object.values(needs).includes("cells") ? undefined : cluesOf(puzzle);
  const isOpen = openTest(clues ?? [], options.blank);
  return clues?.map((text) => (isOpen(text) ? null : toValue(text)));
}

/**
 * Tells the clues and walls that a solution only copies or covers: those that are in no open cell.
 * They are no values. Numbers go together, since the 1 that starts a path may always be a clue.
 */
function copyTest(puzzles: Puzzle[], { known, options }: Context): (text: string) => boolean {
  const kind = (text: string) => (isNumber(text) ? "0" : text);
  const added = puzzles.flatMap((puzzle) => {
    const answer = textsOf(puzzle.solution ?? []);
    return [...new Set(inOpenCells(answer, cluesOf(puzzle) ?? [], options.blank))];
  });
  const kinds = new Set([...known.map(String), ...added].map(kind));
  return (text) => !kinds.has(kind(text));
}
