import { learn, loadModel, type Bias, type TreeNode, type Value } from "ruleseer";
import { describe, expect, it } from "vitest";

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
});
