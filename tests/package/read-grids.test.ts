import { buildModel, readExamples, readRows } from "ruleseer";
import { describe, expect, test } from "vitest";
import { failure, labelsOf, valuesOf } from "../support/reading.js";
import { sudokuRules } from "../support/sudoku.js";

const good = ["1234", "3412", "2143", "4321"];
const bad = ["1134", "3412", "21.3", "4321"];
const cellsOf = (lines: string[]) => [...lines.join("")].map((cell) => Number(cell) || null);
const draw = (lines: string[], separator: string) =>
  lines.map((line) => [...line].join(separator)).join("\n");
const both = {
  shape: [4, 4],
  examples: [
    { values: cellsOf(good), valid: true },
    { values: cellsOf(bad), valid: false },
  ],
};

describe.each(["", " ", ",", "\t", ";"])("grids whose cells are separated by %j", (separator) => {
  const [first, second] = [draw(good, separator), draw(bad, separator)];
  const padding = separator.trim().repeat(3);
  const beside = (grid: string, label: string) =>
    grid.replace("\n", `${separator || " "}${label}\n`);

  test.each([
    ["above", `valid\n${first}\n\ninvalid\n${second}\n`],
    ["above, with no gap", `Valid${padding}\n${first}\nInvalid${padding}\n${second}`],
    ["below", `${first}\nyes\n\n${second}\nno\n`],
    ["as 1 and 0", `${first}\n1\n\n${second}\n0\n`],
    ["in captions", `My grids\n\nGrid 1: valid\n${first}\n\nGrid 2: not valid\n${second}`],
    ["in comments", `# valid\n${first}\n\n# invalid\n${second}`],
    ["beside", `${beside(first, "valid")}\n\n${beside(second, "invalid")}`],
  ])("with labels %s", async (_, text) => {
    expect(await readExamples(text)).toMatchObject(both);
  });

  test("with no labels", async () => {
    const expected = [cellsOf(good), cellsOf(bad)];
    expect(await valuesOf(`Grid 1\n${first}\nGrid 2\n${second}`, { allValid: true })).toEqual(
      expected,
    );
    expect(await valuesOf(`${first}\n${second}`, { allValid: true, shape: [4, 4] })).toEqual(
      expected,
    );
    expect((await failure(`${first}\n\n${second}`)).choices[0]?.options).toEqual({
      allValid: true,
    });
  });

  test("with a fault", async () => {
    const short = draw(bad.slice(1), separator);
    expect(await failure(`valid\n${first}\n\ninvalid\n${short}`)).toMatchObject({
      code: "ragged-rows",
      row: 8,
    });
    expect(await failure(`valid\n${first}\n\n${second}`)).toMatchObject({
      code: "unreadable-file",
      row: 7,
    });
  });
});

test.each([
  "+-----+-----+\n| 1 1 | 3 4 |\n| 3 4 | 1 2 |\n+-----+-----+\n| 2 1 | . 3 |\n| 4 3 | 2 1 |\n+-----+-----+",
  "11|34\n34|12\n--+--\n21|.3\n43|21",
  "11|34\n34|12\n-----\n21|.3\n43|21",
  "*-----*\n|11|34|\n|34|12|\n|--+--|\n|21|.3|\n|43|21|\n*-----*",
  "[Puzzle]\n1134\n3412\n21.3\n4321",
])("a drawn grid", async (text) => {
  const data = await readExamples(text, { allValid: true });
  expect(data).toMatchObject({ shape: [4, 4], examples: [{ values: cellsOf(bad) }] });
});

test("a row of zeros is no label", async () => {
  const [values] = await valuesOf("Grid 1\n1200\n0000\n2140\n4321", { allValid: true });
  expect(values).toEqual(cellsOf(["12..", "....", "214.", "4321"]));
});

test("the last column of 0/1 grids is not taken for labels", async () => {
  const grid = draw(["0101", "1010", "0110", "1001"], ",");
  expect(await failure(`${grid}\n\n${grid}`)).toMatchObject({ code: "ambiguous-file" });
});

test("a square of numbers could be one grid or a table", async () => {
  const { choices } = await failure(draw(good, ","), { allValid: true });
  const counts = choices.map(
    async ({ options }) => (await valuesOf(draw(good, ","), { allValid: true, ...options })).length,
  );
  expect(await Promise.all(counts)).toEqual([1, 4]);
});

test("rosters keep their headings as names", async () => {
  const week = (title: string, late: string) =>
    `${title},\n,Mon,Tue,Wed\nearly,Ann,Bob,Cy\nlate,${late}\n,,,\n`;
  const data = await readExamples(
    week("March,valid,", "Bob,Cy,Ann") + week("April,invalid,", "Ann,,Bob"),
  );
  expect(data.shape).toEqual([2, 3]);
  expect(data.variables?.[4]).toEqual({ name: "late Tue" });
  expect(data.examples[1]).toEqual({
    values: ["Ann", "Bob", "Cy", "Ann", null, "Bob"],
    valid: false,
  });
});

