import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import readWorkbook from "read-excel-file/node";
import type { StatedRule } from "ruleseer";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { shuffled } from "../support/examples.js";
import { root } from "../support/node.js";
import { range } from "../support/problems.js";
import { csv, months, plain, season, type Roster } from "../support/rosters.js";
import { seededRandom } from "../support/sudoku.js";

const cwd = mkdtempSync(join(tmpdir(), "ruleseer-rosters-"));
afterAll(() => rmSync(cwd, { recursive: true }));
const save = (name: string, content: string | Uint8Array) =>
  writeFileSync(join(cwd, name), content);
const run = (command: string, input = "") =>
  spawnSync(process.execPath, [join(root, "dist/cli.js"), ...command.split(" ")], {
    cwd,
    input,
    encoding: "utf8",
  });
const saveModel = (name: string, fields: object) =>
  save(name, JSON.stringify({ format: "ruleseer-model", version: 2, ...fields }));

const each = (scopes: "columns" | "cells", shift: string, value: number, where?: object[]) =>
  ({
    scopes: { type: scopes },
    where,
    relation: { type: "count", values: [shift], op: "=", value },
  }) as StatedRule;
const ward = {
  shape: [3, 31],
  seen: ["E", "N", "off"],
  needs: { name: "rows", weekday: "columns" },
  rules: [
    each("columns", "E", 1),
    each("columns", "N", 1),
    each("cells", "N", 0, [{ given: "name", is: "Devika" }]),
    {
      ...each("cells", "off", 1, [
        { given: "name", is: "Cara" },
        { given: "weekday", is: "Wed" },
      ]),
      soft: { weight: 2, held: 44, of: 52 },
    },
  ],
};

const legal = months(2).map((month): Roster => {
  const columns = month.dates.map((date, day) =>
    date.getUTCDay() === 3 || day % 2 ? ["N", "off", "E"] : ["E", "N", "off"],
  );
  return {
    ...month,
    names: ["Ann", "Cara", "Devika"],
    lines: range(3).map((at) => columns.map((column) => column[at]!)),
  };
});
const february = legal[1]!;
const withDay = (month: Roster, day: number, shifts: string[]) => ({
  ...month,
  lines: month.lines.map((line, at) => line.with(day - 1, shifts[at]!)),
});
const begun = (month: Roster) => ({
  ...month,
  lines: month.lines.map((line) => line.map((shift, day) => (day < 7 ? shift : ""))),
});
const sheet = (...rosters: Roster[]) => csv(rosters.flatMap(plain));

beforeAll(() => {
  saveModel("ward.json", ward);
  saveModel("unsure.json", { ...ward, needsMoreExamples: true });
});

test("learn says where a month broke a rule", () => {
  const random = seededRandom(1);
  const year = months(12).map((month): Roster => {
    const columns = month.dates.map(() => shuffled(["E", "N", "off"], random));
    return {
      ...month,
      names: february.names,
      lines: range(3).map((at) => columns.map((column) => column[at]!)),
    };
  });
  const text = sheet(...year.with(2, withDay(year[2]!, 4, ["E", "off", "off"])));
  expect(run("learn - --all-valid", text).stdout).toMatch(
    /Exceptions in the examples:\n- March 2025 \(row 14\): .*: Tue 4\b/,
  );
});

