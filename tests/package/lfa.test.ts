import { learn } from "ruleseer";
import { describe, expect, it } from "vitest";

import { sudokuExamples } from "../support/sudoku.js";

describe("lfa", () => {
  it("proves the network of a 4×4 Sudoku and reports its walk", async () => {
    const { status, stats, model } = await learn(sudokuExamples(2, 200), { method: "lfa" });
    expect(status).toBe("optimal");
    expect(stats.language).toEqual({ relations: 1, arity: 2, scopes: 112, forbiddenTuples: 4 });
    expect(stats.walk.map((step) => step.outcome)).toEqual([
      ...Array<string>(4).fill("refuted"),
      "found",
    ]);
    expect(stats.network[0]?.forbidden).toEqual([1, 2, 3, 4].map((value) => [value, value]));
    expect(await model.count()).toBe(288);
  });

  it("names a row that has both labels", async () => {
    const { examples } = sudokuExamples(2, 20);
    examples.push({ values: examples[2]!.values, valid: false });
    const { status, suspects } = await learn({ examples }, { method: "lfa" });
    expect([status, suspects]).toEqual(["contradictory", [2, 20]]);
  });

  it("lists the allowed tuples of a relation that forbids nearly all", async () => {
    const examples = Array.from({ length: 100 }, (_, value) => [
      { values: [value, value], valid: true },
      { values: [value, (value + 1) % 100], valid: false },
    ]).flat();
    const { model, stats } = await learn({ examples }, { method: "lfa" });
    expect(stats.language.forbiddenTuples).toBe(9900);
    expect(stats.network[0]?.allowed).toHaveLength(100);
    expect(await model.count()).toBe(100);
  });
});
