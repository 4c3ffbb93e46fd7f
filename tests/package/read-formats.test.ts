import fc from "fast-check";
import { strToU8, unzipSync, zipSync } from "fflate";
import { readFileSync } from "node:fs";
import { limits, ReadError, readExamples, type ReadOptions } from "ruleseer";
import { describe, expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { failure, valuesOf } from "../support/reading.js";

const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

describe("workbooks", () => {
  const table = [
    [null, "Ward 7"],
    [],
    [null, "early", "late", "valid"],
    [null, "Zoë", 2, true],
    [null, null, 2.5, false],
  ];
  const examples = [
    { values: ["Zoë", 2], valid: true },
    { values: [null, 2.5], valid: false },
  ];

  test("a table anywhere on the sheet", async () => {
    const data = await readExamples(
      new File([new Uint8Array(await writeWorkbook(table).toBuffer())], "a.xlsx"),
    );
    expect(data).toMatchObject({ examples, reading: { format: "xlsx", rows: [4, 5] } });
  });

  test("errors give the sheet's own column", async () => {
    const bytes = await writeWorkbook([...table, [null, "Ann", 3, "maybe"]]).toBuffer();
    expect(await failure(bytes)).toMatchObject({ row: 6, column: 4 });
  });

  test("several sheets are put to the caller", async () => {
    const bytes = await writeWorkbook([
      { sheet: "About", data: [["Rosters"]] },
      { sheet: "May", data: table },
    ]).toBuffer();
    const { choices } = await failure(bytes);
    expect(choices.map(({ options }) => options)).toEqual([{ sheet: "About" }, { sheet: "May" }]);
    expect((await readExamples(bytes, { sheet: "May" })).examples).toEqual(examples);
  });

  test("a sheet of prose is passed over", async () => {
    const bytes = await writeWorkbook([
      { sheet: "About", data: [["Rosters of ward 7"]] },
      { sheet: "May", data: table },
    ]).toBuffer();
    expect(await readExamples(bytes)).toMatchObject({ examples, reading: { sheet: "May" } });
  });

  test("a damaged one, or another archive, is refused", async () => {
    const bytes = await writeWorkbook(table).toBuffer();
    for (const input of [bytes.subarray(0, 500), zipSync({ "a.txt": strToU8("a") })]) {
      expect(await failure(input)).toMatchObject({ code: "unreadable-file" });
    }
  });

  const withCell = async (cell: string, row: number) => {
    const files = unzipSync(await writeWorkbook(table).toBuffer());
    const sheet = new TextDecoder().decode(files["xl/worksheets/sheet1.xml"]);
    files["xl/worksheets/sheet1.xml"] = strToU8(
      sheet.replace("</sheetData>", `<row r="${row}">${cell}</row></sheetData>`),
    );
    return zipSync(files);
  };

  test("a failed formula is not a blank", async () => {
    const bytes = await withCell(
      '<c r="B6" t="e"><v>#DIV/0!</v></c><c r="D6" t="b"><v>1</v></c>',
      6,
    );
    expect(await failure(bytes)).toMatchObject({ code: "unreadable-file", row: 6, column: 2 });
  });

  test("one far cell does not fill the memory", async () => {
    const bytes = await withCell('<c r="XFD1048576"><v>1</v></c>', 1048576);
    expect(await failure(bytes)).toMatchObject({ code: "limit-exceeded" });
  });
});

describe("JSON", () => {
  test("a data set of format version 1", async () => {
    const { reading, ...data } = await readExamples(fixture("examples-v1.json"));
    expect(reading.format).toBe("json");
    expect(data).toEqual({
      shape: [1, 2],
      axes: ["day", "shift"],
      domain: ["Ann", "Bob"],
      variables: [{ name: "early" }, { name: "late", domain: ["Bob", 0] }],
      examples: [
        { values: ["Ann", 0], valid: true, sure: true },
        { values: [null, "Bob"], valid: false },
      ],
    });
  });

  test("what was read can be saved and read again", async () => {
    const data = await readExamples("a,b,valid\n1,x,1\n,2,0");
    expect(await readExamples(JSON.stringify(data))).toMatchObject({ ...data, reading: {} });
  });

  test("records, as pandas writes them", async () => {
    expect(
      await valuesOf('[{"a":1,"b":"x","valid":true},{"a":null,"b":"y","valid":false}]'),
    ).toEqual([
      [1, "x"],
      [null, "y"],
    ]);
  });

  const cell = (high: number) => ({ type: "dvar", low: 1, high });

  test("PTHG-21 declares shape and domain", async () => {
    const square = [
      [cell(2), cell(2)],
      [cell(2), cell(2)],
    ];
    const text = JSON.stringify({
      formatTemplate: { square },
      solutions: [
        {
          square: [
            [1, 2],
            [2, 1],
          ],
        },
      ],
      nonSolutions: [
        {
          square: [
            [1, 1],
            [2, 1],
          ],
        },
      ],
      tests: [
        {
          square: [
            [2, 2],
            [2, 2],
          ],
        },
      ],
    });
    expect(await readExamples(text)).toMatchObject({
      shape: [2, 2],
      domain: [1, 2],
      examples: [
        { values: [1, 2, 2, 1], valid: true },
        { values: [1, 1, 2, 1], valid: false },
      ],
    });
  });

  test("PTHG-21 leaves out an objective with too many values", async () => {
    const text = JSON.stringify({
      formatTemplate: { list: [cell(2), cell(2)], cost: cell(1e6) },
      solutions: [{ cost: 3, list: [1, 2] }],
    });
    expect(await valuesOf(text)).toEqual([[1, 2]]);
  });

  test("PTHG-21 with several parts", async () => {
    const text = JSON.stringify({
      formatTemplate: { list: [cell(2), cell(2)], cost: cell(3) },
      solutions: [{ cost: 3, list: [1, 2] }],
    });
    expect(await readExamples(text)).toMatchObject({
      variables: [{ name: "list1" }, { name: "list2" }, { name: "cost", domain: [1, 2, 3] }],
      examples: [{ values: [1, 2, 3] }],
    });
  });

  test.each([
    ['{"examples": [', "unreadable-file", "not valid JSON"],
    ['{"examples": [{"values": [1], "valid": "yes"}]}', "unreadable-file", "examples[0].valid"],
    [
      '{"examples": [{"values": [1, {}], "valid": true}]}',
      "unreadable-file",
      "examples[0].values[1]",
    ],
    [
      '{"examples": [{"values": [1], "valid": true}, {"values": [], "valid": true}]}',
      "ragged-rows",
      "examples[1]",
    ],
    ['{"format": "ruleseer-examples", "version": 3}', "newer-version", "version 3"],
    ['{"format": "ruleseer-model"}', "unreadable-file", "saved model"],
  ])("%s is refused", async (text, code, words) => {
    expect(await failure(text)).toMatchObject({
      code,
      message: expect.stringContaining(words) as string,
    });
  });
});

test("any text gives equally long rows or a coded error", async () => {
  const pieces = [
    ...'0129,,,;\t |\n\n\n.#-"',
    "\n\n",
    "Ann",
    "valid",
    "no",
    "Grid 1",
    "1234",
    "---",
    "[[",
    "]]",
  ];
  const text = fc
    .array(fc.constantFrom(...pieces), { maxLength: 40, size: "max" })
    .map((parts) => parts.join(""));
  const options = fc.record<ReadOptions>(
    {
      allValid: fc.boolean(),
      header: fc.boolean(),
      layout: fc.constantFrom("table", "grids"),
      shape: fc.constantFrom([2, 2], [4], [1]),
    },
    { requiredKeys: [] },
  );
  const property = fc.asyncProperty(text, options, async (input, given) => {
    const read = await readExamples(input, given).catch((error: unknown) => {
      expect(error).toBeInstanceOf(ReadError);
      expect(String(error)).not.toMatch(/undefined|NaN/);
    });
    if (!read) return;
    const widths = read.examples.map(({ values }) => values.length);
    const declared = [read.variables?.length, read.shape?.reduce((cells, size) => cells * size)];
    expect(new Set([...widths, ...declared.filter(Boolean)]).size).toBe(1);
  });
  await fc.assert(property, { seed: 1, numRuns: 2000 });
});

describe("limits", () => {
  const numbers = (count: number) => Array.from({ length: count }, (_, index) => index + 2);

  test.each([
    ["variables", () => `${"2,".repeat(limits.variables + 1)}1`],
    ["variables", () => `${"2,".repeat(5_000_000)}1`],
    [
      "distinct values",
      () =>
        numbers(limits.values + 1)
          .map((value) => `${value},2,1\n`)
          .join(""),
    ],
    ["examples", () => "2,3,1\n".repeat(2 * limits.examples)],
    ["lines", () => "valid\n12\n21\n\n".repeat(limits.examples)],
    ["nesting", () => `{"examples":[{"values":${"[".repeat(100_000)}${"]".repeat(100_000)}}]}`],
    ["distinct values", () => '{"formatTemplate":{"list":[{"low":0,"high":1e12}]}}'],
  ])("too many %s", async (quantity, text) => {
    expect(await failure(text())).toMatchObject({
      code: "limit-exceeded",
      message: expect.stringContaining(quantity) as string,
    });
  });

  test("a file at the limit of variables is read", async () => {
    const row = numbers(limits.variables - 1).join(",");
    expect((await valuesOf(`${row},2,1\n${row},3,0`))[1]).toHaveLength(limits.variables);
  });
});
