import fc from "fast-check";
import Papa from "papaparse";
import { readExamples, ReadError, type ReadOptions } from "ruleseer";
import { describe, expect, test } from "vitest";
import { failure, labelsOf, valuesOf } from "../support/reading.js";

const roster = "early,late,night,valid\nZoë,Ann,Bob,yes\nAnn,Ann,Chloé,no\nBob,Chloé,Ann,yes\n";
const rosterData = {
  variables: [{ name: "early" }, { name: "late" }, { name: "night" }],
  examples: [
    { values: ["Zoë", "Ann", "Bob"], valid: true },
    { values: ["Ann", "Ann", "Chloé"], valid: false },
    { values: ["Bob", "Chloé", "Ann"], valid: true },
  ],
};
const bare = "2,3,4,1\n2,2,4,0\n4,3,2,1\n";
const bareExamples = [
  { values: [2, 3, 4], valid: true },
  { values: [2, 2, 4], valid: false },
  { values: [4, 3, 2], valid: true },
];
const eachLine = (text: string, change: (line: string, index: number) => string) =>
  text.trimEnd().split("\n").map(change).join("\n");

const savings: Record<string, (text: string) => string | Uint8Array<ArrayBuffer>> = {
  "as it is": (text) => text,
  "Windows line ends": (text) => text.replaceAll("\n", "\r\n"),
  "mixed line ends": (text) => text.replace("\n", "\r").replace("\n", "\r\n"),
  semicolons: (text) => text.replaceAll(",", ";"),
  tabs: (text) => text.replaceAll(",", "\t"),
  spaces: (text) => text.replaceAll(",", "  "),
  "quotes after spaces": (text) => eachLine(text, (line) => `"${line.replaceAll(",", '", "')}"`),
  "Excel's separator line": (text) => `sep=;\n${text.replaceAll(",", ";")}`,
  "a Markdown table": (text) =>
    eachLine(
      text,
      (line, index) => `| ${line.replaceAll(",", " | ")} |${index ? "" : "\n|---|---|---|---|"}`,
    ),
  "a code fence": (text) => `\`\`\`csv\n${text}\`\`\`\n`,
  titles: (text) => `Ward 7,,,\n"Made by Dee, in May",,,\n,,,\n${text}`,
  "a title with no padding": (text) => `Ward 7, May\n\n${text.replaceAll(",", ";")}`,
  comments: (text) => `# Ward 7, May\n${text}#9,9,9,1\n`,
  "blank rows": (text) => `\n${text.replace("\n", "\n \n,,,\n")},,,\n\n`,
  "an empty last column": (text) => eachLine(text, (line) => `${line},`),
  "separate accents": (text) => text.replace("é", "é".normalize("NFD")),
  "UTF-8 with a mark": (text) => Buffer.from(`\uFEFF${text}`),
  "UTF-16LE": (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
  "UTF-16BE": (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
  "windows-1252": (text) => Buffer.from(text, "latin1"),
};

describe.each(Object.entries(savings))("a table saved with %s", (_, save) => {
  test("keeps its names", async () => {
    expect(await readExamples(save(roster))).toMatchObject(rosterData);
  });
  test("keeps its numbers", async () => {
    const { examples, variables } = await readExamples(new Blob([save(bare)]));
    expect({ examples, variables }).toEqual({ examples: bareExamples });
  });
});

test("windows-1252 is not taken for Latin-1", async () => {
  const bytes = Buffer.from("a,b,valid\nc\x9cur,\x80,1\n", "latin1");
  expect(await valuesOf(bytes)).toEqual([["cœur", "€"]]);
});

test("the result says how the file was read, and declares no domain", async () => {
  const data = await readExamples("Ward 7;;;\nid;a;b;ok\n7;2;?;Yes\n\n9;3;3;No\n");
  expect(data.domain).toBeUndefined();
  expect(data.reading).toEqual({
    format: "text",
    layout: "table",
    separator: ";",
    blocks: [
      {
        sheet: 0,
        rows: [2, 4],
        columns: [1, 2],
        headingRows: [1],
        headingColumns: [],
        captionRows: [0],
        labelColumn: 3,
      },
    ],
    header: true,
    columns: ["id", "a", "b", "ok"],
    label: { column: 3, positive: "Yes", values: ["Yes", "No"] },
    ignored: [0],
    rows: [3, 5],
    notes: [
      "Skipped as titles: row 1.",
      "Row 2 names the columns.",
      'Left out: column 1 ("id").',
      'The labels are in column 4 ("ok"), and "Yes" means valid.',
      'Read as blank: "?".',
    ],
  });
});

describe("headers and indexes", () => {
  test.each([
    ["pandas' index and numbers", ",0,1,2,3\n0,2,3,4,1\n1,2,2,4,0\n2,4,3,2,1\n"],
    ["pandas' numbers alone", `0,1,2,3\n${bare}`],
    [
      "an index saved twice",
      ",Unnamed: 0,a,b,c,valid\n0,5,2,3,4,True\n1,9,2,2,4,False\n2,6,4,3,2,True",
    ],
    ["R's row names", '"a" "b" "c" "valid"\n"1" 2 3 4 TRUE\n"2" 2 2 4 FALSE\n"3" 4 3 2 TRUE'],
    ["a column headed #", "#,a,b,c,label\n1,2,3,4,1\n2,2,2,4,0\n3,4,3,2,1"],
    ["days as headings", `1,2,3,valid\n${bare}`],
    ["remarks", "a,b,c,valid,Notes\n2,3,4,1,\n2,2,4,0,twice\n4,3,2,1,"],
    ["totals", `a,b,c,valid\n${bare}Total,8,10,\nAverage,2.7,3.3,`],
    ["a key at the foot", `a,b,c,valid\n${bare}\nKey\n2,Early\n3,Late`],
    ["a remark at the foot", `${bare},,,\nTyped up by Dee,,,`],
    ["commas after the last column", eachLine(`a,b,c,valid\n${bare}`, (line) => `${line},,,,,,,,`)],
    [
      "dates that lost their format",
      "Week,a,b,c,valid\n45663,2,3,4,1\n45670,2,2,4,0\n45677,4,3,2,1",
    ],
    [
      "ARFF",
      `% made up\n@relation r\n@attribute a real\n@attribute 'b b' real\n@attribute c real\n@attribute class {0,1}\n@data\n${bare}`,
    ],
    ["a repeated header", "a,b,c,d\n2,3,4,1\na,b,c,d\n2,2,4,0\n4,3,2,1"],
    ["floats", "2.0,3.0,4.000e+00,1.0\n2.0,2.0,4.0,0.0\n4.0,3.0,2.0,1.0"],
    ["decimal commas", "2,0;3,0;4,0;1,0\n2,0;2,0;4,0;0,0\n4,0;3,0;2,0;1,0"],
  ])("%s", async (_, text) => {
    expect((await readExamples(text)).examples).toEqual(bareExamples);
  });

  test("a first row of 0, 1, 2 is an example when it could be one", async () => {
    expect(await valuesOf("0,1,2\n2,0,1\n1,2,0\n0,2,1", { allValid: true })).toHaveLength(4);
  });

  test("a running number is left out only when it cannot be a variable", async () => {
    const numbered = (value: (row: number) => number) =>
      [1, 2, 3, 4, 5].map((row) => `${row},${value(row)},2,1`).join("\n");
    expect((await valuesOf(numbered(() => 7)))[0]).toEqual([7, 2]);
    const { choices } = await failure(numbered((row) => 6 - row));
    expect(choices.map(({ options }) => options)).toEqual([{ ignore: [0] }, { ignore: [] }]);
  });

  test("names with no header stay examples", async () => {
    expect(await valuesOf("Ann,Bob,valid\nBob,Bob,invalid\nBob,Ann,valid")).toHaveLength(3);
  });

  test("a first row that could be either is put to the caller", async () => {
    const { choices } = await failure("Ann,Bob,valid\nCy,Dee,invalid");
    expect(choices.map(({ options }) => options)).toEqual([{ header: true }, { header: false }]);
  });

  test("two rows of headings give names and a shape", async () => {
    const data = await readExamples("Mon,,Tue,,\nearly,late,early,late,valid\nAnn,Bob,Bob,Ann,1");
    expect(data.variables?.map(({ name }) => name)).toEqual([
      "Mon early",
      "Mon late",
      "Tue early",
      "Tue late",
    ]);
    expect(data.shape).toEqual([2, 2]);
  });
});

describe("labels", () => {
  test.each(["1/0", "YES/no", "True/FALSE", "Valid/invalid", "oui/non", "1/-1"])(
    "%s, in any column",
    async (pair) => {
      const [yes, no] = pair.split("/");
      for (const text of [
        `${yes},5,6\n${no},5,5`,
        `a,b,c\n5,${yes},6\n5,${no},5`,
        `5,6,${yes}\n5,5,${no}`,
      ]) {
        expect((await readExamples(text)).examples).toEqual([
          { values: [5, 6], valid: true },
          { values: [5, 5], valid: false },
        ]);
      }
    },
  );

  test("with no header, a last column of 0 and 1 wins over the others", async () => {
    expect(await labelsOf("0,1,1\n1,1,0\n1,0,1")).toEqual([true, false, true]);
  });

  test("a heading such as class wins over other columns of 0 and 1", async () => {
    expect(await labelsOf("class,a,b\n1,0,1\n0,1,0\n1,1,0")).toEqual([true, false, true]);
  });

  test.each([
    [
      "two columns of labels",
      "a,b,c\n5,yes,1\n6,no,0",
      [{ label: "b" }, { label: "c" }, { allValid: true }],
    ],
    [
      "a class beside a flag",
      "class,full,c\nA,yes,1\nB,no,2\nB,no,3",
      [{ label: "class" }, { label: "full" }, { allValid: true }],
    ],
    [
      "unusual labels",
      "class,a,b\ne,t,1\np,f,2\np,f,3",
      [
        { label: "class", positive: "e" },
        { label: "class", positive: "p" },
      ],
    ],
    [
      "a negative heading",
      "a,b,conflict\n5,6,no\n5,5,yes",
      [
        { label: "conflict", positive: "no" },
        { label: "conflict", positive: "yes" },
      ],
    ],
    ["no labels", "2,3,4\n3,4,2\n4,2,3", [{ allValid: true }]],
  ])("%s give choices, and each choice reads", async (_, text, expected) => {
    const error = await failure(text);
    expect(error.code).toBe("ambiguous-file");
    expect(error.choices.map(({ options }) => options)).toEqual(expected);
    for (const { options } of error.choices) {
      expect(error.message).toContain(JSON.stringify(options));
      const next = await readExamples(text, options).catch((again: ReadError) => again);
      if (next instanceof ReadError) expect(next.choices[0]?.options).toHaveProperty("positive");
    }
  });

  test.each<[ReadOptions, boolean[]]>([
    [{ positive: "E" }, [true, false]],
    [{ label: "CLASS", positive: "p" }, [false, true]],
    [{ label: 1, positive: 0 }, [true, false]],
    [{ label: -1 }, [false, true]],
    [{ allValid: true }, [true, true]],
  ])("the options %j decide", async (options, expected) => {
    expect(await labelsOf("class,b,c\ne,0,no\np,1,yes", options)).toEqual(expected);
  });
});

describe("values", () => {
  test("blanks, numbers and names", async () => {
    const text =
      "a,b,c,d,e,f,valid\n,NaN,-2,2.5,1E5,-,1\n?,Nan,007,99999999999999999999,#ff0000,x,0";
    expect(await valuesOf(text)).toEqual([
      [null, null, -2, 2.5, "1E5", "-"],
      [null, "Nan", 7, "99999999999999999999", "#ff0000", "x"],
    ]);
    expect((await valuesOf(text, { blank: ["-"] })).map((row) => row.at(0))).toEqual([null, "?"]);
  });

  test("NA is a name among initials", async () => {
    expect(await valuesOf("a,b,valid\nNA,JB,1\nKL,NA,0")).toEqual([
      ["NA", "JB"],
      ["KL", "NA"],
    ]);
  });

  test("spellings of a name merge, but not short codes", async () => {
    const text = "a,b,valid\nBob,n,1\nbob,N,0\nBob,n,1";
    expect((await valuesOf(text))[1]).toEqual(["Bob", "N"]);
    expect((await valuesOf(text, { mergeSpellings: false }))[1]).toEqual(["bob", "N"]);
  });

  test("a value that starts with # is no comment", async () => {
    expect(await valuesOf("#f00,#0f0,1\n#1,Ann,0\nAnn,#1,1\n# the end")).toHaveLength(3);
  });

  test("any table that a CSV writer saves comes back", async () => {
    const cell = fc.oneof(
      fc.integer({ min: -3, max: 30 }),
      fc.constantFrom(null, "Ann Lee", 'a "b"', "x,y", "p;q", "é\nè"),
    );
    const examples = fc.integer({ min: 2, max: 6 }).chain((width) =>
      fc.array(
        fc.record({
          values: fc.array(cell, { minLength: width, maxLength: width }),
          valid: fc.boolean(),
        }),
        { minLength: 1, maxLength: 4 },
      ),
    );
    const property = fc.asyncProperty(
      examples,
      fc.constantFrom(",", ";", "\t", "|"),
      async (rows, delimiter) => {
        const header = [...rows[0]!.values.map((_, column) => `v${column}`), "label"];
        const text = Papa.unparse(
          [header, ...rows.map(({ values, valid }) => [...values, valid])],
          { delimiter },
        );
        expect((await readExamples(text)).examples).toEqual(rows);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 500 });
  });

  test("a table is read right or put to the caller, however it is laid out", async () => {
    const staff = fc.constantFrom("Ann", "Bob", "Cy", "Dee");
    const row = fc.record({
      values: fc.array(staff, { minLength: 4, maxLength: 4 }),
      valid: fc.boolean(),
    });
    const layout = fc.record({
      rows: fc.array(row, { minLength: 3, maxLength: 12 }),
      words: fc.constantFrom(["1", "0"], ["yes", "no"], ["Valid", "Invalid"], ["TRUE", "FALSE"]),
      column: fc.nat(4),
      heading: fc.constantFrom(undefined, "valid", "label", "approved"),
      title: fc.constantFrom("", "Ward 7\n", "Ward 7,,,,\n,,,,\n"),
      gap: fc.nat(12),
    });
    const property = fc.asyncProperty(
      layout,
      async ({ rows, words, column, heading, title, gap }) => {
        const line = (cells: string[], label: string) => cells.toSpliced(column, 0, label).join();
        const lines = rows
          .map(({ values, valid }) => line(values, words[valid ? 0 : 1]))
          .toSpliced(gap, 0, "");
        if (heading) lines.unshift(line(["early", "late", "night", "spare"], heading));
        const read = await readExamples(title + lines.join("\n")).catch(
          (error: ReadError) => error,
        );
        if (read instanceof ReadError) expect(read.code).toBe("ambiguous-file");
        else expect(read.examples).toEqual(rows);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 1000 });
  });

  test("no row of a file in the papers' form is lost or changed", async () => {
    const rows = fc
      .tuple(fc.integer({ min: 2, max: 9 }), fc.integer({ min: 1, max: 9 }))
      .chain(([width, max]) =>
        fc.array(
          fc.tuple(fc.array(fc.nat(max), { minLength: width, maxLength: width }), fc.nat(1)),
          { minLength: 1, maxLength: 12 },
        ),
      );
    const property = fc.asyncProperty(rows, async (table) => {
      const { examples } = await readExamples(table.map((row) => row.join(",")).join("\n"));
      expect(examples).toEqual(table.map(([values, label]) => ({ values, valid: label === 1 })));
    });
    await fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

describe("a large file", () => {
  const name = `Ann\n${"x".repeat(100)}\nLee`;
  const text = `a,b,valid\n${`"${name}",2,1\n\n`.repeat(9000)}`;

  test("is read whole, though line breaks in its cells fall between slices", async () => {
    const { examples, reading } = await readExamples(text);
    expect(new Set(examples.map(({ values }) => values[0]))).toEqual(new Set([name]));
    expect([examples.length, reading.rows.at(-1)]).toEqual([9000, 18_000]);
    expect(await failure(`${text}Bob,"2,1\n`)).toMatchObject({ row: 18_002, column: 2 });
  });

  test("can be given up", async () => {
    const controller = new AbortController();
    const reading = readExamples(text, { signal: controller.signal });
    controller.abort();
    await expect(reading).rejects.toMatchObject({ name: "AbortError" });
  });
});

describe("errors give the place", () => {
  test.each([
    ["a short row", "1,2,3,1\n\n1,2,0\n3,2,1,1", "ragged-rows", 3, 4],
    ["a short first row", "1,2,1\n1,2,3,0\n3,2,1,1", "ragged-rows", 1, 4],
    ["a long row", "1,2,1\n2,2,3,0\n3,2,1", "ragged-rows", 2, 4],
    ["a missing label", "a,b,valid\n1,2,1\n1,1,", "unreadable-file", 3, 3],
    ["a mistyped label", "5,6,yes\n5,5,no\n6,5,yse", "unreadable-file", 3, 3],
    ["a mistyped first label", "5,6,yse\n5,5,no\n6,5,yes", "unreadable-file", 1, 3],
    ["a mistyped label among bits", "0,1,1\n1,1,0\n1,0,2\n0,0,0", "unreadable-file", 3, 3],
    ["a row of units", "class,a,b\n-,-,-\n1,5,6\n0,5,5", "unreadable-file", 2, 1],
    ["labels not filled in", "a,b,c,d,valid\n5,6,7,8,\n5,5,7,8,", "unreadable-file", 2, 5],
    ["a failed formula", "2,3,1\n#REF!,3,0", "unreadable-file", 2, 1],
    ["an open quote", 'a,b,valid\nAnn,"Bob,1\nBob,Ann,1', "unreadable-file", 2, 2],
  ])("%s", async (_, text, code, row, column) => {
    const error = await failure(text);
    expect(error).toMatchObject({ code, row, column });
    expect(error.message).toContain(`Row ${row}, column ${column}`);
  });

  test("in French too", async () => {
    const { message } = await failure("1,2,1\n1,0", { locale: "fr" });
    expect(message).toBe("Ligne 2, colonne 3 : cette ligne a 2 cases et les autres 3.");
  });
});

test.each<[string, unknown, object, string]>([
  ["nothing", "", {}, "no-examples"],
  ["only a header", "a,b,label\n", {}, "no-examples"],
  ["a binary file", new Uint8Array([0xd0, 0xcf, 0x11, 0xe0, 0, 0, 0, 0]), {}, "unreadable-file"],
  ["a number as input", 7, {}, "invalid-input"],
  ["an unknown option", bare, { lable: 1 }, "unknown-option"],
  ["an option of the wrong type", bare, { header: "yes" }, "invalid-option"],
  ["a missing column", roster, { label: "verdict" }, "invalid-option"],
  ["a missing label", roster, { positive: "fine" }, "invalid-option"],
  ["a shape that does not fit", bare, { shape: [5] }, "invalid-input"],
])("%s is refused", async (_, input, options, code) => {
  expect(await failure(input as string, options)).toMatchObject({ code });
});
