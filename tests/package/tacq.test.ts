import { learn } from "ruleseer";
import { describe, expect, it } from "vitest";

import { sudokuExamples } from "../support/sudoku.js";

describe("tacq", () => {
  it("learns rows, columns and boxes where LFA keeps residual constraints", async () => {
    const data = sudokuExamples(3, 110);
    // As in the papers, each invalid grid is the valid one before it with one cell changed.
    for (let index = 1; index < data.examples.length; index += 2) {
      const values = data.examples[index - 1]!.values.map((value, cell) =>
        cell === (index * 7) % 81 ? 1 + (Number(value) % 9) : value,
      );
      data.examples[index] = { values, valid: false };
    }
    const { model, status, stats } = await learn(data, { method: "tacq" });
    expect(status).toBe("consistent");
    expect(stats.language.scopes).toBeGreaterThan(1620);
    expect(stats.template).toEqual({ attributes: 3, rules: 3 });
    expect(model.rules.map((rule) => rule.scopes.type)).toEqual(["rows", "columns", "blocks"]);
    expect(stats.attributes[1]?.slice(0, 10)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 0]);

    const { examples } = sudokuExamples(3, 100, 2);
    const verdicts = await model.check(examples.map((example) => example.values));
    expect(verdicts).toEqual(examples.map((example) => example.valid));
  });

  it("fits one or two examples, and one kind of label", async () => {
    const { examples } = sudokuExamples(2, 4);
    for (const chosen of [[0], [1], [0, 1], [0, 2], [1, 3]]) {
      const some = chosen.map((index) => examples[index]!);
      const { model, status } = await learn({ examples: some }, { method: "tacq" });
      expect(status).toBe("consistent");
      const verdicts = await model.check(some.map((example) => example.values));
      expect(verdicts).toEqual(some.map((example) => example.valid));
    }
  });

  it("names a row that has both labels", async () => {
    const { examples } = sudokuExamples(2, 20);
    examples.push({ values: examples[4]!.values, valid: false });
    const { status, suspects } = await learn({ examples }, { method: "tacq" });
    expect([status, suspects]).toEqual(["contradictory", [4, 20]]);
  });
});
