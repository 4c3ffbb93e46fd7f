import { learn, type Example, type Model } from "ruleseer";
import { describe, expect, it } from "vitest";

import { range } from "../support/problems.js";
import { asExample, faultsOf, kinds, planned, spoilt } from "../support/ward.js";

async function accepts(model: Model, example: Example) {
  const board = await model.on(example);
  return (await board.check([example.values]))[0]!;
}

describe("a ward, learned from a year with two exceptions", async () => {
  const year = range(12).map(planned);
  year[4] = spoilt([year[4]!], "cover");
  year[7] = spoilt([year[7]!], "rest");
  const later = range(6).map((month) => planned(12 + month));
  const examples = year.map((month) => asExample(month));
  const { model, suspects } = await learn({ examples });

  it("has its rules in a planner's words, and names the exceptions", () => {
    const sentences = model.rules.map(({ text }) => text);
    expect(sentences).toEqual(
      expect.arrayContaining([
        "D never follows N",
        "Bo never works N",
        "At most 4 working days in a row",
      ]),
    );
    expect(model.rules.find(({ soft }) => soft)!.text).toMatch(/^Fay is usually off on Friday/);
    expect(sentences.length).toBeLessThanOrEqual(12);
    expect(suspects).toEqual([4, 7]);
  });

  it("accepts later months, and catches every kind of fault in them", async () => {
    for (const month of later) expect(await accepts(model, asExample(month))).toBe(true);
    for (const kind of kinds)
      expect(await accepts(model, asExample(spoilt(later, kind))), kind).toBe(false);
  });

  it("fills a month in legally", async () => {
    const month = later[1]!;
    const { values } = asExample(month);
    const days = month.weekdays.length;
    const board = await model.on(asExample(month));
    const row = await board.complete(values.map((shift, cell) => (cell % days < 7 ? shift : null)));
    const text = row!.join("").replaceAll("off", ".");
    const lines = month.names.map((_, at) => text.slice(at * days, (at + 1) * days));
    expect(faultsOf({ ...month, lines })).toEqual([]);
  });

  it("is none the worse for invalid months", async () => {
    const invalid = range(24).map((at) =>
      asExample(spoilt(year.slice(0, 4), kinds[at % kinds.length]!, at + 1), false),
    );
    const learned = await learn({ examples: [...invalid, ...examples] });
    for (const month of later) expect(await accepts(learned.model, asExample(month))).toBe(true);
  });
});

/** De Werra's double round robin with the fewest breaks, as rounds for each home and away team. */
function league(size: number, prefix: string, shift: number): Example {
  const half = size - 1;
  const values: Example["values"] = Array<string>(size * size).fill("-");
  const place = (team: number) => (team + shift) % size;
  for (const round of range(half)) {
    for (const step of range(size / 2)) {
      const pair =
        step === 0 ? [round, half] : [(round + step) % half, (round - step + half) % half];
      const [home, away] = (step === 0 ? round : step) % 2 === 0 ? pair.reverse() : pair;
      values[place(home!) * size + place(away!)] = half - round;
      values[place(away!) * size + place(home!)] = 2 * half - round;
    }
  }
  const teams = range(size).map((team) => `${prefix}${team}`);
  return {
    shape: [size, size],
    given: { home: { rows: teams }, away: { columns: teams } },
    values,
    valid: true,
  };
}

it.each([10, 16, 20])("learns a league of %i from one season", async (size) => {
  const { model } = await learn({ examples: [league(size, "A", 0)] });
  expect(model.rules.map(({ text }) => text)).toContain("No team plays twice in a round");
  expect(model.rules.length).toBeLessThanOrEqual(5);
  const next = league(size, "B", 3);
  expect(await accepts(model, next)).toBe(true);
  const exchanged = (round: unknown) =>
    round === size ? size + 2 : round === size + 2 ? size : round;
  expect(
    await accepts(model, { ...next, values: next.values.map(exchanged) as Example["values"] }),
  ).toBe(false);
});
