import { readExamples, readRows, type ReadOptions } from "ruleseer";
import { describe, expect, test } from "vitest";
import { failure } from "../support/reading.js";
import {
  csv,
  grades,
  iso,
  months,
  say,
  season,
  staff,
  weekday,
  weeks,
  type Cells,
  type Roster,
} from "../support/rosters.js";

const allValid = true;
const read = (cells: Cells, options?: ReadOptions) =>
  readExamples(csv(cells), { allValid, ...options });

describe("a row for each assignment", () => {
  type Draw = (of: {
    name: string;
    date: Date;
    shift: string;
    person: number;
    period: number;
  }) => Cells[number];
  const records = (rosters: Roster[], draw: Draw) =>
    rosters.flatMap(({ dates, lines }, period) =>
      dates.flatMap((date, day) =>
        staff.map((name, person) =>
          draw({ name, date, shift: lines[person]![day]!, person, period }),
        ),
      ),
    );
  const dated: Draw = ({ name, date, shift }) => [iso(date), name, shift];
  const top = ["Date", "Name", "Shift"];

  // prettier-ignore
  test.each<[string, Roster[], string[], Draw, object?]>([
    ["whole months", months(3), top, dated],
    ["a day on its first row only", months(2), top, ({ name, date, shift, person }) => [person ? "" : say(date, {}), name, shift]],
    ["weeks and weekdays", weeks(3), ["week", "day", "shift", "nurse"], ({ name, date, shift, period }) => [period + 1, weekday(date), shift, name]],
    ["a month and a day's number", months(2), ["Month", "Day", "Who", "Duty"], ({ name, date, shift }) => [say(date, { month: "long", year: "numeric" }), date.getUTCDate(), name, shift]],
    ["French headings", months(1), ["Nom", "Jour", "Poste"], ({ name, date, shift }) => [name, say(date, { dateStyle: "full" }, "fr"), shift]],
    ["an export's other columns", months(2), ["Staff ID", "Employee", "Grade", "Date", "Day", "Shift", "Hours", "Notes"], ({ name, date, shift, person }) => [700 + person, name, grades[person]!, say(date, {}, "en-US"), weekday(date), shift, shift === "off" ? 0 : 8, ""], { grade: { rows: grades } }],
    ["a name respelt once", months(1), top, ({ name, date, shift }) => [iso(date), date.getUTCDate() === 9 ? name.replace("Patel", "Pattel") : name, shift]],
  ])("with %s", async (_, rosters, titles, draw, others) => {
    const { examples, given } = await read([["Ward 7"], [], titles, ...records(rosters, draw)]);
    expect(examples.map((example) => [example.given ?? given, example.values])).toEqual(
      rosters.map(({ dates, lines }) => [{ name: { rows: staff }, weekday: { columns: dates.map(weekday) }, ...others }, lines.flat()]),
    );
  });

  test("under a caption for each week, between a title and a key", async () => {
    const week = (each: Roster) => [
      [each.title],
      ["Day", "Name", "Shift"],
      ...records([each], ({ name, date, shift }) => [weekday(date), name, shift]),
      [],
    ];
    const { examples } = await read([
      ["Ward 7", "Exported", "2025-02-01"],
      ...weeks(2).flatMap(week),
      ["Key"],
      ["E", "Early"],
    ]);
    expect(examples.map(({ values }) => values)).toEqual(weeks(2).map(({ lines }) => lines.flat()));
  });

  test("in any order", async () => {
    const { examples } = await read([
      top,
      ...records(weeks(1), dated).toSorted((a, b) =>
        `${a[1]}${a[2]}`.localeCompare(`${b[1]}${b[2]}`),
      ),
    ]);
    expect(examples.map(({ values }) => values)).toEqual([weeks(1)[0]!.lines.flat()]);
  });

  test("days off may be left out, and are added by no solution", async () => {
    const worked = records(weeks(1), dated)
      .filter((line) => line[2] !== "off")
      .toSorted((a, b) => `${a[1]}`.localeCompare(`${b[1]}`));
    const solution = weeks(1)[0]!.lines.flat();
    expect((await failure(csv([top, ...worked]), { allValid })).choices[0]?.options).toEqual({
      empty: "off",
    });
    expect((await read([top, ...worked], { empty: "off" })).examples[0]?.values).toEqual(solution);
    expect((await readRows(csv([top, ...worked.slice(0, -1)]))).write!([solution])).toBe(
      csv([top, ...worked]),
    );
  });

  test("headings that say nothing are put to the caller", async () => {
    const cells = [["Datum", "P", "Q"], ...records(weeks(1), dated)];
    const { choices } = await failure(csv(cells), { allValid });
    expect(choices.map(({ options }) => options)).toEqual([
      { pivot: ["P", "Datum", "Q"] },
      { layout: "table" },
    ]);
    expect((await read(cells, choices[0]!.options)).shape).toEqual([6, 7]);
  });

  test("two rows for one cell are both named, and a row for nobody is refused", async () => {
    const cells = [top, ...records(weeks(1), dated)];
    const { rows, reading } = await readRows(csv([...cells, ["2024-12-24", staff[1]!, "N"]]));
    const text = 'Rows 9 and 44 are both for "Ben Carter" and "2024-12-24".';
    expect(reading.clashes).toEqual([{ example: 0, cell: 8, rows: [9, 44], text }]);
    expect(rows[0]![8]).toBeNull();
    expect(await failure(csv([...cells, ["2024-12-24", "", "N"]]), { allValid })).toMatchObject({
      row: 44,
      column: 2,
    });
  });
});

