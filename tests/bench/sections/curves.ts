import { learn } from "ruleseer";
import { accuracy } from "../../support/examples.js";
import type { Case } from "../bench.js";
import { share, table, type Section } from "../section.js";

const counts = [4, 10, 32, 100, 300, 1000];
const problems = [
  "sudoku-9",
  "jigsaw-1",
  "nurses-7x3x3",
  "exams-4x3",
  "schur-9",
  "subgraph-5",
  "queens-8",
];

export const curves: Section = {
  name: "curves",
  title: "Test accuracy by the number of examples",
  async run(bench) {
    const row = table(["Problem", "Method", ...counts.map(String)]);
    for (const each of bench.cases(problems.map((name): Case => [name, 1000]))) {
      const { train, test } = await bench.source(each);
      for (const method of ["lfa", "tacq", "auto"] as const) {
        const scores: (number | undefined)[] = counts.map(() => undefined);
        for (const [index, count] of counts.entries()) {
          if (count > train.examples.length) break;
          const { model } = await learn(
            { ...train, examples: train.examples.slice(0, count) },
            { method },
          );
          scores[index] = await accuracy(model, test);
        }
        row(each[0], method, ...scores.map(share));
      }
    }
  },
};
