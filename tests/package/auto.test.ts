import { buildModel, learn, suggest, type Example } from "ruleseer";
import { describe, expect, it } from "vitest";

import { accuracy, generate, testSet, withWrongLabels } from "../support/examples.js";
import { problem } from "../support/problems.js";
import { sudokuRules } from "../support/sudoku.js";

describe("auto", () => {
  const sudoku = problem("sudoku-9");
  const { domain } = sudoku;

  it("is the default, and finds the grid and its three rules in a few rows", async () => {
    const { model, status, stats } = await learn({ examples: await generate(sudoku, 8), domain });
    expect([status, stats.method, stats.needsMoreExamples]).toEqual(["consistent", "auto", false]);
    expect(model.rules.map((rule) => rule.text)).toEqual([
      "In each row, all cells differ",
      "In each column, all cells differ",
      "In each 3×3 box, all cells differ",
    ]);
    expect(model.rules.every((rule) => rule.evidence?.strength === "strong")).toBe(true);
  });

  it("names the wrong labels", async () => {
    const clean = await generate(sudoku, 100);
    const examples = withWrongLabels(clean, 0.1);
    const { model, status, suspects } = await learn({ examples, domain });
    expect(status).toBe("noisy");
    expect(suspects).toEqual(
      clean.flatMap(({ valid }, at) => (valid === examples[at]!.valid ? [] : [at])),
    );
    expect(await accuracy(model, await testSet(sudoku, 100))).toBe(1);
  });

  it("takes confirmed and rejected rules, but not one rule as both", async () => {
    const { rules, ...schema } = sudokuRules(2);
    const data = { ...schema, examples: await generate(sudokuRules(2), 60) };
    const { model } = await learn(data, { confirmed: [rules[0]!], rejected: [rules[2]!] });
    expect(model.rules.map((rule) => [rule.scopes.type, rule.standing])).toEqual([
      ["rows", "confirmed"],
      ["columns", undefined],
    ]);
    await expect(learn(data, { confirmed: rules, rejected: rules })).rejects.toMatchObject({
      code: "invalid-option",
    });
  });

  it("suggests a likely valid row first, and new rows after it", async () => {
    const { shape, domain: digits } = sudokuRules(2);
    const teacher = await buildModel(sudokuRules(2));
    const examples: Example[] = [];
    while (examples.length < 8) {
      const values = await suggest({ shape, domain: digits, examples });
      examples.push({ values, valid: (await teacher.check([values]))[0]! });
    }
    expect(examples[0]!.valid).toBe(true);
    expect(new Set(examples.map(({ values }) => values.join())).size).toBe(8);
  });
});