test("dates may change from roster to roster, and people may change places", async () => {
  const text =
    ",2024-05-06,2024-05-07\nAnn,E,L\nBob,L,N\n\n,2024-05-13,2024-05-14\nBob,N,N\nAnn,E,E";
  const { variables, examples } = await readExamples(text, { allValid: true });
  expect(variables?.map(({ name }) => name)).toEqual(["Ann 1", "Ann 2", "Bob 1", "Bob 2"]);
  expect(examples[1]?.values).toEqual(["E", "E", "N", "N"]);
});

describe("puzzle strings", () => {
  const [first, second] = [good.join(""), bad.join("")];

  test.each([
    `${first},1\n${second},0`,
    `${first} valid\n${second.replace(".", "0")} invalid`,
    `ok;puzzle\nyes;${first}\nno;${second.replace(".", "-")}`,
  ])("%j", async (text) => {
    expect(await readExamples(text)).toMatchObject({ ...both, reading: { layout: "strings" } });
  });

  test("keep 0 where it is a value, and take a given shape", async () => {
    const data = await readExamples("010101\n001011", { allValid: true, shape: [2, 3] });
    expect(data).toMatchObject({
      shape: [2, 3],
      examples: [{ values: [0, 1, 0, 1, 0, 1] }, { values: [0, 0, 1, 0, 1, 1] }],
    });
    expect(await labelsOf("0101101001101001,0\n0101101001101001,1")).toEqual([false, true]);
  });

  test("must be equally long", async () => {
    expect(await failure(`${first},1\n${second.slice(1)},0`)).toMatchObject({
      code: "ragged-rows",
      row: 2,
    });
  });
});

describe("rows for a model", () => {
  const partial = ["1..4", "....", ".1..", "4..."];

  test.each([
    ["a string", partial.join("")],
    ["a string with zeros", partial.join("").replaceAll(".", "0")],
    ["a grid", draw(partial, " ")],
    ["a compact grid", partial.join("\n")],
    ["a grid with an empty row", draw(partial, ",").replaceAll(".", "")],
    ["a row that ends in blanks", cellsOf(partial).join(",")],
    ["JSON", JSON.stringify([cellsOf(partial)])],
  ])("%s", async (_, text) => {
    const { rows, labels } = await readRows(text, { model: await buildModel(sudokuRules(2)) });
    expect({ rows, labels }).toEqual({ rows: [cellsOf(partial)] });
  });

  test("the model's width tells a last value from a label", async () => {
    const model = await buildModel({ shape: [3], domain: [0, 1], rules: [] });
    expect(await readRows("0,1,1\n1,1,0", { model })).not.toHaveProperty("labels");
    expect(await readRows("0,1,1,0\n1,1,0,1", { model })).toMatchObject({ labels: [false, true] });
    await expect(readRows("0,1\n1,1\n1,0\n0,0\n1,1", { model })).rejects.toThrow(
      "Each example has 2 cells",
    );
  });

  test("a grid on its side is turned by its headings, and refused without them", async () => {
    const variables = ["Mon", "Tue", "Wed"].flatMap((day) => [
      { name: `${day} early` },
      { name: `${day} late` },
    ]);
    const model = await buildModel({
      shape: [3, 2],
      variables,
      domain: ["A", "B", "C"],
      rules: [],
    });
    const { rows, reading } = await readRows(",Mon,Tue,Wed\nearly,A,B,C\nlate,C,,Z", { model });
    expect(rows).toEqual([["A", "C", "B", null, "C", "Z"]]);
    expect(reading.notes).toContain(`Not among the model's values: "Z".`);
    await expect(readRows("A,B,C\nC,A,B", { model })).rejects.toThrow("2×3, but the board is 3×2");
  });

  test("columns are matched by name, and values to the model's", async () => {
    const variables = [{ name: "early" }, { name: "late" }];
    const model = await buildModel({ variables, domain: ["Ann", "7"], rules: [] });
    expect((await readRows("Late,ward,early\nANN,x,7", { model })).rows).toEqual([["7", "Ann"]]);
    expect((await readRows("Ann,", { model })).rows).toEqual([["Ann", null]]);
    expect(await readRows("early,late,valid\nAnn,7,yes\n7,7,", { model })).not.toHaveProperty(
      "labels",
    );
    await expect(readRows("early,night\nAnn,7", { model })).rejects.toThrow('needs: "late"');
    const json = JSON.stringify({
      variables: variables.toReversed(),
      examples: [{ values: ["Ann", "7"] }],
    });
    expect((await readRows(json, { model })).rows).toEqual([["7", "Ann"]]);
  });
});
