import type { Case } from "../bench.js";
import type { Section } from "../section.js";
import { learningTable } from "./learning.js";

const cases: Case[] = [
  ["sudoku-4", 30],
  ["sudoku-6", 30],
  ["takuzu-6", 30],
  ["magic-4", 30],
  ["queens-8", 30],
  ["exams-5x4", 100],
  ["nurses-7x3x3", 100],
  ["sudoku-9", 100],
  ["jigsaw-1", 100],
  ["sudoku-16", 100],
];

export const auto: Section = {
  name: "auto",
  title: "The default learner",
  async run(bench) {
    const run = learningTable(bench);
    for (const each of bench.cases(cases)) await run(each, "auto", await bench.source(each));
  },
};
