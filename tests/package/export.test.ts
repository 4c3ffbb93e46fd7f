// Runs exports in the real MiniZinc, and compares whole solution sets with the model's own verdicts.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { buildModel } from "ruleseer";
import type { Model, Relation, Schema, ScopeFamily, StatedRule, Value } from "ruleseer";
import { describe, expect, it } from "vitest";
import { range } from "../support/problems.js";
import { sudokuRules } from "../support/sudoku.js";

const sorted = (rows: Value[][]) => rows.map((row) => JSON.stringify(row)).sort();

/**
 * Every solution, with the codes of values turned back into values by the export's own legend. With
 * soft rules, its cost must be the model's.
 */
async function solveInMiniZinc(model: Model, values: Value[]): Promise<Value[][]> {
  const source = (await model.export("minizinc")).replace("solve minimize cost;", "solve satisfy;");
  const cost = source.includes("var int: cost") ? "cost" : "0";
  // With the auxiliary variables shown too, a row that does not determine them would come twice.
  const auxiliary = [...source.matchAll(/^var 0\.\.\d+: (\w+);/gm)].map((line) => line[1]);
  const shown = `show([0 + code | code in array1d(x)]), "\\n%", show(${cost}), show([${auxiliary.join()}])`;
  const input = `${source}\noutput [${shown}];`;
  const flags = ["--solver", "gecode", "--all-solutions", "--input-from-stdin"];
  const { status, stdout, stderr, error } = spawnSync("minizinc", flags, {
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 26,
  });
  expect(status, `${error?.message ?? stderr}\n${source}`).toBe(0);
  expect(stdout).toMatch(/^(={10}|=====UNSATISFIABLE=====)$/m);

  const constants = [...source.matchAll(/^int: v_\w* = (\d+);/gm)].map((line) => Number(line[1]));
  const others = values.filter((value) => !Number.isInteger(value));
  const decode = source.includes("\nenum Value")
    ? (code: number) => values[code - 1]!
    : (code: number) => others[constants.indexOf(code)] ?? code;
  const lines = stdout.split("\n").filter((line) => line.startsWith("["));
  const rows = lines.map((row) => (JSON.parse(row) as number[]).map(decode));
  const costs = [...stdout.matchAll(/^%(\d+)\[/gm)].map((line) => Number(line[1]) / 100);
  expect(costs).toEqual(await model.score(rows));
  return rows;
}

type AnyRule = StatedRule | [Relation, ScopeFamily];

/** The values of a schema must be listed as a model keeps them: numbers in order, then names. */
async function expectSameSolutions(schema: Schema, rules: AnyRule[]) {
  const model = await buildModel({
    ...schema,
    rules: rules.map((rule) =>
      Array.isArray(rule) ? { relation: rule[0], scopes: rule[1] } : rule,
    ),
  });
  const width = model.shape.reduce((product, size) => product * size);
  const rows = range(width).reduce<Value[][]>(
    (starts) => starts.flatMap((start) => schema.domain!.map((value) => [...start, value])),
    [[]],
  );
  const verdicts = await model.check(rows);
  const valid = rows.filter((_, index) => verdicts[index]);
  expect(sorted(await solveInMiniZinc(model, schema.domain!))).toEqual(sorted(valid));
  return { valid: valid.length, invalid: rows.length - valid.length };
}

/** Rules that allow every row, or none, would agree with a wrong export too easily. */
async function expectSameProperSubset(schema: Schema, ...rules: AnyRule[]) {
  const { valid, invalid } = await expectSameSolutions(schema, rules);
  expect(Math.min(valid, invalid)).toBeGreaterThan(0);
}

/** The same, and as a soft rule it allows every row, at the cost that the model gives. */
async function expectSameHardOrSoft(schema: Schema, rule: StatedRule) {
  await expectSameProperSubset(schema, rule);
  expect((await expectSameSolutions(schema, [{ ...rule, soft: { weight: 1.25 } }])).invalid).toBe(
    0,
  );
}

const all: ScopeFamily = { type: "all" };
const rows: ScopeFamily = { type: "rows" };
const columns: ScopeFamily = { type: "columns" };
const listed = (...cells: number[][]): ScopeFamily => ({ type: "listed", cells });
const differ: Relation = { type: "allDifferent" };

describe("MiniZinc finds the model's solutions", () => {
  it("for the 4×4 Sudoku", async () => {
    const model = await buildModel(sudokuRules(2));
    const solutions = await solveInMiniZinc(model, [1, 2, 3, 4]);
    expect(solutions).toHaveLength(288);
    expect(sorted(solutions)).toEqual(sorted(await model.sample(1000)));
  });

  it("for Schur's problem with 9 balls", async () => {
    const sums: ScopeFamily = { type: "positions", weights: [1, 1, -1], repeats: true };
    const schema = { shape: [9], domain: [1, 2, 3] };
    const { valid } = await expectSameSolutions(schema, [[{ type: "notAllEqual" }, sums]]);
    expect(valid).toBe(546);
  });

  it.each<Relation>([
    differ,
    { type: "compare", op: "=" },
    { type: "compare", op: "<" },
    { type: "compare", op: ">=" },
    { type: "difference", op: "<=", value: 1 },
    { type: "difference", op: "!=", value: "gap", absolute: true },
    { type: "class", same: true, divisor: 2, origin: 1 },
    { type: "class", same: false, modulus: 4 },
    { type: "class", same: true, classes: [[-2, 1, 3]] },
    { type: "notAllEqual" },
    { type: "sum", op: ">", value: 2 },
    { type: "sum", op: "=", value: 1, weights: [-1, 2, 1, -3] },
    { type: "count", values: [1], op: "=", value: 2 },
    { type: "count", values: [-2, 0], op: "!=", value: 1 },
    { type: "count", values: [0, 3], op: "<=", value: 1, each: true },
    { type: "compareDifferences", op: "<", absolute: true },
    { type: "combination", forbidden: [[0], [1, 3], [-2, -1], [0, 1]] },
    { type: "differentSequences" },
    { type: "table", allowed: [[-1], [3]] },
    { type: "table", forbidden: [[0]] },
    { type: "table", allowed: [[0, 1, 1, 3]] },
    { type: "table", forbidden: [[0, 1]] },
  ])("for the relation %j", (relation) =>
    expectSameHardOrSoft({ shape: [4], domain: [-2, -1, 0, 1, 3] }, { relation, scopes: all }),
  );

  // It tells the cells of a pair apart, and every pair that is added or lost changes the solutions.
  const never10: Relation = { type: "combination", forbidden: [[1], [0]] };
  const attribute = (position: number) => ({ position, attribute: 0 });
  it.each<ScopeFamily>([
    rows,
    columns,
    listed([5, 0, 7], [2, 3]),
    { type: "blocks", size: [2, 2], step: [1, 2] },
    { type: "blocks", size: [1, 2], start: [1, 1], spacing: [1, 2], step: [1, 2], wrap: true },
    { type: "diagonals", which: "all" },
    { type: "diagonals", which: "broken", slope: "rising" },
    { type: "diagonals", shape: [3, 4], which: "all", slope: "rising" },
    { type: "offsets", offsets: [[1, -1]] },
    { type: "offsets", offsets: [[0, 3]], wrap: true },
    { type: "axisPairs", links: [{ index: "next" }, { index: "any", from: [3], to: [0, 2] }] },
    { type: "axisPairs", links: [{ index: "same" }, { index: "different" }] },
    { type: "axisPairs", links: [{ index: "cyclicNext" }, { index: "same" }] },
    { type: "positions", weights: [2, -1], value: 1 },
    {
      type: "where",
      arity: 2,
      attributes: [range(12).map((cell) => (cell * 5) % 7)],
      conditions: [{ left: attribute(0), op: "=", right: attribute(1), offset: 3 }],
    },
    { type: "union", of: [{ type: "rows", shape: [6, 2] }, columns] },
    { type: "runs", of: [rows], length: 2, wrap: true },
    { type: "subsets", of: [columns], size: 2 },
    { type: "pairsOf", of: [columns] },
  ])("for the family %j", (scopes) =>
    expectSameProperSubset({ shape: [3, 4], domain: [0, 1] }, [never10, scopes]),
  );

  it("for rows that are unique", () =>
    expectSameProperSubset({ shape: [3, 3], domain: [0, 1] }, [
      { type: "differentSequences" },
      { type: "pairsOf", of: [rows, columns] },
    ]));

  it("for a Golomb ruler", () =>
    expectSameProperSubset({ shape: [4], domain: range(8) }, [
      { type: "compareDifferences", op: "!=", absolute: true },
      { type: "pairsOf", of: [{ type: "subsets", size: 2, of: [all] }] },
    ]));

  it("for empty tables and for no rules", async () => {
    const schema = { shape: [3], domain: [1, 2] };
    const empty = (lists: "allowed" | "forbidden") =>
      expectSameSolutions(schema, [[{ type: "table", [lists]: [], arity: 2 } as never, all]]);
    expect((await empty("allowed")).valid).toBe(0);
    expect((await empty("forbidden")).valid).toBe(8);
    expect((await expectSameSolutions(schema, [])).valid).toBe(8);
  });

  it("for awkward names", () => {
    const names = ["constraint", 'Zoë "Z" O\'Neil', "a\nconstraint false; % */", "李", "王"];
    const variables = names.slice(0, 4).map((name) => ({ name }));
    return expectSameProperSubset(
      { shape: [2, 2], axes: ["x", "in\nconstraint false;"], domain: names, variables },
      [differ, rows],
      [{ type: "table", allowed: [names.slice(0, 2), names.slice(3)] }, listed([0, 3])],
      [{ type: "count", values: names.slice(1, 3), op: "<=", value: 1 }, listed([1, 2])],
    );
  });

  it("for fractions, with and without arithmetic on other cells", async () => {
    const domain = [-0.5, 1, 2, 2.5, "none"];
    const variables = [[1, 2], domain.slice(0, 4), domain.slice(0, 4), domain].map((own, cell) => ({
      name: `cell ${cell}`,
      domain: own,
    }));
    const increasing: [Relation, ScopeFamily] = [{ type: "compare", op: "<" }, listed([1, 0, 2])];
    const schema = { shape: [4], domain, variables };
    await expectSameProperSubset(schema, increasing, [differ, all]);
    await expectSameProperSubset(schema, increasing, [
      { type: "sum", op: "=", value: 2 },
      listed([0]),
    ]);
  });
});

describe("MiniZinc finds the solutions of measures", () => {
  const read = (name: string): unknown =>
    JSON.parse(readFileSync(new URL(`../support/${name}.json`, import.meta.url), "utf8"));
  type Stated = Schema & { rules: StatedRule[] };

  it.each(read("genres") as { name: string; model: Stated; solutions: number }[])(
    "for $name",
    async ({ model, solutions }) => {
      expect((await expectSameSolutions(model, model.rules)).valid).toBe(solutions);
    },
  );

  const { rules, ...board } = read("measures") as Stated;
  it.each(rules)("for the rule %j", (rule) => expectSameHardOrSoft(board, rule));
});

it("writes the other formats, in the model's language", async () => {
  const model = await buildModel(sudokuRules(2), { locale: "fr" });
  expect(await model.export("xcsp3")).toContain(`<!-- ${model.rules[0]!.text} -->`);
  expect(await model.export("cpmpy")).toContain(`# ${model.rules[0]!.text}\n`);
  await expect(model.export("essence" as never)).rejects.toThrow(/minizinc/);
});
