import { readFileSync } from "node:fs";
import { readExamples, readRows, type Dataset } from "ruleseer";
import { expect, test } from "vitest";
import { failure } from "../support/reading.js";

const stored = readFileSync(new URL("fixtures/examples-v2.json", import.meta.url), "utf8");
const { domain, examples } = JSON.parse(stored) as Dataset;

test("a data set of format version 2 keeps its boards", async () => {
  const { reading, ...data } = await readExamples(stored);
  expect(reading.format).toBe("json");
  expect(data).toEqual({ domain, examples });
});

test("each row's board has what the data set says, unless the example says otherwise", async () => {
  const text = JSON.stringify({ domain, given: { mines: 1, clue: 0 }, examples });
  expect((await readRows(text)).boards).toEqual([
    { shape: [1, 2], domain, given: { mines: 1, ...examples[0]!.given } },
    { shape: [1, 3], domain: ["-", "x", "o"], given: { mines: 1, ...examples[1]!.given } },
  ]);
});

test.each([
  [{ shape: [2, 2] }, "ragged-rows", "examples[2].values has 3 values, but its shape is 2×2"],
  [{ shape: "3" }, "unreadable-file", "examples[2].shape"],
  [{ domain: [[1]] }, "unreadable-file", "examples[2].domain"],
  [{ given: [1] }, "unreadable-file", "examples[2].given"],
])("an example with %j is refused", async (board, code, words) => {
  const text = JSON.stringify({
    examples: [...examples, { ...board, values: [1, 2, 3], valid: true }],
  });
  expect(await failure(text)).toMatchObject({
    code,
    message: expect.stringContaining(words) as string,
  });
});

test("PTHG-21 gives its input data, and says what it leaves out", async () => {
  const cell = { low: 1, high: 2 };
  const text = JSON.stringify({
    inputData: { list: [{ nodeB: 2, nodeA: 0 }], colours: 2, costs: [[1]] },
    formatTemplate: { list: [cell, cell, cell], objective: { low: 0, high: 9 } },
    solutions: [{ list: [1, 1, 2], objective: 2 }],
  });
  const data = await readExamples(text, { ignore: ["objective"] });
  expect(data).toMatchObject({ shape: [3], domain: [1, 2], examples: [{ values: [1, 1, 2] }] });
  expect(data.given).toEqual({ edge: { groups: [[0, 2]] }, colours: 2 });
  expect(data.reading.notes).toContain('Left out of its inputData: "costs".');
});
