import { readFileSync } from "node:fs";
import { buildModel, learn, loadModel } from "ruleseer";
import type { Schema, StatedRule, Value } from "ruleseer";
import { expect, it } from "vitest";

const file = new URL("../support/schedules.json", import.meta.url);
const schedules = JSON.parse(readFileSync(file, "utf8")) as {
  ward: { model: Schema & { rules: StatedRule[] } };
};
const ward = await buildModel(schedules.ward.model);

const DAYS = 31;
const [CARA, DEV, KIM] = [2, 3, 10];
const ruleOf = (words: string) => ward.rules.findIndex(({ text }) => text.includes(words));

/** A month that is blank but for one person's days from `first` on. It begins on a Wednesday. */
function month(person: number, first: number, shifts: string, rest: Value | null = null) {
  const row = Array<Value | null>(12 * DAYS).fill(null);
  row.fill(rest, person * DAYS, (person + 1) * DAYS);
  row.splice(person * DAYS + first - 1, shifts.length, ...shifts);
  return row;
}

it("keeps a habit where it can, and counts its cost where it cannot", async () => {
  const { row, cost, optimal } = await ward.solve(month(CARA, 8, "L"));
  expect({ cost, optimal }).toEqual({ cost: 2.5, optimal: true });
  expect([1, 15, 22, 29].map((day) => row![CARA * DAYS + day - 1])).toEqual(Array(4).fill("off"));
  expect(await ward.check([row!])).toEqual([true]);
  expect(await ward.score([row!])).toEqual([2.5]);
  expect(await ward.explain(row!)).toMatchObject([
    { rule: ruleOf("Cara"), soft: true, places: ["Cara, Wed (day 8)"] },
  ]);
});

it("names the person and the days of a fault", async () => {
  const [fault] = await ward.explain(month(DEV, 2, "LLLLLL", "off"));
  expect(fault).toMatchObject({
    text: "At most 5 working days in a row",
    cells: [1, 2, 3, 4, 5, 6].map((day) => DEV * DAYS + day),
    places: ["Dev, Thu (day 2) to Tue (day 7)"],
  });
  const [french] = await ward.explain(month(DEV, 2, "N"), { locale: "fr" });
  expect(french!.places).toEqual(["Dev, jeu. (jour 2)"]);
});

it("names the rules and the cells that cannot be completed", async () => {
  // Saturday brings Sunday with it, which makes six days.
  const { row, conflict } = await ward.solve(month(KIM, 7, "LLLLL"));
  expect(row).toBeNull();
  expect(conflict.rules).toContain(ruleOf("5 working days"));
  expect(conflict.rules).toContain(ruleOf("both worked"));
  const named = await ward.withRules(conflict.rules.map((rule) => ward.rules[rule]!));
  const blamed = month(KIM, 7, "LLLLL").map((shift, cell) =>
    conflict.cells.includes(cell) ? shift : null,
  );
  expect(await named.complete(blamed)).toBeNull();
  expect(named.rules.length).toBeLessThan(4);
});

it("changes a rule's number, and makes it soft or hard", async () => {
  const [run, habit] = [ruleOf("5 working days"), ruleOf("Cara")];
  expect([ward.numberOf(run), ward.numberOf(habit)]).toEqual([5, undefined]);
  const eased = await ward.withRule(run, { number: 6, soft: true });
  expect(eased.rules[run]).toMatchObject({
    text: "Usually, at most 6 working days in a row",
    soft: { weight: 4 },
  });
  const strict = await ward.withRule(habit, { soft: false });
  expect(strict.rules[habit]!.text).toBe("Cara is always off on Wednesday");
  expect(await strict.check([month(CARA, 8, "L")])).toEqual([false]);
  await expect(ward.withRule(habit, { number: 2 })).rejects.toThrow(/has none/);
  await expect(ward.withRule(99, {})).rejects.toMatchObject({ code: "invalid-input" });
  await expect(ward.withRule(run, { soft: { weight: 0 } })).rejects.toThrow(/soft.weight/);
});

it("remembers that the learner was not sure", async () => {
  const { model, stats } = await learn({ examples: [{ values: [1, 2, 3], valid: true }] });
  expect(stats.needsMoreExamples).toBe(true);
  const opened = await loadModel(JSON.parse(JSON.stringify(model)));
  expect((await opened.on({})).needsMoreExamples).toBe(true);
  expect(ward.needsMoreExamples).toBeUndefined();
});
