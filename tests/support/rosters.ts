// Made-up rosters, and the sheets in which planners keep them.
import { range } from "./problems.js";
import { seededRandom } from "./sudoku.js";

export type Cells = (string | number)[][];

export interface Roster {
  title: string;
  names: string[];
  dates: Date[];
  lines: string[][];
}

export const staff = [
  "Alice Brown",
  "Ben Carter",
  "Chloé Davies",
  "Dev Patel",
  "Emma Wood",
  "Farid Khan",
];
export const grades = ["Senior", "Senior", "Junior", "Junior", "Junior", "Student"];

export const say = (date: Date, options: Intl.DateTimeFormatOptions, locale = "en-GB") =>
  date.toLocaleDateString(locale, { ...options, timeZone: "UTC" });
export const weekday = (date: Date) => date.toUTCString().slice(0, 3);
export const iso = (date: Date) => date.toJSON().slice(0, 10);

function roster(title: string, dates: Date[], seed: number): Roster {
  const random = seededRandom(seed);
  const lines = staff.map(() => dates.map(() => ["E", "L", "N", "off"][random(4)]!));
  return { title, names: staff, dates, lines };
}

/** From January 2025. */
export const months = (count: number): Roster[] =>
  range(count).map((month) => {
    const length = new Date(Date.UTC(2025, month + 1, 0)).getUTCDate();
    const dates = range(length).map((day) => new Date(Date.UTC(2025, month, day + 1)));
    return roster(say(dates[0]!, { month: "long", year: "numeric" }), dates, month + 1);
  });

/** From Monday 23 December 2024. */
export const weeks = (count: number): Roster[] =>
  range(count).map((week) => {
    const dates = range(7).map((day) => new Date(Date.UTC(2024, 11, 23 + 7 * week + day)));
    return roster(`Week ${week + 1}`, dates, week + 1);
  });

export const heading = ({ dates }: Roster) => [
  "Name",
  ...dates.map((date) => `${weekday(date)} ${date.getUTCDate()}`),
];
export const people = ({ names, lines }: Roster) => lines.map((line, at) => [names[at]!, ...line]);
export const plain = (each: Roster): Cells => [[each.title], heading(each), ...people(each), []];

export const csv = (cells: Cells) =>
  cells
    .map(
      (line) => `${line.map((cell) => (/[,"\n]/.test(`${cell}`) ? `"${cell}"` : cell)).join()}\n`,
    )
    .join("");

/** As a spreadsheet saves them, with every row as long as the longest. */
export function padded(cells: Cells): Cells {
  const width = Math.max(...cells.map(({ length }) => length));
  return cells.map((line) => range(width).map((column) => line[column] ?? ""));
}

/** A double round robin by the circle method: round, home, away. */
export function season(teams: string[]): [number, string, string][] {
  const rounds = teams.length - 1;
  const first = range(rounds).flatMap((round) =>
    range(teams.length / 2).map((at): [number, string, string] => [
      round + 1,
      teams[(round + at) % rounds]!,
      teams[at === 0 ? rounds : (round + rounds - at) % rounds]!,
    ]),
  );
  return [
    ...first,
    ...first.map(([round, home, away]): [number, string, string] => [round + rounds, away, home]),
  ];
}
