// The puzzle that a visitor plays.

import {
  RuleseerError,
  type Board,
  type Example,
  type Given,
  type Model,
  type Row,
  type Value,
} from "../../index.js";
import { WorkError } from "../state/errors.js";
import { blankRow, boardLimits, cellCount, domainOf, range, type Puzzle } from "../state/puzzle.js";

export interface Challenge extends Board {
  shape: number[];
  /** The answer that its setter meant. */
  values: Row;
  /** It is one of the examples, as no new puzzle could be made. */
  reused?: boolean;
}

/** A puzzle with its rules, as the `play` attribute holds it. */
export interface Play {
  title?: string;
  /** A saved model that stands on the puzzle's board. `loadModel` validates it. */
  model: unknown;
  /** The cells that are filled from the start. */
  start?: Row;
}

/** In milliseconds, for each board that is tried. Rules that are far from whole allow no puzzle. */
const settingTime = 3000;

const cluesOf = (given: Given | undefined) =>
  typeof given === "object" && "cells" in given ? given.cells : [];

/** The cells with a clue whose value goes without saying: in every example it is one value, or the clue. */
export function startOf({ given = {}, values }: Challenge, examples: Example[]): Row {
  const settled = Object.entries(given).flatMap(([name, each]) => {
    const seen = examples.flatMap((example) =>
      cluesOf(example.given?.[name]).flatMap((clue, cell) =>
        clue === null ? [] : { clue, value: example.values[cell] },
      ),
    );
    const obvious =
      seen.every(({ clue, value }) => clue === value) ||
      seen.every(({ value }) => value === seen[0]?.value);
    return obvious && seen.length > 1 ? [cluesOf(each)] : [];
  });
  return values.map((value, cell) => (settled.some((clues) => clues[cell] != null) ? value : null));
}

/** What a setter draws rather than reads off the solution: regions, walls, and numbers for the board. */
function layoutOf({ given = {} }: Example): Record<string, Given> {
  const isDrawn = (each: Given) =>
    typeof each !== "object" ||
    "regions" in each ||
    "groups" in each ||
    cluesOf(each).some((clue) => typeof clue === "string");
  return Object.fromEntries(Object.entries(given).filter(([, each]) => isDrawn(each)));
}

/** A new puzzle under learned rules: a larger one, or else one on an example's layout, or else the example. */
export async function challengeFrom(
  model: Model,
  example: Example,
  seed: number,
  signal: AbortSignal,
): Promise<Challenge> {
  const { shape = model.shape, given, values } = example;
  const larger = range(2, 1).map((more) => ({ shape: shape.map((side) => side + more) }));
  for (const board of [...larger, { shape, given: layoutOf(example) }]) {
    try {
      return await model.makePuzzle(board, { seed, signal, timeLimitMs: settingTime });
    } catch (error) {
      if (!(error instanceof RuleseerError)) throw error;
    }
  }
  return { shape, given, values, reused: true };
}

export function parsePlay(input: unknown): Play {
  let play: Partial<Play> | null;
  try {
    play = (typeof input === "string" ? JSON.parse(input) : input) as Partial<Play> | null;
  } catch {
    throw new WorkError("invalid-input", "play");
  }
  const { title, model, start } = play ?? {};
  if (typeof model !== "object") throw new WorkError("invalid-input", "play.model");
  if (typeof (title ?? "") !== "string") throw new WorkError("invalid-input", "play.title");
  return { title, model, start };
}

/** The start of a play, once its model is known. */
export function startOfPlay({ start }: Play, puzzle: Puzzle): Row {
  const cells = cellCount(puzzle);
  if (cells > boardLimits.cells) throw new WorkError("limit-exceeded", "play.model");
  const row = start ?? blankRow(puzzle);
  const fits = (value: Value | null, cell: number) =>
    value === null || domainOf(puzzle, cell).includes(value);
  if (!Array.isArray(row) || row.length !== cells || !(row as Row).every(fits))
    throw new WorkError("invalid-input", "play.start");
  return row as Row;
}
