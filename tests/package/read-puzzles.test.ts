import fc from "fast-check";
import { ReadError, readExamples, readRows, type ReadOptions, type SavedModel } from "ruleseer";
import { describe, expect, test } from "vitest";
import writeXlsx from "write-excel-file/node";
import { beside, cellsOf, grid } from "../support/puzzles.js";
import { failure } from "../support/reading.js";

const islands = [
  {
    shape: [4, 4],
    clues: "2 . . 1 / . . . . / . . . . / 3 . . .",
    answer: ". . # . / # # # # / # . . # / . . # #",
  },
  {
    shape: [3, 5],
    clues: ". . . . 2 / . 1 . . . / . . . . .",
    answer: "# # # # . / # . # # . / # # # # #",
  },
];
const islandExamples = islands.map(({ shape, clues, answer }) => ({
  shape,
  given: { clue: { cells: cellsOf(clues) } },
  values: cellsOf(answer, "-"),
  valid: true,
}));

type Write = (clues: string, answer: string, size: string, number: number) => string;
const below: Write = (clues, answer) => `${clues}\n\n${answer}\n`;
const file = (write: Write, puzzles = islands) =>
  puzzles
    .map(({ shape, clues, answer }, index) =>
      write(grid(clues), grid(answer), shape.join(" "), index + 1),
    )
    .join("\n");
const spelt = (text: string) => text.replaceAll(" ", "");
const examplesOf = async (text: string, options?: ReadOptions) =>
  (await readExamples(text, options)).examples;

/** All that the reader looks at of a model which stands on no board. */
const needing = (
  needs: SavedModel["needs"],
  seen: (string | number)[] = ["-", "#"],
): { model: SavedModel } => ({
  model: { format: "ruleseer-model", version: 2, shape: [4, 4], seen, needs, rules: [] },
});

describe("puzzles of several sizes with their solutions", () => {
  // prettier-ignore
  const layouts: [string, Write][] = [
    ["one after the other", below],
    ["under headers", (clues, answer, size) => `${size}\n${clues}\n\n${size}\n${answer}\n`],
    ["under headers, with no gap", (clues, answer, size) => `${size}\n${clues}\n${size}\n${answer}`],
    ["under one header", (clues, answer, size) => `${size.replace(" ", "x")}\n${clues}\n${answer}`],
    ["under a header with the width first", (clues, answer, size) => `${size.split(" ").reverse().join(" ")}\n\n${clues}\n\n${answer}\n`],
    ["under captions", (clues, answer, _, number) => `Puzzle ${number}\n${clues}\nSolution:\n${answer}`],
    ["under titles and numbers", (clues, answer, _, number) => `# from the Sunday paper, page 4\n${number}.\n${clues}\n\n${answer}\n`],
    ["between drawn lines", (clues, answer) => `${clues}\n----------\n${answer}\n==========`],
    ["with dashes for dots", (clues, answer) => `${clues}\n\n${answer}\n`.replaceAll(".", "-")],
    ["with underscores", (clues, answer) => `${clues.replaceAll(".", "_")}\n\n${answer}\n`],
    ["with no spaces", (clues, answer) => spelt(`${clues}\n\n${answer}\n`)],
    ["with no spaces, and dashes", (clues, answer) => `Islands\n${spelt(`${clues}\n\n${answer}\n`).replaceAll(".", "-")}`],
    ["with the clues copied", (clues, answer) => `${clues}\n\n${[...answer].map((mark, at) => (/\d/.test(clues[at]!) ? clues[at] : mark)).join("")}\n`],
    ["side by side", (clues, answer) => `${beside([clues, answer])}\n`],
    ["side by side, with a bar", (clues, answer) => `Puzzle    Answer\n${beside([clues, answer], " | ")}\n`],
    ["side by side, with a tab", (clues, answer) => `${beside([clues, answer], "\t")}\n`],
    ["side by side, with arrows", (clues, answer) => `${beside([clues, answer], " -> ")}\n`],
    ["side by side, with no spaces", (clues, answer) => `${beside([spelt(clues), spelt(answer)], " ")}\n`],
    ["side by side, under headers", (clues, answer, size) => beside([`${size}\n${clues}`, `${size}\n${answer}`])],
    ["as CSV", (clues, answer, size) => `${size}\n${clues}\n\n${answer}\n`.replaceAll(" ", ",")],
    ["as CSV, side by side", (clues, answer) => `${beside([clues, answer], "  ").replaceAll(" ", ";")}\n;;;`],
  ];

  test.each(layouts)("%s", async (_, write) => {
    expect(await examplesOf(file(write))).toEqual(islandExamples);
    expect(await examplesOf(file(write).replaceAll("\n", "\r\n"), { allValid: true })).toEqual(
      islandExamples,
    );
    expect(await examplesOf(file(write, islands.slice(1)))).toEqual(islandExamples.slice(1));
    expect(await readRows(file(write), needing({ clue: "cells" }))).toMatchObject({
      rows: islandExamples.map(({ values }) => values),
      boards: islandExamples.map(({ shape, given }) => ({ shape, given })),
    });
  });

  test("in a workbook", async () => {
    const lines = file((clues, answer) => `${beside([clues, answer], "  ")}\n`).split("\n");
    const cells = lines.map((line) =>
      ["", ...line.split(" ")].map((value) => (value ? { value } : null)),
    );
    expect((await readExamples(await writeXlsx(cells).toBuffer())).examples).toEqual(
      islandExamples,
    );
  });

  test("the reading says what was found", async () => {
    const { reading } = await readExamples(file(below), { locale: "fr" });
    expect(reading).toMatchObject({
      layout: "puzzles",
      parts: ["cells", "solution"],
      rows: [1, 11],
    });
    expect(reading.notes[0]).toBe(
      "Il y a 2 problèmes de 4×4, 3×5 cases, avec un bloc de cases, une solution.",
    );
  });
});

