import { buildModel, learn, limits, loadModel, RuleseerError, type ErrorCode } from "ruleseer";
import { expect, test } from "vitest";
import { sudokuRules } from "../support/sudoku.js";

const sudoku = await buildModel(sudokuRules(2));
const valid = (values: unknown) => ({ values, valid: true });
const data = { examples: [valid([1, 2])] };
// Callers in plain JavaScript can pass anything.
const learnAny = learn as (data: unknown, options?: unknown) => Promise<unknown>;
const learnRows = (...rows: unknown[]) => learnAny({ examples: rows.map(valid) });

const circular: Record<string, unknown> = {};
circular.self = circular;
const nested = (depth: number) => Array.from({ length: depth }).reduce((inner) => [inner], []);
const manyValues = Array.from({ length: limits.values + 1 }, (_, index) => [index]);
const wide = new Array<number>(limits.variables).fill(1);

// prettier-ignore
const cases: [string, () => Promise<unknown>, ErrorCode, string][] = [
  ["no dataset", () => learnAny(undefined), "invalid-input", "dataset must be an object"],
  ["a forgotten await", () => learnAny(Promise.resolve(data)), "invalid-input", "await"],
  ["no list of examples", () => learnAny({}), "invalid-input", "examples must be an array"],
  ["no examples", () => learnRows(), "no-examples", "no examples"],
  ["a bare row", () => learnAny({ examples: [[1, 2]] }), "invalid-input", "examples[0] must"],
  ["a label in words", () => learnAny({ examples: [{ values: [1], valid: "no" }] }), "invalid-input", "examples[0].valid"],
  ["ragged rows", () => learnRows([1, 2], [1, 2], [1]), "ragged-rows", "examples[2].values has 1"],
  ["an empty row", () => learnRows([]), "invalid-input", "at least one"],
  ["NaN in a cell", () => learnRows([1, 2], [1, NaN]), "invalid-input", "examples[1].values[1]"],
  ["a boolean in a cell", () => learnRows([true]), "invalid-input", "examples[0].values[0]"],
  ["a value outside the domain", () => learnAny({ ...data, domain: [1] }), "outside-domain", "examples[0].values[1]"],
  ["an unknown option", () => learnAny(data, { timeout: 1 }), "unknown-option", "timeout"],
  ["a misspelt callback", () => learnAny(data, { onprogress() {} }), "unknown-option", "onprogress"],
  ["an unknown method", () => learnAny(data, { method: "magic" }), "invalid-option", "method"],
  ["NaN as an option", () => learnAny(data, { timeLimitMs: NaN }), "invalid-option", "timeLimitMs"],
  ["a method for options", () => learnAny(data, "lfa"), "invalid-option", "options must"],
  ["a controller for a signal", () => learnAny(data, { signal: new AbortController() }), "invalid-option", "signal"],
  ["a row of the wrong length", () => sudoku.check([[1, 2]]), "ragged-rows", "the model has 16"],
  ["one row for a list of rows", () => sudoku.check([1, 2] as never), "invalid-input", "rows[0] must"],
  ["a circular model", () => loadModel(circular), "invalid-input", "not plain data"],
  ["another kind of JSON", () => loadModel({ name: "x" }), "invalid-model", "model"],
  ["a newer model", () => loadModel({ ...sudoku.toJSON(), version: 3 }), "newer-version", "newer"],
  ["deep nesting", () => loadModel(nested(limits.depth + 1)), "limit-exceeded", `${limits.depth}`],
  ["nesting that overflows the stack", () => loadModel(nested(200_000)), "limit-exceeded", `${limits.depth}`],
  ["too many variables", () => learnRows([...wide, 1]), "limit-exceeded", `${limits.variables} variables`],
  ["too many values", () => learnRows(...manyValues), "limit-exceeded", `${limits.values} different`],
  ["too many examples", () => learnAny({ examples: new Array(limits.examples + 1) }), "limit-exceeded", `${limits.examples} examples`],
  ["too many cells", () => learnAny({ examples: new Array(20_000).fill(valid(wide)) }), "limit-exceeded", `${limits.cells} cells`],
];

test.each(cases)("%s is refused with a code and a reason", async (_, attempt, code, reason) => {
  const error = await attempt().catch((error: unknown) => error);
  expect(error).toBeInstanceOf(RuleseerError);
  expect(error).toMatchObject({ code, message: expect.stringContaining(reason) as string });
});

test("the core has the limits that the package states", async () => {
  const ofSize = (width: number, values: number) =>
    buildModel({ shape: [width], domain: manyValues.slice(0, values).flat(), rules: [] });
  const refused = { code: "limit-exceeded" };
  await expect(ofSize(limits.variables, 1)).resolves.toBeDefined();
  await expect(ofSize(limits.variables + 1, 1)).rejects.toMatchObject(refused);
  await expect(ofSize(1, limits.values)).resolves.toBeDefined();
  await expect(ofSize(1, limits.values + 1)).rejects.toMatchObject(refused);
});
