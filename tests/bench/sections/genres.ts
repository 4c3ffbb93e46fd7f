import { learn } from "ruleseer";
import { edits, genres as invented, solvedPuzzle, solves } from "../../support/genres.js";
import { rounded, share, table, type Section } from "../section.js";

export const genres: Section = {
  name: "genres",
  title: "Invented genres",
  async run() {
    const row = table(["Genre", "Rules", "Accuracy", "Learning, ms", "Solving, ms"]);
    for (const [name, genre] of Object.entries(invented)) {
      const examples = Array.from({ length: 20 }, (_, at) => solvedPuzzle(genre, 4 + (at % 3), at));
      const { model, stats } = await learn({ examples });
      const puzzle = solvedPuzzle(genre, 10, 100);
      const start = performance.now();
      const board = await model.on(puzzle);
      const solution = await board.complete(puzzle.values.map(() => null));
      const solving = performance.now() - start;
      const rows = [solution!, ...edits(genre, puzzle, 1)];
      const verdicts = await board.check(rows);
      const right = rows.filter((values, at) => verdicts[at] === solves(genre, puzzle, values));
      const accuracy = share(right.length / rows.length);
      row(name, model.rules.length, accuracy, rounded(stats.elapsedMs), rounded(solving));
    }
  },
};