const latin = "1 2 3 4 / 3 4 1 2 / 2 1 4 3 / 4 3 2 1";
const started = "1 . . 4 / . . 1 . / . 1 . . / 4 . . .";

describe("clues that are values too", () => {
  const expected = [
    {
      shape: [4, 4],
      given: { clue: { cells: cellsOf(started) } },
      values: cellsOf(latin),
      valid: true,
    },
  ];
  const boxed = (rows: string) =>
    grid(rows)
      .replace(/^(. .) /gm, "$1 | ")
      .replace(/^.*\n.*\n/, "$&----+----\n");

  test.each([
    ["dots", `${grid(started)}\n\n${grid(latin)}`],
    ["zeros", spelt(`${grid(started).replaceAll(".", "0")}\n\n${grid(latin)}`)],
    ["empty cells", `${grid(started).replaceAll(".", "")}\n\n${grid(latin)}`.replaceAll(" ", ",")],
    ["boxes", `${boxed(started)}\n\n${boxed(latin)}`],
    ["boxes side by side", beside([boxed(started), boxed(latin)])],
  ])("with %s", async (_, text) => {
    expect(await examplesOf(text)).toEqual(expected);
  });

  test("as two strings on a line", async () => {
    const answer = "123456456123231564564231312645645312";
    const clues = answer.replace(/(.)../g, "$100");
    const [example, other] = await examplesOf(
      `quizzes,solutions\n${clues},${answer}\n${clues},${answer}`,
    );
    expect(example).toEqual(other);
    expect(example).toMatchObject({
      shape: [6, 6],
      given: { clue: { cells: [...clues].map((digit) => Number(digit) || null) } },
      values: [...answer].map(Number),
    });
    const { write } = await readRows(clues, needing({ clue: "cells" }, [1, 2]));
    expect(write?.([example!.values])).toBe(`${clues} ${answer}\n`);
  });
});

test.each([
  ["\\ 4\\ 3\\ / \\3 . . / \\4 . .", "# # # / # 1 2 / # 3 1".replaceAll("#", ".")],
  ["#  4\\-  3\\- / -\\3  _  _ / -\\4  _  _", "# 4\\- 3\\- / -\\3 1 2 / -\\4 3 1"],
  ["- 4, 3, / ,3 0 0 / ,4 0 0", "- - - / - 1 2 / - 3 1"],
  ["# 4\\0 3\\0 / 0\\3 . . / 0\\4 . .", "# # # / # 1 2 / # 3 1"],
])("divided cells: %s", async (clues, answer) => {
  expect(await examplesOf(`${grid(clues)}\n\n${grid(answer)}`)).toEqual([
    {
      shape: [3, 3],
      given: {
        down: { cells: cellsOf(". 4 3 / . . . / . . .") },
        across: { cells: cellsOf(". . . / 3 . . / 4 . .") },
        wall: { cells: cellsOf("wall wall wall / wall . . / wall . .") },
      },
      values: cellsOf("- - - / - 1 2 / - 3 1"),
      valid: true,
    },
  ]);
});

