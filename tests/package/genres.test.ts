import { learn, loadModel } from "ruleseer";
import { describe, expect, it } from "vitest";

import { edits, genres, solvedPuzzle, solves } from "../support/genres.js";

describe("an invented genre, learned from twenty small puzzles", () => {
  it.each(Object.entries(genres))("%s is checked and solved on larger boards", async (_, genre) => {
    const examples = Array.from({ length: 20 }, (_, at) => solvedPuzzle(genre, 4 + (at % 3), at));
    const learned = await learn({ examples });
    expect(learned.status).toBe("consistent");
    expect(learned.model.rules.length).toBeLessThanOrEqual(4);

    const model = await loadModel(JSON.parse(JSON.stringify(learned.model)));
    for (const seed of [100, 101, 102]) {
      const puzzle = solvedPuzzle(genre, 8, seed);
      const board = await model.on(puzzle);
      const rows = edits(genre, puzzle, seed);
      expect(await board.check(rows)).toEqual(rows.map((row) => solves(genre, puzzle, row)));
      const solution = await board.complete(puzzle.values.map(() => null));
      expect(solves(genre, puzzle, solution!)).toBe(true);
    }
  });
});
