// Has Python compile the CPMpy export. CPMpy itself is not among the tools that the tests install.
import { execFileSync } from "node:child_process";
import { buildModel } from "ruleseer";
import { expect, test } from "vitest";
import { range } from "../support/problems.js";

/** Python reads the bytes as it would a file, declaration of the encoding included. */
async function compiled(description: Parameters<typeof buildModel>[0]): Promise<string> {
  const input = await (await buildModel(description)).export("cpmpy");
  const program = "import sys; compile(sys.stdin.buffer.read(), 'model.py', 'exec')";
  execFileSync("python3", ["-c", program], { input });
  return input;
}

test("a domain with wide gaps is a table", async () => {
  const source = await compiled({ shape: [2], domain: [1000, 20000, 300000], rules: [] });
  expect(source).toContain("[[v] for v in [1000, 20000, 300000]]");
  expect(source).not.toContain("InDomain");
});

test("a weighted sum may have the greatest number of cells", async () => {
  const weights = range(10_000).map((cell) => (cell % 7) - 3);
  const relation = { type: "sum", op: "=", value: 1, weights } as const;
  const rules = [{ relation, scopes: { type: "all" } as const }];
  expect(await compiled({ shape: [10_000], domain: [0, 1], rules })).toContain("zip([-3, -2, -1,");
});

test.each(["coding: shift", "coding=utf-16"])("the name %s stays text", async (name) => {
  const description = { shape: [1], axes: [name], variables: [{ name }], domain: [name] };
  expect(await compiled({ ...description, rules: [] })).toContain(`The indexes of x: ${name}.`);
});