describe("clues in margins", () => {
  const towers = "1 2 3 / 2 3 1 / 3 1 2";
  const given = {
    top: { columns: [3, 2, 1] },
    bottom: { columns: [1, null, 2] },
    left: { rows: [3, null, 1] },
    right: { rows: [1, 2, 2] },
  };
  const open = grid("  3 2 1 / 3 . . . 1 / . . . . 2 / 1 . . . 2 /   1 . 2");
  const filled = grid("  3 2 1 / 3 1 2 3 1 / . 2 3 1 2 / 1 3 1 2 2 /   1 . 2");
  const cornered = (text: string) => text.replace(/^ {2}(.*)/gm, ". $1 .");

  test.each([
    ["round the puzzle", `${open}\n\n${grid(towers)}`],
    ["with corners", `3 3\n${cornered(open)}\n\n${grid(towers)}`],
    ["round both", `${cornered(open)}\n\n${cornered(filled)}`],
    ["round the solution alone", filled],
    ["beside the solution", beside([open, `\n${grid(towers)}`])],
    ["round both, side by side", beside([open, filled])],
    [
      "listed",
      grid(`3 3 / 3 2 1 / 1 . 2 / 3 . 1 / 1 2 2 / . . . / . . . / . . . / 3 3 / ${towers}`),
    ],
  ])("on four sides, %s", async (_, text) => {
    const expected = { shape: [3, 3], given, values: cellsOf(towers), valid: true };
    expect(await examplesOf(`${text}\n\n${text}`)).toEqual([expected, expected]);
  });

  const shaded = "x . x . / . x . . / x x . x";
  const [columns, rows] = [{ columns: [4, 5, 1, 3] }, { rows: [4, 2, 7] }];

  test.each([
    [`  4 5 1 3 / 4 . . . . / 2 . . . . / 7 . . . . /  / ${shaded}`, { top: columns, left: rows }],
    [`. 4 5 1 3 / 4 . . . . / 2 . . . . / 7 . . . . /  / ${shaded}`, { top: columns, left: rows }],
    [
      "x . x . | 4 / . x . . | 2 / x x . x | 7 / --------+ / 4 5 1 3",
      { bottom: columns, right: rows },
    ],
    [`3 4 / 4 5 1 3 / 4 2 7 /  / ${shaded}`, { top: columns, left: rows }],
  ])("on two sides: %s", async (text, given) => {
    expect(await examplesOf(grid(text))).toEqual([
      { shape: [3, 4], given, values: cellsOf(shaded, "-"), valid: true },
    ]);
  });

  test("are solved in place", async () => {
    const needs = needing({ top: "columns", left: "rows" }, [1, 2, 3]);
    const { rows, boards, write } = await readRows(open.replace("3 . .", "3 . 2"), needs);
    expect({ rows, boards }).toEqual({
      rows: [cellsOf(". 2 . / . . . / . . .")],
      boards: [{ shape: [3, 3], given }],
    });
    expect(write?.([cellsOf(towers)])).toBe(`${filled}\n`);
  });
});

const stars = ". * . . / . . . * / * . . . / . . * .";
const regions = "A A B B / C A B B / C C D D / C D D D";
const corners = ". 1 . . / . . 2 . / 1 3 . . / . . . 0";
const creek = "x . . / . x x / x x .";

test("a block of regions, and a number in the header", async () => {
  const given = { region: { regions: cellsOf(regions) }, number: 1 };
  const expected = [{ shape: [4, 4], given, values: cellsOf(stars, "-"), valid: true }];
  expect(await examplesOf(`4 4 1\n${beside([grid(regions), grid(stars)])}`)).toEqual(expected);
  expect(await examplesOf(`4x4 1\n${spelt(`${grid(regions)}\n\n${grid(stars)}`)}`)).toEqual(
    expected,
  );
});

test("clues, regions and a solution", async () => {
  const [example] = await examplesOf(beside([started, regions, latin].map(grid)));
  expect(example?.given).toEqual({
    clue: { cells: cellsOf(started) },
    region: { regions: cellsOf(regions) },
  });
});

