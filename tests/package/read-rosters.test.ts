import fc from "fast-check";
import {
  buildModel,
  joinExamples,
  ReadError,
  readExamples,
  readRows,
  readSheets,
  type Dataset,
  type ReadOptions,
} from "ruleseer";
import { describe, expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { range } from "../support/problems.js";
import { failure } from "../support/reading.js";
import {
  csv,
  grades,
  heading,
  iso,
  months,
  padded,
  people,
  plain,
  say,
  season,
  staff,
  weekday,
  weeks,
  type Cells,
  type Roster,
} from "../support/rosters.js";
import { seededRandom } from "../support/sudoku.js";

const allValid = true;
const read = (cells: Cells, options?: ReadOptions) =>
  readExamples(csv(cells), { allValid, ...options });
const whole = ({ examples, shape, given }: Dataset) =>
  examples.map((example) => ({
    shape: example.shape ?? shape,
    given: example.given ?? given,
    values: example.values,
  }));
const expected = (rosters: Roster[], others = {}) =>
  rosters.map(({ names, dates, lines }) => ({
    shape: [names.length, dates.length],
    given: { name: { rows: names }, weekday: { columns: dates.map(weekday) }, ...others },
    values: lines.flat(),
  }));

type Draw = (roster: Roster, index: number) => Cells;
const headed =
  (name: (date: Date) => string | number): Draw =>
  (each) => [[each.title], ["", ...each.dates.map(name)], ...people(each), []];
const days = ({ dates }: Roster) => dates.map((date) => date.getUTCDate());
const counts = ({ lines, dates }: Roster, shift: string) =>
  dates.map((_, day) => lines.filter((line) => line[day] === shift).length);
const worked = (line: string[], shift: string) => line.filter((each) => each === shift).length;
const transposed = (cells: Cells) =>
  cells[0]!.map((_, column) => cells.map((line) => line[column] ?? ""));
const key = [
  ["Key"],
  ["E", "Early", "07:00-15:00"],
  ["L", "Late", "13:00-21:00"],
  ["N", "Night", "21:00-07:00"],
  ["off", "Rest day"],
];
const graded = { grade: { rows: grades } };

// prettier-ignore
const layouts: [name: string, draw: Draw, givens?: object][] = [
  ["a caption and a heading", plain],
  ["no gap", (each) => plain(each).slice(0, -1)],
  ["no gap and no caption", (each) => plain(each).slice(1, -1)],
  ["dates with the day first", headed((date) => say(date, {}))],
  ["dates with the month first", headed((date) => say(date, { year: "2-digit", month: "numeric", day: "numeric" }, "en-US"))],
  ["ISO dates", headed(iso)],
  ["serial numbers", headed((date) => +date / 86_400_000 + 25_569)],
  ["long dates", headed((date) => say(date, { dateStyle: "full" }))],
  ["French days", headed((date) => say(date, { weekday: "short", day: "numeric" }, "fr"))],
  ["German days", headed((date) => say(date, { weekday: "short", day: "2-digit", month: "2-digit" }, "de"))],
  ["initials", headed((date) => weekday(date)[0]!)],
  ["French initials", headed((date) => say(date, { weekday: "narrow" }, "fr"))],
  ["a line break in each heading", headed((date) => `${weekday(date)}\n${date.getUTCDate()}`)],
  ["the year only in the caption", (each) => [[`From ${say(each.dates[0]!, { dateStyle: "long" })}`], ...headed((date) => say(date, { day: "numeric", month: "short" }, "en-US"))(each, 0).slice(1)]],
  ["numbers under a dated caption", (each) => [[`W/C ${say(each.dates[0]!, {})}`], ["Name", ...days(each)], ...people(each), []]],
  ["weekdays above numbers", (each) => [["", ...each.dates.map(weekday)], ["Name", ...days(each)], ...people(each), []]],
  ["numbers above initials", (each) => [[each.title, ...days(each)], ["", ...each.dates.map((date) => weekday(date)[0]!)], ...people(each)]],
  ["dates above weekdays", (each) => [["Date", ...each.dates.map(iso)], ["Day", ...each.dates.map(weekday)], ...people(each), []]],
  ["several captions, and a gap under them", (each) => [["Ward 7 rota"], ["Period:", each.title], ["From", iso(each.dates[0]!), "to", iso(each.dates.at(-1)!)], [], ...plain(each).slice(1), []]],
  ["a date in the corner", (each) => [[iso(each.dates[0]!), ...each.dates.map(iso)], ...people(each), []]],
  ["a margin", (each) => plain(each).map((line) => ["", "", ...line])],
  ["a key under each", (each) => [...plain(each), ...key, []]],
  ["a key with no gap", (each) => [...plain(each).slice(0, -1), ...key.slice(1)]],
  ["a key on one line", (each) => [...plain(each).slice(0, -1), ["E = Early", "L = Late", "N = Night"], ["Key:", "E", "Early", "L", "Late"], []]],
  ["a key with the codes last", (each) => [...plain(each).slice(0, -1), ["Early", "E"], ["Late", "L"], ["Shift codes", "E", "L", "N"], []]],
  ["a key in words", (each) => [...plain(each).slice(0, -1), ["E: early"], ["L - late"], []]],
  ["a caption with no number, and no gap", (each) => [["Cardiology"], ...plain(each).slice(1, -1)]],
  ["dates in the caption, and no gap", (each) => [[each.title, "", "From", iso(each.dates[0]!), "To", iso(each.dates.at(-1)!)], ...plain(each).slice(1, -1)]],
  ["the demand above the people", (each) => [heading(each), ...["Earlies", "Lates", "Nights"].map((name) => [name, ...each.dates.map(() => 2)]), ...people(each), []]],
  ["other rows about each day", (each) => [heading(each), ["Events", "", "Audit"], ...people(each), ["In charge", ...each.dates.map((_, day) => staff[day % 2]!)], []]],
  ["groups in capitals", (each) => [heading(each), ["MIDWIVES"], ...people(each).slice(0, 2), ["PORTERS"], ...people(each).slice(2), []]],
  ["first names and surnames", (each) => [["First name", "Surname", ...heading(each).slice(1)], ...people(each).map(([name = "", ...line]) => [...name.split(" "), ...line]), []]],
  ["a day with a name", (each) => plain(each).with(1, heading(each).with(3, "Xmas"))],
  ["a key under the grades", (each) => [["Grade", ...heading(each)], ...people(each).map((line, at) => [grades[at]!, ...line]), [], ...key.slice(each.dates.length % 2).map((line) => line.slice(0, 2)), []], graded],
  ["a key at the side", (each) => plain(each).map((line, at) => (at > 0 && at < 6 ? [...line, "", ...key[at - 1]!] : line))],
  ["notes at the foot", (each) => [...plain(each), ["Swaps must be agreed with the ward manager"], ["Bleep", 4417], ["Sister in charge", "A. Brown"], []]],
  ["cover under each day", (each) => [...plain(each).slice(0, -1), ["Early", ...counts(each, "E")], ["N", ...counts(each, "N")], ["", ...counts(each, "L")], []]],
  ["totals beside each person", (each) => [[...heading(each), "Hours", "E", "L", "N", "Notes"], ...people(each).map((line, at) => [...line, 7.5 * worked(line, "E"), ...["E", "L", "N"].map((shift) => worked(line, shift)), at === 2 ? "swap" : ""]), []]],
  ["a summary under each", (each) => [...plain(each), ["Name", "E", "L"], ...people(each).map((line) => [line[0]!, worked(line, "E"), worked(line, "L")]), []]],
  ["spacer rows", (each) => [[each.title], heading(each), [], ...people(each).flatMap((line, at) => (at % 2 ? [line, []] : [line])), []]],
  ["groups of people", (each) => [heading(each), ["Registered"], ...people(each).slice(0, 3), [], ["Care assistants"], ...people(each).slice(3), []]],
  ["a spacer after each Sunday", (each) => plain(each).map((line) => line.flatMap((cell, at) => (each.dates[at - 1]?.getUTCDay() === 0 ? [cell, ""] : [cell])))],
  ["a number and a staff number", (each) => [["#", "Staff no", ...heading(each)], ...people(each).map((line, at) => [at + 1, `S${400 + at}`, ...line]), []]],
  ["a grade after the name", (each) => [["Name", "Grade", ...heading(each).slice(1)], ...people(each).map(([name = "", ...line], at) => [name, grades[at]!, ...line]), []], graded],
  ["a grade before the name, written once", (each) => [["Grade", ...heading(each)], ...people(each).map((line, at) => [grades[at] === grades[at - 1] ? "" : grades[at]!, ...line]), []], graded],
  ["a grade at the end", (each) => [[...heading(each), "Grade"], ...people(each).map((line, at) => [...line, grades[at]!]), []], graded],
  ["days down the side", (each) => [[each.title], ...transposed([heading(each), ...people(each)]), []]],
  ["dates and weekdays down the side", (each) => [...transposed([["Date", ...each.dates.map(iso)], ["Day", ...each.dates.map(weekday)], ...people(each)]), []]],
  ["a name respelt once", (each, at) => plain({ ...each, names: staff.map((name) => (at === 1 ? name.replace("Carter", "Cater").replace("Dev Patel", "dev  patel") : at === 2 ? name.replace("é", "e").replace("Alice", "A.") : name)) })],
];

describe.each([
  ["months", months(4)],
  ["weeks", weeks(4)],
])("%s", (_, rosters) => {
  test("with any shifts that are initials of days", async () => {
    const random = seededRandom(1);
    const shift = () => ["M", "S", "D", "L", "J"][random(5)]!;
    const many = range(40)
      .flatMap(() => rosters)
      .map((each) => ({ ...each, lines: each.lines.map((line) => line.map(shift)) }));
    expect(whole(await read(many.flatMap(headed((date) => weekday(date)[0]!))))).toEqual(
      expected(many),
    );
  });

  test.each(layouts)("with %s", async (_, draw, givens) => {
    const cells = rosters.flatMap(draw);
    expect(whole(await read(cells))).toEqual(expected(rosters, givens));
    expect(whole(await read(padded(cells)))).toEqual(expected(rosters, givens));
    expect(whole(await read(draw(rosters[0]!, 0)))).toEqual(expected(rosters.slice(0, 1), givens));
  });

  test.each(layouts)("with %s, begun, are filled where they are", async (_, draw) => {
    const begun = rosters.map((each) => ({
      ...each,
      lines: each.lines.map((line, at) =>
        line.map((shift, day) => (day < 3 && at !== 4 ? shift : "")),
      ),
    }));
    // Totals are not worked out again.
    const cells = padded(begun.flatMap(draw));
    const { rows, write } = await readRows(csv(cells));
    expect(rows).toEqual(begun.map(({ lines }) => lines.flat().map((shift) => shift || null)));
    const solutions = rosters.map(({ lines }) => lines.flat());
    const text = write!(solutions);
    expect((await readRows(text)).rows).toEqual(solutions);
    const [{ cells: written = [] } = {}] = await readSheets(text);
    expect(cells.map((line, row) => line.map((cell, at) => cell && written[row]![at]))).toEqual(
      cells.map((line) => line.map((cell) => cell && `${cell}`)),
    );
  });

  test("on a sheet each, between a cover and a key", async () => {
    const sheets = rosters.map((each) => ({ sheet: each.title, data: plain(each).slice(1) }));
    const bytes = await writeWorkbook([
      { sheet: "About", data: [["Rosters of ward 7"]] },
      ...sheets,
      { sheet: "Key", data: key },
    ]).toBuffer();
    const data = await readExamples(bytes, { allValid });
    expect(whole(data)).toEqual(expected(rosters));
    expect(data.reading.sheets).toEqual(rosters.map(({ title }) => title));
    expect(data.reading.notes).toContain('Sheets left out: "About", "Key".');
  });

  test("side by side", async () => {
    const drawn = rosters.map((each) => padded(plain(each)));
    const data = await read(
      drawn[0]!.map((_, row) => drawn.flatMap((cells) => [...cells[row]!, ""])),
    );
    expect(whole(data)).toEqual(expected(rosters));
    expect(data.reading.headings?.map(({ title }) => title)).toEqual(
      rosters.map(({ title }) => title),
    );
  });

  test("in a file each, with their own spellings", async () => {
    const texts = rosters.map((each) => csv(plain(each)));
    texts[1] = texts[1]!.replaceAll("off", "OFF").replace("Emma Wood", "Wood Emma");
    const data = await joinExamples(
      await Promise.all(texts.map((text) => readExamples(text, { allValid }))),
    );
    expect(whole(data)).toEqual(expected(rosters));
    expect(data.notes).toEqual(['"Wood Emma" is read as "Emma Wood".', '"OFF" is read as "off".']);
  });
});

describe("weeks under one heading", () => {
  const rosters = weeks(4);
  const top = ["Name", ...rosters[0]!.dates.map(weekday)];
  // prettier-ignore
  test.each<[string, string[], Draw]>([
    ["nothing between", top, people],
    ["gaps", top, (each) => [...people(each), []]],
    ["captions", top, (each) => [[each.title], ...people(each)]],
    ["a column of weeks", ["Week", ...top], (each, at) => people(each).map((line) => [at + 1, ...line])],
    ["a date beside the first name", ["", ...top], (each) => people(each).map((line, at) => [at ? "" : iso(each.dates[0]!), ...line])],
  ])("with %s", async (_, top, draw) => {
    expect(whole(await read([top, ...rosters.flatMap(draw)]))).toEqual(expected(rosters));
  });
});

test("the reading has the layout, the captions and the dates", async () => {
  const [first, second] = weeks(2) as [Roster, Roster];
  const { reading } = await read([...headed(iso)(first, 0), ...headed(iso)(second, 1), ...key]);
  expect(reading.blocks[1]).toEqual({
    sheet: 0,
    rows: [11, 12, 13, 14, 15, 16],
    columns: [1, 2, 3, 4, 5, 6, 7],
    headingRows: [10],
    headingColumns: [0],
    captionRows: [9],
  });
  expect(reading.headings?.[1]).toEqual({
    title: "Week 2",
    rows: staff,
    columns: second.dates.map((date) => `${weekday(date)} ${iso(date)}`),
  });
  expect(reading.notes).toContain(
    'Left out: the rows that start with "Key", "E", "L", "N", "off".',
  );
});

test("a corrected layout is followed, and one that does not fit is refused", async () => {
  const [each] = weeks(1) as [Roster];
  const { blocks } = (await read(plain(each))).reading;
  const fewer = { ...each, names: staff.slice(1), lines: each.lines.slice(1) };
  expect(
    whole(await read(plain(each), { blocks: [{ ...blocks[0]!, rows: blocks[0]!.rows.slice(1) }] })),
  ).toEqual(expected([fewer]));
  expect(
    whole(
      await read(plain(each), {
        blocks: [{ rows: [2, 3, 4, 5, 6, 7], columns: [1, 2, 3, 4, 5, 6, 7] }],
      }),
    ),
  ).toEqual(expected([each]));
  for (const block of [
    { rows: [99], columns: [1] },
    { rows: [2], columns: [] },
    { rows: [2], columns: [1], headingRows: [2] },
  ])
    expect(await failure(csv(plain(each)), { allValid, blocks: [block] })).toMatchObject({
      code: "invalid-option",
    });
});

test("people come and go, and a newcomer with a like name is not a slip", async () => {
  const lists = [
    ["Jon", "Ann", "Bob"],
    ["Jon", "Ann", "Bob"],
    ["Bob", "Ann", "Jon", "Kim"],
    ["Jan", "Ann", "Bob"],
  ];
  const rosters = months(4).map((each, at) => ({
    ...each,
    names: lists[at]!,
    lines: each.lines.slice(0, lists[at]!.length),
  }));
  expect(whole(await read(rosters.flatMap(plain)))).toEqual(expected(rosters));
});

test("a model of one board takes its people in any order, a bare grid, or a row", async () => {
  const text = (lines: string) => `,Mon,Tue,Wed\n${lines}`;
  const { shape, given, variables } = await readExamples(text("Ann,1,2,1\nBob,2,1,2"), {
    allValid,
  });
  const model = await buildModel({ shape, given, variables, domain: [1, 2], rules: [] });
  const row = `${variables!.map(({ name }) => name).join()}\n1,1,1,2,2,`;
  for (const file of [text("Bob,2,2,\nAnn,1,1,1"), "1,1,1\n2,2,", row])
    expect((await readRows(file, { model })).rows).toEqual([[1, 1, 1, 2, 2, null]]);
});

test("shifts that spell weekdays are no heading", async () => {
  const [month] = months(1) as [Roster];
  const lines = ["S,S,S,S,repos,repos,M", "L,M,M,J,V,S,D", "S,S,M,repos,M,S,S"].map((line) =>
    line.split(","),
  );
  const { shape } = await readRows(csv(plain({ ...month, lines: [...lines, ...lines] })));
  expect(shape).toEqual([6, 31]);
});

test("a row that has slipped is refused", async () => {
  const cells = plain(weeks(1)[0]!);
  cells[3]!.splice(1, 0, "E");
  expect(await failure(csv(cells), { allValid })).toMatchObject({
    code: "ragged-rows",
    row: 4,
    column: 9,
  });
});

test("a line that is too long for one example is cut", async () => {
  const dates = weeks(52).flatMap((each) => each.dates);
  const lines = range(30).map((person) => [
    `Nurse ${person}`,
    ...dates.map((_, day) => "ELN"[(person + day) % 3]!),
  ]);
  const parts = whole(await read([["", ...dates.map(iso)], ...lines]));
  expect(parts.map(({ shape }) => shape)).toEqual(Array(13).fill([30, 28]));
});

test("a printed form has no 30 February", async () => {
  const rosters = months(3);
  const form = (each: Roster) => [
    [each.title],
    ["Name", ...range(31).map((day) => day + 1)],
    ...people(each),
    [],
  ];
  expect(whole(await read(rosters.flatMap(form)))).toEqual(expected(rosters));
});

test("shifts may be numbers or times, and a rare one is kept", async () => {
  for (const shifts of [
    { E: 1, L: 2, N: 3, off: 0 },
    { E: "7-15", L: "13-21", N: "21-7", off: "-" },
    { E: "07:00", L: "13:00", N: "21:00", off: "R" },
    { E: "M", L: "S", N: "D", off: "V" },
  ]) {
    const rosters = weeks(3).map((each) => ({
      ...each,
      lines: each.lines.map((line) => line.map((shift) => shifts[shift as "E"] as string)),
    }));
    rosters[1]!.lines[5]!.fill("Annual leave");
    expect(
      whole(
        await read(
          rosters.flatMap((each) => [...plain(each).slice(0, -1), ["Total", ...counts(each, "E")]]),
        ),
      ),
    ).toEqual(expected(rosters));
  }
});

test("a day may have parts", async () => {
  const { given, shape } = await readExamples(
    ",Mon,,Tue,,Wed,\n,am,pm,am,pm,am,pm\nAnn,A,B,B,A,A,A\nBob,B,A,A,B,B,B",
    { allValid },
  );
  expect(shape).toEqual([2, 6]);
  expect(given).toMatchObject({
    weekday: { columns: ["Mon", "Mon", "Tue", "Tue", "Wed", "Wed"] },
    slot: { columns: ["am", "pm", "am", "pm", "am", "pm"] },
  });
});

test("labels may stand in captions or in a column", async () => {
  const labels = [true, false, true];
  const word = (at: number) => (labels[at] ? "valid" : "invalid");
  const draws: Draw[] = [
    (each, at) => plain({ ...each, title: `${each.title}: ${word(at)}` }),
    (each, at) => [...plain(each).slice(0, -1), [word(at)], []],
    (each, at) => [
      [...heading(each), "Valid"],
      ...people(each).map((line) => [...line, word(at)]),
      [],
    ],
  ];
  for (const draw of draws) {
    const data = await readExamples(csv(months(3).flatMap(draw)));
    expect(whole(data)).toEqual(expected(months(3)));
    expect(data.examples.map(({ valid }) => valid)).toEqual(labels);
  }
});

describe("doubt", () => {
  const choices = async (cells: Cells) =>
    (await failure(csv(cells), { allValid })).choices.map(({ options }) => options);
  const [week] = weeks(1) as [Roster];

  test("empty cells may be days off", async () => {
    const cells = weeks(3)
      .flatMap(plain)
      .map((line) => line.map((cell) => (cell === "off" ? "" : cell)));
    expect(await choices(cells)).toEqual([{ empty: "off" }, { empty: null }]);
    expect(whole(await read(cells, { empty: "off" }))).toEqual(expected(weeks(3)));
    expect((await read(cells, { empty: null })).examples[0]!.values).toContain(null);
  });

  test("a frequent small letter may be another shift", async () => {
    const cells = weeks(3)
      .flatMap(plain)
      .map((line) => line.map((cell) => (cell === "L" ? "e" : cell)));
    expect(await choices(cells)).toEqual([{ mergeSpellings: true }, { mergeSpellings: false }]);
  });

  test("one block with no days may be a table, but several are not", async () => {
    const draw = (each: Roster) => [
      ["Name", ..."ABCDFGH".split("").map((room) => `Room ${room}`)],
      ...people(each),
      [],
    ];
    expect(await choices(draw(week))).toEqual([{ layout: "grids" }, { layout: "table" }]);
    expect((await read(draw(week), { layout: "grids" })).shape).toEqual([6, 7]);
    const fewer = { ...week, lines: week.lines.slice(1) };
    expect(whole(await read([week, fewer].flatMap(draw))).map(({ shape }) => shape)).toEqual([
      [6, 7],
      [5, 7],
    ]);
  });

  test("days down the side, with people in the cells, may date the rows of a table", async () => {
    const cells = [
      ["Date", "Early", "Late", "Night"],
      ...months(1)[0]!.dates.map((date, at) => [
        iso(date),
        ...range(3).map((shift) => staff[(at + shift) % 6]!),
      ]),
    ];
    expect(await choices(cells)).toEqual([{ layout: "grids" }, { layout: "table" }]);
    expect((await read(cells, { layout: "grids" })).shape).toEqual([31, 3]);
    expect((await read(cells, { layout: "table" })).examples).toHaveLength(31);
  });

  test("a sheet of hours is not more rosters", async () => {
    const hours = plain({
      ...week,
      lines: week.lines.map((line) => line.map((shift) => (shift === "off" ? "0" : "8"))),
    });
    const bytes = await writeWorkbook([
      { sheet: "Rota", data: plain(week) },
      { sheet: "Hours", data: hours },
    ]).toBuffer();
    expect((await failure(bytes, { allValid })).choices[0]?.options).toEqual({ sheet: "Rota" });
  });

  test("rows with labels or numbers of their own stay a table", async () => {
    const labelled = [
      [...heading(week), "valid"],
      ...people(week).map((line, at) => [...line, at % 2]),
    ];
    expect((await readExamples(csv(labelled))).examples).toHaveLength(6);
    const numbered = [
      ["Week", ...week.dates.map(weekday)],
      ...week.lines.map((line, at) => [`Week ${at + 1}`, ...line]),
    ];
    expect((await read(numbered)).examples).toHaveLength(6);
  });
});

test("any damaged roster gives boards that fit its rows, or a coded error", async () => {
  const [first, second] = weeks(2) as [Roster, Roster];
  const list = [
    ["Date", "Name", "Shift"],
    ...first.dates.flatMap((date) =>
      ["Ann", "Bob", "Cy"].map((name, at) => [iso(date), name, "ELN"[at]!]),
    ),
  ];
  const fixtures = [["Round", "Home", "Away"], ...season(["Aston", "Brook", "Cliff", "Dale"])];
  const drawn = layouts.map(([, draw]) => [...draw(first, 0), ...draw(second, 1)]);
  const sheet = fc.oneof(fc.constantFrom(...drawn), fc.constantFrom<Cells>(list, fixtures));
  const text = fc.constantFrom(
    "",
    "",
    "Mon",
    "Week 3",
    "Total",
    "valid",
    "E",
    "7",
    "#REF!",
    "Name",
    "31/02/2025",
    "__proto__",
  );
  const edits = fc.array(
    fc.tuple(fc.nat(20), fc.nat(9), fc.oneof(text, fc.constantFrom(0, 1, 2))),
    { maxLength: 12 },
  );
  const options = fc.record<ReadOptions>(
    {
      layout: fc.constantFrom("grids", "assignments", "matches"),
      empty: fc.constant("off"),
      shape: fc.constant([6, 7]),
      header: fc.boolean(),
    },
    { requiredKeys: [] },
  );
  const property = fc.asyncProperty(sheet, edits, options, async (intact, changes, given) => {
    const cells = structuredClone(intact);
    for (const [row, column, change] of changes) {
      if (change === 0) cells.splice(row, 1);
      else if (change === 1) cells[row]?.splice(column);
      else if (change === 2) cells.splice(row);
      else cells[row]?.splice(column, 1, change);
    }
    const refused = (error: unknown) => {
      expect(error, (error as Error).stack).toBeInstanceOf(ReadError);
      expect(String(error)).not.toMatch(/undefined|NaN/);
    };
    const data = await read(cells, given).catch(refused);
    for (const { shape, values } of data ? whole(data) : [])
      if (shape) expect(values).toHaveLength(shape.reduce((a, b) => a * b));
    const begun = await readRows(csv(cells), given).catch(refused);
    if (begun)
      expect(begun.write!(begun.rows.map((row) => row.map((value) => value ?? 1)))).not.toMatch(
        /undefined/,
      );
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});
