// A made-up ward, whose rules are stated and met by plain code that shares nothing with the product.
import type { Example } from "ruleseer";

import { range } from "./problems.js";
import { weekday } from "./rosters.js";
import { seededRandom } from "./sudoku.js";

export interface Month {
  names: string[];
  weekdays: string[];
  /** A letter for each day: D, N, or a full stop for a day off. */
  lines: string[];
}

const STAFF = ["Ada", "Bo", "Cy", "Di", "Eli", "Fay", "Gus", "Hal", "Ivy"];
const times = (line: string, pattern: RegExp) => line.match(pattern)?.length ?? 0;
const coverOn = (day: string) => (day === "Sun" ? "DNN" : "DDDNN");

/** How often one person's line breaks each rule. */
const rules: Record<string, (line: string, name: string, weekdays: string[]) => number> = {
  rest: (line) => times(line, /ND/g),
  run: (line) => times(line, /(?=[DN]{5})/g),
  nights: (line) => times(line, /(?<=[D.])N(?=[D.])/g),
  barred: (line, name) => (name === "Bo" ? times(line, /N/g) : 0),
  partTime: (line, name) => (name === "Ivy" ? Math.max(0, times(line, /[DN]/g) - 9) : 0),
};

export const kinds = ["cover", ...Object.keys(rules)];

export function faultsOf({ names, weekdays, lines }: Month) {
  const onDuty = (day: number) =>
    lines
      .map((line) => line[day])
      .sort()
      .join("")
      .replaceAll(".", "");
  const isCovered = weekdays.every((name, day) => onDuty(day) === coverOn(name));
  return kinds.filter((kind) =>
    kind === "cover"
      ? !isCovered
      : lines.some((line, at) => rules[kind]!(line, names[at]!, weekdays) > 0),
  );
}

const spliced = (line: string, from: number, part: string) =>
  line.slice(0, from) + part + line.slice(from + part.length);

function exchange(lines: string[], random: (bound: number) => number) {
  const [first, second, from] = [
    random(lines.length),
    random(lines.length),
    random(lines[0]!.length),
  ];
  const part = (at: number, size: number) => lines[at]!.slice(from, from + size);
  const size = 1 + random(3);
  const changed = [...lines];
  changed[first] = spliced(lines[first]!, from, part(second, size));
  changed[second] = spliced(lines[second]!, from, part(first, size));
  return changed;
}

/** Months count from January 2025. Gus leaves after June, and Fay asks for most Fridays off. */
export const planned = (index: number): Month => plan(index, seededRandom(index + 1));

function plan(index: number, random: (bound: number) => number): Month {
  const days = new Date(Date.UTC(2025, index + 1, 0)).getUTCDate();
  const weekdays = range(days).map((day) => weekday(new Date(Date.UTC(2025, index, day + 1))));
  const names = STAFF.map((name) => (name === "Gus" && index > 5 ? "Joy" : name));
  const wishes = weekdays.flatMap((name, day) => (name === "Fri" && random(8) > 0 ? [day] : []));
  const cost = (lines: string[]) =>
    wishes.filter((day) => lines[STAFF.indexOf("Fay")]![day] !== ".").length +
    lines
      .flatMap((line, at) => Object.values(rules).map((rule) => rule(line, names[at]!, weekdays)))
      .reduce((a, b) => a + b);
  let lines = names.map((_, at) =>
    weekdays.map((name, day) => coverOn(name)[(at + 2 * day) % names.length] ?? ".").join(""),
  );
  // The walk goes on after the first solution, which is still much like the start.
  for (let step = 0, faults = cost(lines); faults > 0 || step < 6000; step++) {
    if (step === 15_000) return plan(index, random);
    const next = exchange(lines, random);
    const more = cost(next) - faults;
    if (more <= 0 || (more === 1 && faults > 0 && random(400) === 0))
      [lines, faults] = [next, faults + more];
  }
  return { names, weekdays, lines };
}

/** A small edit of one of the months that breaks this rule alone. */
export function spoilt(months: Month[], kind: string, seed = 1): Month {
  const random = seededRandom(seed);
  for (let tries = 0; tries < 50_000; tries++) {
    const month = months[random(months.length)]!;
    const lines = exchange(month.lines, random);
    if (kind === "cover") lines[0] = spliced(lines[0]!, random(month.weekdays.length), ".");
    if (faultsOf({ ...month, lines }).join() === kind) return { ...month, lines };
  }
  throw new Error(`No edit breaks only the rule "${kind}".`);
}

export const asExample = ({ names, weekdays, lines }: Month, valid = true): Example => ({
  shape: [names.length, weekdays.length],
  given: { name: { rows: names }, weekday: { columns: weekdays } },
  values: [...lines.join("")].map((shift) => (shift === "." ? "off" : shift)),
  valid,
});