test("a block one larger each way holds corners", async () => {
  const given = { clue: { corners: cellsOf(corners) } };
  const expected = [{ shape: [3, 3], given, values: cellsOf(creek, "-"), valid: true }];
  expect(await examplesOf(`${grid(corners)}\n\n${grid(creek)}`)).toEqual(expected);
  expect(await examplesOf(beside([corners, creek].map(grid)))).toEqual(expected);
});

test("solved grids of several sizes", async () => {
  const small = "1 2 3 / 2 3 1 / 3 1 2";
  expect(await examplesOf([latin, latin, small, small].map(grid).join("\n\n"))).toEqual(
    [latin, latin, small, small].map((rows) => ({
      shape: rows === small ? [3, 3] : [4, 4],
      values: cellsOf(rows),
      valid: true,
    })),
  );
});

describe("puzzles to solve", () => {
  test("get their solutions below them, and then read back", async () => {
    const write: Write = (clues, _, size, number) => `Puzzle ${number}\n${size}\n${clues}\n`;
    const data = await readRows(file(write), needing({ size: "cells" }));
    expect(data.rows.flat()).toEqual(Array(31).fill(null));
    expect(data.boards?.[1]).toEqual({
      shape: [3, 5],
      given: { size: islandExamples[1]!.given.clue },
    });
    const solved = data.write!(islandExamples.map(({ values }) => values));
    expect(solved).toBe(file((...parts) => `${write(...parts)}\n${parts[2]}\n${parts[1]}\n`));
    expect(await examplesOf(solved)).toEqual(islandExamples);
    expect(data.write!([null, islandExamples[1]!.values])).toContain(
      "3 . . .\n# no solution\n\nPuzzle 2",
    );
  });

  test.each([
    ["cells", started, { cells: cellsOf(started) }, [4, 4]],
    ["cells", started.replaceAll(".", "0"), { cells: cellsOf(started) }, [4, 4]],
    ["corners", corners, { corners: cellsOf(corners) }, [3, 3]],
    ["regions", regions, { regions: cellsOf(regions) }, [4, 4]],
  ] as const)("the model says that %s are in %s", async (kind, rows, hint, shape) => {
    const { boards } = await readRows(`${grid(rows)}\n\n${grid(rows)}`, needing({ hint: kind }));
    expect(boards).toEqual(Array(2).fill({ shape, given: { hint } }));
  });

  test("with no givens, the blanks are filled in place", async () => {
    const text = `Monday\n${grid(started).replaceAll(" ", ";").replaceAll(".", "")}\n`;
    const { rows, boards, write } = await readRows(text, needing({}, [1, 2, 3, 4]));
    expect({ rows, boards }).toEqual({ rows: [cellsOf(started)], boards: [{ shape: [4, 4] }] });
    expect(write?.([cellsOf(latin)])).toBe(`Monday\n${grid(latin).replaceAll(" ", ";")}\n`);
  });

  test.each([
    ["bare", "E,-,L\n,L,-\nL,E,E"],
    ["with headings", ",Mon,Tue,Wed\nAnn,E,-,L\nBob,,L,-\nCyd,L,E,E"],
  ])("a roster of a new size, %s, keeps its days off apart from its blanks", async (_, text) => {
    expect(await readRows(text, needing({}, ["E", "L", "-"]))).toMatchObject({
      rows: [cellsOf("E - L / . L - / L E E")],
      boards: [{ shape: [3, 3] }],
    });
  });

  test("an empty row of a sheet does not make two puzzles of one", async () => {
    const text = grid("2,,,1 / ,,, / ,1,, / 3,,,2");
    await expect(readRows(text, needing({ clue: "cells" }))).rejects.toMatchObject({
      code: "unreadable-file",
      row: 1,
    });
  });
});

