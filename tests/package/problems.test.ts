// The benchmark's figures mean nothing unless its problems are the ones that they are named after.
import { buildModel } from "ruleseer";
import { expect, test } from "vitest";
import { accuracy, generate, testSet, withWrongLabels } from "../support/examples.js";
import { problem, range } from "../support/problems.js";

test.each([
  ["sudoku-4", 288],
  ["queens-8", 92],
  ["schur-9", 546],
] as const)("%s has %i solutions", async (name, count) => {
  expect(await (await buildModel(problem(name))).count()).toBe(count);
});

test("a jigsaw's regions tile the board, and are not its boxes", async () => {
  const [jigsaw, sudoku] = [
    await buildModel(problem("jigsaw-1")),
    await buildModel(problem("sudoku-9")),
  ];
  const [regions = [], boxes] = [(await jigsaw.scopes())[2], (await sudoku.scopes())[2]];
  expect(regions.flat().sort((a, b) => a - b)).toEqual(range(81));
  expect(regions.map(({ length }) => length)).toEqual(range(9).fill(9));
  expect(regions).not.toEqual(boxes);
});

test.each(["golomb-10", "nurses-4x2x4", "sudoku-6"] as const)(
  "examples of %s are seeded, and labelled by its rules",
  async (name) => {
    const stated = problem(name);
    const model = await buildModel(stated);
    const examples = await generate(stated, 20);
    expect(examples).toEqual(await generate(stated, 20));
    expect(examples.map(({ valid }) => valid)).toEqual(range(20).map((index) => index % 2 === 0));
    expect(await accuracy(model, [...examples, ...(await testSet(stated, 10))])).toBe(1);
    expect(await accuracy(model, withWrongLabels(examples, 0.25))).toBe(0.75);
  },
);
