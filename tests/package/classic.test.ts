import { learn, loadModel, type Bias, type TreeNode, type Value } from "ruleseer";
import { describe, expect, it } from "vitest";

import { range } from "../support/problems.js";
import { sudokuExamples } from "../support/sudoku.js";

const data = sudokuExamples(2, 2000);

function follow(tree: TreeNode[], row: Value[], index = 0): boolean {
  const node = tree[index]!;
  if ("valid" in node) return node.valid;
  return follow(tree, row, node.values.includes(row[node.cell]!) ? node.yes : node.no);
}

describe("the classic learners", () => {
  it.each(["conacq", "valiant", "bayesacq", "seqacq"] as const)(
    "%s learns Sudoku",
    async (method) => {
      const { model, suspects } = await learn(data, { method });
      expect(suspects).toEqual([]);
      expect(await (await loadModel(JSON.parse(JSON.stringify(model)))).count()).toBe(288);
    },
  );

  it("conacq gives each candidate a standing", async () => {
    const examples = [
      { values: [1, 2, 1], valid: true },
      { values: [1, 1, 2], valid: false },
    ];
    const { stats } = await learn({ examples }, { method: "conacq", bias: ["!="] });
    expect(stats.versionSpace).toEqual([
      { relation: { type: "allDifferent" }, certain: [[0, 1]], possible: [[1, 2]], refuted: 1 },
    ]);
  });

  it("takes tables and scopes in a bias", async () => {
    const bias: Bias = [
      { type: "table", forbidden: [1, 2, 3, 4].map((value) => [value, value]) },
      { relation: { type: "sum", op: "=", value: 10 }, scopes: { type: "rows" } },
    ];
    const { stats } = await learn(data, { method: "conacq", bias });
    const standing = stats.versionSpace.map(
      (entry) => entry.certain.length + entry.possible.length,
    );
    expect(standing).toEqual([56, 4]);
  });

  it("refuses a bias that it cannot read", async () => {
    for (const bias of [[], ["~"], [{ type: "odd" }], [{ type: "differentSequences" }], "="]) {
      const learning = learn(data, { method: "seqacq", bias: bias as Bias });
      await expect(learning).rejects.toMatchObject({ code: "invalid-option" });
      await expect(learning).rejects.toThrow("bias");
    }
  });

  it.each(["bayesacq", "seqacq"] as const)("%s suspects the wrong labels", async (method) => {
    const isWrong = (index: number) => index % 21 === 0;
    const examples = data.examples.map(({ values, valid }, index) => ({
      values,
      valid: valid !== isWrong(index),
    }));
    const { status, suspects } = await learn({ ...data, examples }, { method });
    expect([status, suspects]).toEqual(["noisy", [...examples.keys()].filter(isWrong)]);
  });

  it("classacq agrees with its tree on rows that it has not seen", async () => {
    const { model, stats } = await learn(sudokuExamples(2, 300), { method: "classacq" });
    const rows = sudokuExamples(2, 300, 2).examples.map((example) => example.values as Value[]);
    expect(await model.check(rows)).toEqual(rows.map((row) => follow(stats.tree, row)));
  });

  it("classacq finds a budget with an SVM, and a total with a hull", async () => {
    const pairs = range(49).map((index) => [index % 7, Math.floor(index / 7)] as const);
    const variables = ["chairs", "tables", "legs"].map((name) => ({ name }));
    const labelled = pairs.map(([a, b]) => ({ values: [a, b], valid: 2 * a + 5 * b <= 20 }));
    const svm = await learn(
      { variables: variables.slice(0, 2), examples: labelled },
      { method: "classacq", classifier: "svm" },
    );
    expect(svm.model.rules).toHaveLength(1);
    expect(svm.status).toBe("consistent");
    const examples = pairs.map(([a, b]) => ({ values: [a, b, 3 * a + 4 * b], valid: true }));
    const hull = await learn({ variables, examples }, { method: "classacq", classifier: "hull" });
    expect(hull.model.rules[0]!.text).toBe("3·chairs + 4·tables − legs = 0");
    expect(await hull.model.count()).toBe(49);
  });

  it("classacq refuses a hull of names", async () => {
    const examples = [{ values: ["a", 1], valid: true }];
    const learning = learn({ examples }, { method: "classacq", classifier: "hull" });
    await expect(learning).rejects.toMatchObject({ code: "invalid-option" });
  });
});

describe("accuracy on held-back examples", () => {
  it("shows that a tree which fits has learned little", async () => {
    const { status, stats } = await learn(sudokuExamples(3, 500), { method: "classacq" });
    expect(status).toBe("consistent");
    expect(stats.heldBack).toMatchObject({ examples: 100, baseline: 0.5 });
    expect(stats.heldBack!.accuracy).toBeLessThan(0.7);
  });

  it.each(["auto", "lfa", "tacq", "conacq"] as const)("is perfect for %s", async (method) => {
    const { stats } = await learn(sudokuExamples(2, 1000), { method, holdBack: true });
    expect(stats.heldBack).toEqual({ examples: 200, accuracy: 1, baseline: 0.5 });
  });

  it("is left out with few examples, or on request", async () => {
    const few = await learn(sudokuExamples(2, 30), { method: "conacq" });
    const unasked = await learn(data, { method: "conacq", holdBack: false });
    expect([few.stats.heldBack, unasked.stats.heldBack]).toEqual([undefined, undefined]);
  });
});
