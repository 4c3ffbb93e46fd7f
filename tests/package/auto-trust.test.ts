import { learn, suggest, type Example } from "ruleseer";
import { describe, expect, it } from "vitest";

import { range } from "../support/problems.js";
import { seededRandom } from "../support/sudoku.js";

type Holds = (row: number[]) => boolean;

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number);
const upTo = (most: number) => range(most).map((value) => value + 1);
const digits = { shape: [5], domain: upTo(9) };
const square = { shape: [3, 3], domain: upTo(4) };

function randomRows({ shape, domain }: typeof digits, count: number, seed: number) {
  const random = seededRandom(seed);
  const width = shape.reduce((cells, extent) => cells * extent);
  return range(count).map(() => range(width).map(() => domain[random(domain.length)]!));
}

/** Three valid rows, and then whatever is suggested, up to 40. */
async function guess(board: typeof digits, holds: Holds) {
  const rows = randomRows(board, 5000, 1);
  const examples: Example[] = rows
    .filter(holds)
    .slice(0, 3)
    .map((values) => ({ values, valid: true }));
  while (examples.length < 40) {
    const values = await suggest({ ...board, examples });
    examples.push({ values, valid: holds(values as number[]) });
  }
  const result = await learn({ ...board, examples });
  const verdicts = await result.model.check(rows);
  return { ...result, isExact: rows.every((row, at) => verdicts[at] === holds(row)) };
}

describe("a secret rule", () => {
  const secrets: [string, typeof digits, Holds][] = [
    [
      "The first cell is the largest",
      digits,
      ([first, ...rest]) => rest.every((value) => value < first!),
    ],
    [
      "The sum of the top row equals the sum of the bottom row",
      square,
      (row) => sum(row.slice(0, 3)) === sum(row.slice(6)),
    ],
    [
      "Some row is all 2",
      square,
      (row) => [0, 3, 6].some((at) => row.slice(at, at + 3).join("") === "222"),
    ],
  ];

  it.each(secrets)("is found and stated as “%s”", async (sentence, board, holds) => {
    const { model, isExact } = await guess(board, holds);
    expect(model.rules.map(({ text }) => text)).toEqual([sentence]);
    expect(isExact).toBe(true);
  });

  it("that the language cannot state leaves the learner unsure", async () => {
    const { isExact, stats } = await guess(
      digits,
      (row) => row[(row[0]! - 1) % 5] === Math.max(...row),
    );
    expect([isExact, stats.needsMoreExamples]).toEqual([false, true]);
  });
});

it("doubts no right label to save a rule that is only part of the truth", async () => {
  const board = { shape: [3], domain: upTo(9) };
  const holds: Holds = ([a, b, c]) => a !== c && (a! * b! + c!) % 7 > 0;
  const rows = randomRows(board, 4000, 2);
  const examples = [true, false].flatMap((valid) =>
    rows
      .filter((row) => holds(row) === valid && (valid || row[0] === row[2] || row[1]! < 3))
      .slice(0, 300)
      .map((values) => ({ values, valid })),
  );
  const { suspects, stats } = await learn({ ...board, examples });
  expect(suspects).toEqual([]);
  expect(stats).toMatchObject({ needsMoreExamples: true, missingRule: true });
});

it("takes no habit for a rule", async () => {
  for (const seed of upTo(5)) {
    const random = seededRandom(seed);
    const dice = () => range(6).map(() => random(6) + random(6));
    const { model } = await learn({
      examples: range(80).map(() => ({ values: dice(), valid: true })),
    });
    const verdicts = await model.check(range(300).map(dice));
    expect(verdicts.filter(Boolean).length).toBeGreaterThan(290);
  }
});
