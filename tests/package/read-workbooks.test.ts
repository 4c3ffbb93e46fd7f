import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import readWorkbook from "read-excel-file/node";
import { readExamples, readRows, readSheets } from "ruleseer";
import { describe, expect, test } from "vitest";
import writeWorkbook, { type SheetData } from "write-excel-file/node";
import { failure, valuesOf } from "../support/reading.js";
import { csv, heading, months, people, plain, weekday } from "../support/rosters.js";

const sheetPath = "xl/worksheets/sheet1.xml";
const table = [
  ["a", "b", "valid"],
  [1, 2, "yes"],
  [2, 2, "no"],
];
const bookOf = (data: SheetData) => writeWorkbook(data).toBuffer();

function patched(bytes: Uint8Array, path: string, change: (xml: string) => string) {
  const files = unzipSync(bytes);
  return zipSync({ ...files, [path]: strToU8(change(strFromU8(files[path]!))) });
}

/** A workbook whose cell B2 is written so. */
const withCell = async (cell: string) =>
  patched(await bookOf(table), sheetPath, (xml) => xml.replace(/<c r="B2".*?<\/c>/, cell));

describe("cells", () => {
  test.each([
    [8 / 24, "hh:mm", "08:00"],
    [0.354166666666667, "h:mm AM/PM", "08:30"],
    [37.5 / 24, "[h]:mm", "37:30"],
    [45663, "[$-409]d-mmm-yy", "2025-01-06"],
    [45663.5, "dd/mm/yyyy hh:mm", "2025-01-06T12:00"],
    [45663, "ddd", "Mon"],
    [7.5, '0.0 "hours"', 7.5],
    [7, "[Red]0", 7],
  ])("%s in the format %s is %s", async (value, format, read) => {
    expect(
      (await valuesOf(await bookOf(table.with(1, [1, { value, format } as never, "yes"]))))[0],
    ).toEqual([1, read]);
  });

  test.each([
    ['<c r="B2"><f>A2*2</f><v>2</v></c>', 2],
    ['<c r="B2" t="str"><f>""</f><v></v></c>', null],
    [
      '<c t="inlineStr"><is><r><t>a &amp; </t></r><r><t>&#128512;_x0021_</t></r></is></c>',
      "a & 😀!",
    ],
  ])("%s is %s", async (cell, value) => {
    expect((await valuesOf(await withCell(cell)))[0]).toEqual([1, value]);
  });

  test("a formula with no saved result is named", async () => {
    const error = await failure(await withCell('<c r="B2"><f>A2*2</f><v /></c>'));
    expect(error).toMatchObject({ code: "unreadable-file", row: 2, column: 2 });
    expect(error.message).toContain("no saved result");
  });

  test("merged ones repeat their value, but a title stays a title", async () => {
    const bytes = await bookOf([
      [{ value: "Ward 7", columnSpan: 3 }, null, null],
      ...table,
      [{ value: 3, columnSpan: 2 }, null, "no"],
    ]);
    expect(await valuesOf(bytes)).toEqual([
      [1, 2],
      [2, 2],
      [3, 3],
    ]);
  });
});

describe("sheets", () => {
  const two = (second: SheetData) =>
    writeWorkbook([
      { sheet: "May", data: table },
      { sheet: "June", data: second },
    ]).toBuffer();

  test("tables are joined when asked, and a fault names its sheet", async () => {
    const bytes = await two(table);
    const { options } = (await failure(bytes)).choices.at(-1)!;
    expect((await readExamples(bytes, options)).reading.sheets).toEqual([
      "May",
      "May",
      "June",
      "June",
    ]);
    expect(await failure(await two([...table, ["#REF!", 1, "no"]]), options)).toMatchObject({
      sheet: "June",
      row: 4,
      column: 1,
    });
    expect(await failure(await two(table.with(0, ["b", "a", "valid"])), options)).toMatchObject({
      code: "invalid-input",
    });
  });

  test("a hidden one is read only by name", async () => {
    const bytes = patched(await two(table), "xl/workbook.xml", (xml) =>
      xml.replace('name="May"', '$& state="hidden"'),
    );
    expect((await readExamples(bytes)).reading.sheet).toBe("June");
    expect((await readExamples(bytes, { sheet: "May" })).reading.sheet).toBe("May");
    expect((await readSheets(bytes)).map(({ hidden }) => hidden)).toEqual([true, false]);
  });
});

test("an OpenDocument spreadsheet is refused by name", async () => {
  const error = await failure(zipSync({ "content.xml": strToU8("<a/>") }));
  expect(error).toMatchObject({
    code: "unreadable-file",
    message: expect.stringContaining("ODS") as string,
  });
});

describe("a roster that is written back", () => {
  const [month] = months(1).map((each) => ({ ...each, names: each.names.with(1, "=Ben") }));
  const solution = month!.lines
    .flat()
    .map((shift, cell) => (cell % 31 < 7 || shift !== "N" ? shift : "=1+1 <&>"));
  const begun = {
    ...month!,
    lines: month!.lines.map((line) => line.map((shift, day) => (day < 7 ? shift : ""))),
  };
  const filled = month!.names.map((name, at) => [name, ...solution.slice(31 * at, 31 * at + 31)]);
  const cellsOf = async (bytes: Uint8Array) => (await readWorkbook(Buffer.from(bytes)))[0]!.data;

  test("keeps its workbook's styles and formulas, and its text stays text", async () => {
    const styled = people(begun).map((line) => [
      ...line.map((value) => ({
        value: value || undefined,
        type: String,
        backgroundColor: "#ffff00",
      })),
      { value: "COUNTA(B1:B9)", type: "Formula" as const },
    ]);
    const bytes = await bookOf([[...heading(begun), "Total"], ...styled]);
    const written = await (await readRows(bytes)).writeWorkbook!([solution]);
    expect((await cellsOf(written)).slice(1).map((line) => line.slice(0, 32))).toEqual(filled);
    const [before, after] = [bytes, written].map((each) => strFromU8(unzipSync(each)[sheetPath]!));
    for (const part of [/ s="\d+"/g, /<f>.*?<\/f>/g])
      expect(after!.match(part)).toEqual(before!.match(part));
  });

  test("from text makes a workbook, or CSV that no spreadsheet will run", async () => {
    const { write, writeWorkbook } = await readRows(
      `\uFEFF${csv(plain(begun)).replaceAll("\n", "\r\n")}`,
    );
    expect((await cellsOf(await writeWorkbook!([solution]))).slice(2)).toEqual(filled);
    const text = write!([solution]);
    expect(text).toMatch(/^\uFEFFJanuary 2025\r\n/);
    expect(text).toContain(`"'=Ben"`);
    expect(text).not.toMatch(/(^|,)"?=/m);
    expect((await readRows(text)).given).toEqual({
      name: { rows: month!.names },
      weekday: { columns: month!.dates.map(weekday) },
    });
    expect(() => write!([[]])).toThrow("of the same length");
  });
});
