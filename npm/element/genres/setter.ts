import { loadModel, RuleseerError, type SolvedPuzzle } from "../../index.js";
import { kindsOf } from "../state/findings.js";
import type { Genre } from "./catalogue.js";
import { seededRandom } from "./layouts.js";

/** Most layouts of a Star Battle have no solution, or several. */
const mostLayouts = 1000;

/** A puzzle with one solution. The same seed gives the same puzzle. */
export async function setPuzzle(
  genre: Genre,
  size: number,
  seed: number,
  signal?: AbortSignal,
): Promise<SolvedPuzzle> {
  const { clues, rules, everyClue } = genre;
  const random = seededRandom(seed);
  const board = { shape: [size, size], domain: genre.domain(size) };
  for (let tried = 1; ; tried++) {
    const given = genre.layout?.(size, random);
    const needs = { ...clues, ...kindsOf({ given }) };
    const model = await loadModel({ format: "ruleseer-model", version: 2, ...board, needs, rules });
    try {
      return await model.makePuzzle(
        { shape: board.shape, given },
        { seed: random(2 ** 30), everyClue, signal },
      );
    } catch (error) {
      const unfit = error instanceof RuleseerError && error.code === "invalid-board";
      if (!unfit || tried === mostLayouts) throw error;
    }
  }
}
