// What crosses to the worker arrives as it was sent.
import fc from "fast-check";
import { buildModel, loadModel, type StatedRule, type Value } from "ruleseer";
import { expect, test } from "vitest";
import { sudokuExamples, sudokuRules } from "../support/sudoku.js";

const allDifferent: StatedRule = { relation: { type: "allDifferent" }, scopes: { type: "all" } };

test("values are told apart exactly as JavaScript tells them apart", async () => {
  const awkward = [
    0,
    -0,
    1,
    "1",
    1023,
    1024,
    -1,
    0.1 + 0.2,
    0.3,
    2 ** 32,
    2 ** 53,
    1e300,
    "",
    "null",
    "é",
    "e\u0301",
    "🙂",
    "a\0b",
    "__proto__",
  ];
  const value = fc.oneof(fc.constantFrom<Value>(...awkward), fc.string({ unit: "grapheme" }));
  const rows = fc.array(fc.tuple(value, value), { minLength: 1, maxLength: 50, size: "max" });
  const saved = {
    format: "ruleseer-model",
    version: 1,
    shape: [2],
    seen: [0],
    rules: [allDifferent],
  };
  const model = await loadModel(saved);
  const property = fc.asyncProperty(rows, async (pairs) => {
    expect(await model.check(pairs)).toEqual(pairs.map(([first, second]) => first !== second));
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test("rows may be typed arrays, may be none, and are left untouched", async () => {
  const model = await buildModel(sudokuRules(2));
  const { examples } = sudokuExamples(2, 6);
  const rows = examples.map(({ values }) => Int16Array.from(values as number[]));
  expect(await model.check(rows as never)).toEqual(examples.map(({ valid }) => valid));
  expect(rows.map((row) => [...row])).toEqual(examples.map(({ values }) => values));
  expect(await model.check([])).toEqual([]);
});

test("a model survives JSON and structured cloning", async () => {
  const model = await buildModel(sudokuRules(2));
  expect(await loadModel(JSON.parse(JSON.stringify(model)))).toEqual(model);
  expect(await loadModel(structuredClone(model))).toEqual(model);
});

test("a model keeps its language, unless a call names another", async () => {
  const english = await buildModel(sudokuRules(2));
  const french = await loadModel(english, { locale: "fr" });
  const ones = new Array<number>(16).fill(1);
  expect(french.rules[0]!.text).not.toBe(english.rules[0]!.text);
  expect(await french.explain(ones)).toEqual(await english.explain(ones, { locale: "fr" }));
  expect(await french.explain(ones)).not.toEqual(await english.explain(ones));
});
