import { buildModel, type Value } from "ruleseer";
import { generate, shuffled, toCsv } from "../../support/examples.js";
import { problem, range, type ProblemName } from "../../support/problems.js";
import { seededRandom } from "../../support/sudoku.js";
import { timeHeadings } from "../bench.js";
import type { Job } from "../jobs.mjs";
import { table, type Section } from "../section.js";

/** Arto Inkala's puzzle of 2012, which was made to be hard. */
const hardSudoku =
  "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

/** A solution with this share of its cells left. Around 0.4 is where completing is hardest. */
async function puzzle(name: ProblemName, clues: number): Promise<string> {
  const [{ values = [] } = {}] = await generate(problem(name), 1);
  const kept = new Set(
    shuffled(range(values.length), seededRandom(1)).slice(0, clues * values.length),
  );
  return values.map((value, cell): Value | null => (kept.has(cell) ? value : null)).join(",");
}

export const solving: Section = {
  name: "solving",
  title: "Using a model",
  async run(bench) {
    const save = async (name: ProblemName) =>
      bench.write(`${name}.model.json`, JSON.stringify(await buildModel(problem(name))));
    const row = table(["Task", ...timeHeadings]);
    const run = async (task: string, job: Job) => row(task, ...(await bench.time(job)).cells);
    const complete = async (task: string, name: ProblemName, text: string) =>
      run(task, {
        kind: "complete",
        model: await save(name),
        file: bench.write("partial.csv", text),
      });

    const model = await save("sudoku-9");
    await complete("Complete a hard 9×9 Sudoku", "sudoku-9", hardSudoku);
    await complete(
      "Complete a 16×16 Sudoku, 40% given",
      "sudoku-16",
      await puzzle("sudoku-16", 0.4),
    );
    await complete(
      "Complete a 25×25 Sudoku, 55% given",
      "sudoku-25",
      await puzzle("sudoku-25", 0.55),
    );
    await complete(
      "Complete a 28-day roster, half given",
      "nurses-28x3x4",
      await puzzle("nurses-28x3x4", 0.5),
    );
    const file = bench.write("rows.csv", toCsv(await generate(problem("sudoku-9"), 100_000)));
    await run("Check 100,000 9×9 rows", { kind: "check", model, file });
    await run("Sample 100 9×9 Sudokus", { kind: "sample", model, count: 100 });
    await run("Count the 546 solutions of schur-9", {
      kind: "count",
      model: await save("schur-9"),
    });
    await run("Export 9×9 Sudoku as MiniZinc", { kind: "export", model });
  },
};