describe("doubt", () => {
  const readings = async (text: string, options?: ReadOptions) => {
    const { code, choices } = await failure(text, options);
    const all = choices.map((choice) => readExamples(text, { ...options, ...choice.options }));
    return {
      code,
      read: (await Promise.all(all)).map(({ reading }) => reading.parts ?? reading.layout),
    };
  };

  test("blocks of one size that are all valid could be examples", async () => {
    expect(await readings(`${grid(started)}\n\n${grid(latin)}`, { allValid: true })).toEqual({
      code: "ambiguous-file",
      read: [["cells", "solution"], "grids"],
    });
  });

  test("two weeks with different days off are no puzzle", async () => {
    const weeks = ["E - L - / - L E E / L E - L", "- E L L / E - E L / L L E -"];
    const read = await examplesOf(weeks.map(grid).join("\n\n"), { allValid: true });
    expect(read).toEqual(weeks.map((week) => ({ values: cellsOf(week), valid: true })));
  });

  test("full margins with a blank corner could be corners", async () => {
    expect(await readings(grid(`. 1 2 1 / 1 . 2 . / 2 3 . . / 1 . . 0 /  / ${creek}`))).toEqual({
      code: "ambiguous-file",
      read: [
        ["top", "left", "cells", "solution"],
        ["corners", "solution"],
      ],
    });
  });

  test("grids of several shapes could be a slip", async () => {
    expect(await readings(`${grid(stars)}\n\n${grid(creek)}`, { allValid: true })).toEqual({
      code: "ragged-rows",
      read: [["solution"]],
    });
  });

  test("parts are taken as they are said to be", async () => {
    const [example] = await examplesOf([latin, started, stars].map(grid).join("\n\n"), {
      parts: ["solution", "cells", "cells"],
    });
    expect(example).toMatchObject({
      values: cellsOf(latin),
      given: { clue: { cells: cellsOf(started) }, clue2: { cells: cellsOf(stars) } },
    });
  });
});

describe.each(["en", "fr"] as const)("faults, in %s", (locale) => {
  const whole = file(below, [...islands, ...islands]);
  const without = (from: number, count: number) =>
    whole
      .split("\n")
      .toSpliced(from - 1, count)
      .join("\n");

  test.each([
    ["a cell is missing", whole.replace(". 1 . . .", ". 1 . ."), "ragged-rows", 12],
    ["a row is missing", without(16, 1), "ragged-rows", 15],
    ["the last solution is missing", without(33, 4), "ragged-rows", 29],
    [
      "an earlier solution is missing",
      `${without(33, 4)}\n\n${file(below, islands.slice(1))}`,
      "ambiguous-file",
      29,
    ],
    ["a formula failed", whole.replace("3 . . .", "#REF! . . ."), "unreadable-file", 4],
    ["a header is wrong", `4 5\n${whole}`, "ragged-rows", 2],
    ["a puzzle is called invalid", `${whole}\nPuzzle 5: invalid\n${whole}`, "unreadable-file", 37],
  ])("%s", async (_, text, code, row) => {
    const error = await failure(text, { locale, layout: "puzzles" });
    expect(error).toMatchObject({ code, row });
    expect(error.message).toMatch(locale === "en" ? `Row ${row}:` : `Ligne ${row} :`);
  });
});

test.each([[["top"]], [["cells"]], [["clues", "solution"]]])(
  "the parts %j are refused",
  async (parts) => {
    expect(await failure("1", { parts } as ReadOptions)).toMatchObject({ code: "invalid-option" });
  },
);

test("any blocks give boards that fit their rows, or a coded error", async () => {
  const cell = fc.constantFrom(".", ".", ".", "1", "2", "0", "x", "#", "4\\3", "", " ", "|");
  const block = fc
    .tuple(fc.nat(5), fc.nat(5), fc.constantFrom(" ", ",", ""))
    .chain(([height, width, glue]) =>
      fc
        .array(fc.array(cell, { minLength: width, maxLength: width }), {
          minLength: height,
          maxLength: height,
        })
        .map((rows) => rows.map((row) => row.join(glue)).join("\n")),
    );
  const text = fc.array(fc.oneof(block, fc.constantFrom("", "2 2", "3 3 1", "Puzzle")), {
    maxLength: 8,
  });
  const needs = fc.constantFrom<SavedModel["needs"]>(
    {},
    { a: "cells" },
    { a: "corners" },
    { a: "rows" },
  );
  const property = fc.asyncProperty(text, needs, async (blocks, needed) => {
    const data = await readRows(blocks.join("\n"), needing(needed)).catch((error: unknown) => {
      expect(error).toBeInstanceOf(ReadError);
      expect(String(error)).not.toMatch(/undefined|NaN|Row 0/);
    });
    if (!data) return;
    expect(data.rows.map(({ length }) => length)).toEqual(
      data.boards!.map(({ shape }) => shape![0]! * shape![1]!),
    );
    expect(data.write?.(data.rows.map((row) => row.map(() => "#"))) ?? "").not.toMatch(/undefined/);
  });
  await fc.assert(property, { seed: 1, numRuns: 2000 });
});
