import { buildModel, learn, loadModel } from "ruleseer";
import { expect, it } from "vitest";
import { sudokuRules } from "../support/sudoku.js";

const orders = {
  "fish white": 40,
  "fish red": 4,
  "steak red": 30,
  "steak white": 6,
  "salad water": 9,
};
const examples = Object.entries(orders).flatMap(([order, count]) =>
  Array.from({ length: count }, () => ({ values: order.split(" "), valid: true })),
);

it("learns what goes with what, and predicts it once saved", async () => {
  const { model } = await learn({ examples }, { method: "weighted" });
  expect(model.rules.every((rule) => rule.soft)).toBe(true);
  const opened = await loadModel(JSON.parse(JSON.stringify(model)));
  const asked = [
    ["steak", null],
    [null, "water"],
    [null, null],
    ["soup", null],
  ];
  expect(await opened.predict(asked)).toEqual([
    ["steak", "red"],
    ["salad", "water"],
    ["fish", "white"],
    ["soup", "white"],
  ]);
  const [usual, odd] = await opened.score([
    ["fish", "white"],
    ["fish", "red"],
  ]);
  expect(odd! - usual!).toBeGreaterThan(1.5);
});

it("needs a valid example", async () => {
  const learning = learn({ examples: [{ values: [1], valid: false }] }, { method: "weighted" });
  await expect(learning).rejects.toMatchObject({ code: "no-examples" });
});

it("predicts within hard rules, and leaves a row that has no completion", async () => {
  const model = await buildModel(sudokuRules(2));
  const grid = (text: string) => [...text].map((digit) => (digit === "." ? null : Number(digit)));
  const stuck = grid("12....3.........");
  expect(await model.predict([grid("12..3..2..4..3.1"), stuck])).toEqual([
    grid("1234341221434321"),
    stuck,
  ]);
  expect(await model.predict([])).toEqual([]);
});
