import { isProblemName, problem } from "../../support/problems.js";
import type { Case } from "../bench.js";
import type { Section } from "../section.js";
import { learningTable } from "./learning.js";

const cases: Case[] = [
  ["sudoku-25", 20],
  ["nurses-28x3x4", 100],
  ["sudoku-9", 10_000],
  ["sudoku-9", 100_000],
];

export const large: Section = {
  name: "large",
  title: "Large inputs, with their shape",
  async run(bench) {
    const run = learningTable(bench);
    for (const each of bench.cases(cases)) {
      const source = await bench.source(each);
      const shape = isProblemName(each[0]) ? problem(each[0]).shape : undefined;
      for (const method of ["auto", "lfa", "tacq"] as const) await run(each, method, source, shape);
    }
  },
};