describe("a row for each match", () => {
  const teams = ["Aston", "Brook", "Cliff 04", "Dale", "Eden", "Ford"];
  const matches = season(teams);
  const values = teams.flatMap((home) =>
    teams.map(
      (away) => matches.find((match) => match[1] === home && match[2] === away)?.[0] ?? "-",
    ),
  );
  type Draw = (match: [number, string, string], index: number) => Cells[number];

  // prettier-ignore
  test.each<[string[], Draw, string[]]>([
    [["round", "home", "away"], (match) => match, ["home", "away"]],
    [["Away", "Home", "Matchday"], ([round, home, away]) => [away, home, `Matchday ${round}`], ["home", "away"]],
    [["No", "Wk", "Date", "Home Team", "Home goals", "Away Team", "Score"], ([round, home, away], at) => [at + 1, round, `2025-03-${10 + round + (at % 2)}`, home, at % 4, away, `${at % 4}-1`], ["home team", "away team"]],
    [["Round", "Home", "Away"], ([round, ...pair], at) => [at % 3 ? "" : round, ...pair], ["home", "away"]],
    [["r", "a", "b"], (match) => match, ["a", "b"]],
    [[], (match) => match, ["home", "away"]],
  ])("under %j", async (titles, draw, [home = "", away = ""]) => {
    const { examples, shape, given } = await read([titles, ...matches.map(draw)]);
    expect({ shape, given, examples }).toEqual({ shape: [6, 6], given: { [home]: { rows: teams }, [away]: { columns: teams } }, examples: [{ values, valid: true }] });
  });

  test("each season is an example", async () => {
    const next = season(["Aston", "Brook", "Dale", "Eden"]);
    const top = ["Round", "Home", "Away"];
    for (const cells of [
      [
        ["Season", ...top],
        ...matches.map((match) => ["2023/24", ...match]),
        ...next.map((match) => ["2024/25", ...match]),
      ],
      [["2023/24"], top, ...matches, [], ["2024/25"], top, ...next],
    ]) {
      const { examples, reading } = await read(cells);
      expect(examples.map(({ shape }) => shape)).toEqual([
        [6, 6],
        [4, 4],
      ]);
      expect(reading.headings?.[1]?.title).toContain("2024/25");
    }
  });

  test("rounds are written as the others are", async () => {
    const draw = (known: number) =>
      csv([
        ["Round", "Home", "Away"],
        ...matches.map(([round, ...pair]) => [round > known ? "" : `R${round}`, ...pair]),
      ]);
    expect((await readRows(draw(2))).write!([values])).toBe(draw(10));
  });
});