describe("check", () => {
  test("names the rule, the person and the day, and counts whole months", () => {
    const text = sheet(
      legal[0]!,
      withDay(withDay(february, 4, ["E", "off", "N"]), 6, ["off", "N", "off"]),
    );
    const { stdout } = run("check ward.json -", text);
    expect(stdout).toMatch(
      /^January 2025 \(row 2\): valid\nFebruary 2025 \(row 8\): invalid\n {2}.*: Thu 6\n {2}.*Devika.*: Devika, Tue 4 = N\n2 rosters: 1 valid, 1 invalid\.\n$/,
    );
    expect(JSON.parse(run("check ward.json - --json", text).stdout)).toMatchObject({
      valid: 1,
      invalid: 1,
      rows: [
        { valid: true },
        {
          title: "February 2025",
          violations: [{ places: ["Thu 6"] }, { places: ["Devika, Tue 4 = N"] }],
        },
      ],
    });
  });

  test("marks a soft breach, which leaves the roster valid", () => {
    const { stdout, status } = run(
      "check ward.json - --strict",
      sheet(withDay(february, 5, ["N", "E", "off"])),
    );
    expect(stdout).toMatch(/: valid\n {2}\[soft\] .*: Cara, Wed 5 = E\n/);
    expect(status).toBe(0);
  });

  test("knows a person whom the rules name under another spelling", () => {
    const text = sheet(withDay(february, 4, ["E", "off", "N"])).replace("Devika", "Devka");
    expect(run("check ward.json - --strict", text)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('"Devka" is read as "Devika"') as string,
    });
  });

  test("does not pass empty cells in silence", () => {
    expect(run("check ward.json -", sheet(begun(february))).stdout).toContain(
      "valid so far, with 63 blank cells",
    );
    const sparse = sheet(february).replaceAll("off", "");
    expect(run("check ward.json -", sparse)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("add --empty off") as string,
    });
    expect(run("check ward.json - --empty off", sparse).stdout).toContain("(row 2): valid\n");
  });

  test("takes the body that it is given", () => {
    const text = sheet(withDay(february, 20, ["E", "E", "E"]));
    expect(run("check ward.json - --summary --body B3:H5", text).stdout).toBe(
      "1 roster: 1 valid, 0 invalid.\n",
    );
  });

  test("finds a season with a fixture twice invalid, and names both rows", () => {
    saveModel("league.json", {
      shape: [4, 4],
      seen: ["-", 1, 2, 3, 4, 5, 6],
      needs: {},
      rules: [],
    });
    const matches = season(["Aston", "Brook", "Cliff", "Dale"]);
    const text = csv([["round", "home", "away"], ...matches.with(6, [4, "Aston", "Dale"])]);
    expect(run("check league.json -", text).stdout).toBe(
      'row 1: invalid\n  Rows 2 and 8 are both for "Aston" and "Dale"\n1 season: 0 valid, 1 invalid.\n',
    );
    expect(run("solve league.json -", text)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("Rows 2 and 8") as string,
    });
  });
});

describe("solve", () => {
  function expectLegal(cells: unknown[][]) {
    const [ann = [], cara = [], devika = []] = cells.slice(2, 5).map((line) => line.slice(1));
    expect(cells.slice(0, 5).map((line) => line.slice(0, 8).filter(Boolean))).toEqual(
      plain(february)
        .slice(0, 5)
        .map((line) => line.slice(0, 8)),
    );
    for (const day of range(28))
      expect([ann[day], cara[day], devika[day]].sort()).toEqual(["E", "N", "off"]);
    expect(devika).not.toContain("N");
    expect([4, 11, 18, 25].map((day) => cara[day])).toEqual(Array(4).fill("off"));
  }

  test("fills a roster in its own layout, as CSV or xlsx", async () => {
    save("begun.xlsx", await writeWorkbook(plain(begun(february))).toBuffer());
    expect(run("solve ward.json begun.xlsx -o done.csv").status).toBe(0);
    expectLegal(
      readFileSync(join(cwd, "done.csv"), "utf8")
        .split("\n")
        .map((line) => line.split(",")),
    );
    expect(run("solve ward.json - -o done.xlsx", sheet(begun(february))).status).toBe(0);
    expectLegal((await readWorkbook(join(cwd, "done.xlsx")))[0]!.data);
    expect(run("solve ward.json begun.xlsx --format csv -o bare.xlsx").status).toBe(2);
  });

  test("names the rules and the cells that conflict", () => {
    const { status, stderr } = run(
      "solve ward.json -",
      sheet(withDay(begun(february), 10, ["E", "off", ""])),
    );
    expect(stderr).toMatch(
      /February 2025 \(row 2\): no solution, as these cells conflict: Mon 10: Ann = E, Cara = off\.\n {2}Rule 2: .*\n {2}Rule 3: .*Devika/,
    );
    expect(status).toBe(1);
  });

  test("says which habits it had to break", () => {
    const { status, stderr } = run(
      "solve ward.json -",
      sheet(withDay(begun(february), 12, ["off", "", ""])),
    );
    expect(stderr).toMatch(/\[soft\] .*: Cara, Wed 12 = N/);
    expect(status).toBe(0);
  });
});

test.each(["check", "solve"])("%s repeats that the model is not sure", (command) => {
  expect(run(`${command} unsure.json - --quiet`, sheet(february)).stderr).toContain("not sure");
  expect(run(`${command} ward.json - --quiet`, sheet(february)).stderr).toBe("");
});
