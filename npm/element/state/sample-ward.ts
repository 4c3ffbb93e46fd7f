// An invented ward's rosters, solved from its rules and written as a planner would keep them.

import { buildModel, type Row, type StatedRule, type Value } from "../../index.js";
import type { Messages } from "../text/index.js";
import { range } from "./puzzle.js";
import type { Run } from "./task.js";

const names = [
  "Alice",
  "Ben",
  "Cara",
  "Dev",
  "Erin",
  "Femi",
  "Gita",
  "Hugo",
  "Ines",
  "Jon",
  "Kim",
  "Lena",
];
const [cara, dev] = [names.indexOf("Cara"), names.indexOf("Dev")];
const year = 2025;
const [sunday, wednesday, saturday] = [0, 3, 6];

type Words = Messages["ward"];

/** The days of a month, which is counted from the January of `year`. */
function datesOf(month: number): Date[] {
  const length = new Date(Date.UTC(year, month + 1, 0)).getUTCDate();
  return range(length, 1).map((day) => new Date(Date.UTC(year, month, day)));
}

function rulesOf(dates: Date[], { early, late, night }: Words): StatedRule[] {
  const cellOf = (person: number, day: number) => person * dates.length + day;
  const days = (...weekdays: number[]) =>
    range(dates.length).filter((day) => weekdays.includes(dates[day]?.getUTCDay() ?? NaN));
  const count = (shift: string, value: number, cells: number[][]): StatedRule => ({
    relation: { type: "count", values: [shift], op: "=", value },
    scopes: { type: "listed", cells },
  });
  const cover = (when: number[], ...needed: number[]) =>
    [early, late, night].map((shift, index) =>
      count(
        shift,
        needed[index] ?? 0,
        when.map((day) => names.map((_, person) => cellOf(person, day))),
      ),
    );
  const never = (...forbidden: string[][]): StatedRule => ({
    relation: { type: "combination", forbidden },
    scopes: { type: "runs", length: forbidden.length, of: [{ type: "rows" }] },
  });
  const work = [early, late, night];
  const weekends = days(saturday)
    .filter((day) => day + 1 < dates.length)
    .flatMap((day) => names.map((_, person) => [cellOf(person, day), cellOf(person, day + 1)]));
  return [
    ...cover(days(1, 2, 3, 4, 5), 3, 2, 2),
    ...cover(days(saturday, sunday), 2, 2, 1),
    never([late, night], [early]),
    never(...range(6).map(() => work)),
    never([night], [night], [night]),
    count(night, 0, [range(dates.length, cellOf(dev, 0))]),
    {
      relation: { type: "class", same: true, classes: [work] },
      scopes: { type: "listed", cells: weekends },
    },
  ];
}

/** Cara is off on Wednesdays, but for one in eight. */
async function plan(month: number, words: Words, { signal, step }: Run): Promise<Value[]> {
  const dates = datesOf(month);
  const { early, late, night, off } = words;
  const model = await step(
    buildModel({
      shape: [names.length, dates.length],
      domain: [early, late, night, off],
      rules: rulesOf(dates, words),
    }),
  );
  const habit = (date: Date) => (Math.floor(date.getTime() / 604_800_000) % 8 === 0 ? late : off);
  const fixed = names.flatMap((_, person) =>
    dates.map((date) => (person === cara && date.getUTCDay() === wednesday ? habit(date) : null)),
  );
  return rotated((await step(model.complete(fixed, { seed: month, signal }))) ?? [], month);
}

/** The solver treats the first rows unlike the last, so those with no rule of their own take turns. */
function rotated(values: Value[], turns: number): Value[] {
  const length = values.length / names.length;
  const alike = range(names.length).filter((person) => person !== cara && person !== dev);
  return names.flatMap((_, person) => {
    const at = alike.indexOf(person);
    const from = at < 0 ? person : (alike[(at + turns) % alike.length] ?? person);
    return values.slice(from * length, (from + 1) * length);
  });
}

function write(month: number, values: Row, words: Words): string {
  const dates = datesOf(month);
  const caption = `${words.months[month % 12]} ${year + Math.floor(month / 12)}`;
  const days = dates.map((date) => `${words.weekdays[date.getUTCDay()]} ${date.getUTCDate()}`);
  const lines = names.map((name, person) => [
    name,
    ...values.slice(person * dates.length, (person + 1) * dates.length),
  ]);
  return [[caption], [words.name, ...days], ...lines].map((cells) => `${cells.join()}\n`).join("");
}

/** Dev and whoever has the night exchange their shifts on the first day, from this one, that Dev works. */
function withDevOnNight(values: Value[], from: number, { night, off }: Words): Value[] {
  const length = values.length / names.length;
  const own = values.findIndex((value, cell) => cell >= dev * length + from && value !== off);
  const other = values.findIndex(
    (value, cell) => value === night && cell % length === own % length,
  );
  return values.with(own, night).with(other, values[own] ?? off);
}

/** A year of rosters, with one exception in March. */
export async function sampleYear(words: Words, run: Run): Promise<File> {
  const months: string[] = [];
  for (const month of range(12)) {
    const values = await plan(month, words, run);
    months.push(write(month, month === 2 ? withDevOnNight(values, 10, words) : values, words));
    run.onProgress({ phase: "planning", fraction: months.length / 12 });
  }
  return new File([months.join("\n")], words.yearFile);
}

/** The two months that follow: one with a fault, and one with only its first week. */
export async function sampleSequel(words: Words, run: Run): Promise<File> {
  const faulty = withDevOnNight(await plan(12, words, run), 4, words);
  const whole = await plan(13, words, run);
  const begun = whole.map((value, cell) => (cell % datesOf(13).length < 7 ? value : null));
  return new File([`${write(12, faulty, words)}\n${write(13, begun, words)}`], words.sequelFile);
}
