import { withWrongLabels } from "../../support/examples.js";
import type { Case } from "../bench.js";
import type { Section } from "../section.js";
import { learningTable } from "./learning.js";

const cleanCases: Case[] = [
  ["sudoku-9", 2000],
  ["colouring-20", 600],
];
const noisyCases: Case[] = [
  ["latin-10", 10_000],
  ["sudoku-9", 10_000],
];

export const classic: Section = {
  name: "classic",
  title: "The classic learners",
  async run(bench) {
    const runClean = learningTable(bench);
    for (const each of bench.cases(cleanCases)) {
      const source = await bench.source(each);
      for (const method of ["conacq", "valiant", "bayesacq", "seqacq", "classacq"] as const) {
        await runClean(each, method, source);
      }
    }

    console.log("\nWith 5% of the labels wrong:");
    const runNoisy = learningTable(bench);
    for (const each of bench.cases(noisyCases)) {
      const { train: clean, test } = await bench.source(each);
      const train = { ...clean, examples: withWrongLabels(clean.examples, 0.05) };
      const file = bench.write("noisy.json", JSON.stringify(train));
      for (const method of ["bayesacq", "seqacq"] as const)
        await runNoisy(each, method, { train, test, file });
    }
  },
};
