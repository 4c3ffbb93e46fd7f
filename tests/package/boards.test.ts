import { learn, loadModel, type Dataset, type ErrorCode } from "ruleseer";
import { expect, test } from "vitest";
import { range } from "../support/problems.js";
import { latinModel, minefield, minesRound } from "../support/puzzles.js";

const examples = range(20).map((seed) => minefield(4 + (seed % 3), 5 + (seed % 2), seed + 1));
const { model, maybe } = await learn({ examples }, { locale: "fr" });

test("a model that is learned from several boards solves a larger one", async () => {
  expect(model.needs).toEqual({ clue: "cells" });
  expect(maybe).toBeInstanceOf(Array);
  const larger = minefield(8, 9, 99);
  const puzzle = await (await loadModel(JSON.parse(JSON.stringify(model)))).on(larger);
  const row = (await puzzle.complete(larger.values.map(() => null)))!;
  const { cells } = larger.given.clue;
  expect(cells.map((clue, cell) => (clue === null ? null : minesRound(row, 9, cell)))).toEqual(
    cells,
  );
  expect(await puzzle.check([larger.values, row.map(() => "-")])).toEqual([true, false]);
});

test("on keeps the language of the rules, unless it is given another", async () => {
  const texts = async (options?: { locale: "en" }) =>
    (await model.on(examples[0]!, options)).rules.map(({ text }) => text);
  expect(await texts()).toEqual(model.rules.map(({ text }) => text));
  expect(await texts({ locale: "en" })).not.toEqual(await texts());
});

test("a model that stands on a board moves to another", async () => {
  const small = await latinModel(2);
  expect(await (await small.on({ shape: [3, 3], domain: [1, 2, 3] })).count()).toBe(12);
});

test("an example with no shape has the dataset's", async () => {
  const { shape } = examples[0]!;
  const mixed = examples.map((each) =>
    each.shape.join() === shape.join() ? { ...each, shape: undefined } : each,
  );
  expect((await learn({ shape, examples: mixed }, { locale: "fr" })).model.rules).toEqual(
    model.rules,
  );
});

const row = { values: [1, 2], valid: true };
const learnWith = (board: object, shared?: object) => () =>
  learn({ ...shared, examples: [{ ...row, shape: [2] }, row, { ...row, ...board }] } as Dataset);

// prettier-ignore
test.each<[string, () => Promise<unknown>, ErrorCode, string]>([
  ["a row that misses its own shape", learnWith({ shape: [3] }), "ragged-rows", "examples[2].values has 2 values, but examples[2].shape has 3"],
  ["a row that misses the dataset's", learnWith({}, { shape: [3] }), "ragged-rows", "examples[1].values has 2 values, but the dataset's shape has 3"],
  ["rows with no shape that differ", learnWith({ values: [1] }), "ragged-rows", "but examples[1].values has 2"],
  ["a shape in words", learnWith({ shape: "1x2" }), "invalid-input", "examples[2].shape"],
  ["a shape of nothing", learnWith({ shape: [2, 0] }), "invalid-input", "examples[2].shape"],
  ["a given of the wrong length", () => model.on({ shape: [2, 2], given: { clue: { cells: [1] } } }), "invalid-board", "clue"],
  ["a board that lacks a given", () => model.on({ shape: [2, 2] }), "invalid-board", "clue"],
  ["a forgotten await", () => model.on(Promise.resolve({}) as never), "invalid-input", "await"],
  ["checking with no board", () => model.check([[1]]), "needs-board", ""],
  ["completing with no board", () => model.complete([null]), "needs-board", ""],
  ["explaining with no board", () => model.explain([1]), "needs-board", ""],
])("%s is refused", async (_, attempt, code, reason) => {
  await expect(attempt()).rejects.toMatchObject({ code, message: expect.stringContaining(reason) as string });
});
