import { buildModel, loadModel } from "ruleseer";
import { expect, it } from "vitest";
import { sudokuRules } from "../support/sudoku.js";

const grid = (digits: string) => [...digits].map((digit) => (digit === "." ? null : Number(digit)));
const HARD = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

it("completes a hard Sudoku", async () => {
  const model = await buildModel(sudokuRules(3));
  const row = (await model.complete(grid(HARD)))!;
  expect(row.join("")).toMatch(new RegExp(`^${HARD}$`));
  expect(await model.check([row])).toEqual([true]);
  expect(await model.conflict(grid(HARD))).toEqual([]);
});

it("names the cells that cannot be completed together", async () => {
  const model = await buildModel(sudokuRules(2));
  const row = grid("12....3.....3...");
  expect(await model.check([row])).toEqual([true]);
  expect(await model.complete(row)).toBeNull();
  expect(await model.conflict(row)).toEqual([0, 1, 6]);
});

it("keeps a filled value that the examples never showed", async () => {
  const model = await loadModel({
    format: "ruleseer-model",
    version: 1,
    shape: [2],
    seen: ["Ann"],
    rules: [{ relation: { type: "allDifferent" }, scopes: { type: "all" } }],
  });
  expect(await model.complete(["Zoë", null])).toEqual(["Zoë", "Ann"]);
});

it("samples different rows, which the seed decides", async () => {
  const model = await buildModel(sudokuRules(3));
  const rows = await model.sample(20, { seed: 1 });
  expect(new Set(rows.map(String)).size).toBe(20);
  expect(await model.check(rows)).not.toContain(false);
  expect(await model.sample(20, { seed: 1 })).toEqual(rows);
  expect(await model.sample(20, { seed: 2 })).not.toEqual(rows);
});

it("gives a near miss that breaks each rule alone", async () => {
  const model = await buildModel(sudokuRules(3));
  const verdicts = await Promise.all((await model.nearMisses(3)).map((row) => model.explain(row)));
  expect(verdicts.map((broken) => broken.map(({ rule }) => rule))).toEqual([[0], [1], [2]]);
});

it("counts up to the limit", async () => {
  const small = await buildModel(sudokuRules(2));
  expect(await small.count()).toBe(288);
  expect(await small.count({ limit: 100 })).toBe(100);
  expect(await (await buildModel(sudokuRules(3))).count()).toBe(1_000_000);
});

it("counts along a chain of 10,000 cells without running out of stack", async () => {
  const model = await buildModel({
    shape: [10_000],
    domain: [1, 2, 3],
    rules: [{ relation: { type: "allDifferent" }, scopes: { type: "offsets", offsets: [[1]] } }],
  });
  expect(await model.count({ limit: 10 })).toBe(10);
});

it("rejects bad options, and a search that runs out of time", async () => {
  const model = await buildModel(sudokuRules(3));
  await expect(model.count({ limit: -1 })).rejects.toMatchObject({ code: "invalid-option" });
  await expect(model.sample(1, { sed: 1 } as never)).rejects.toMatchObject({
    code: "unknown-option",
  });
  await expect(model.count({ limit: 1e15, timeLimitMs: 20 })).rejects.toMatchObject({
    code: "time-limit",
  });
});
