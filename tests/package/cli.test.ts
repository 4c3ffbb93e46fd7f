import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildModel, type SavedModel } from "ruleseer";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { toCsv } from "../support/examples.js";
import { root } from "../support/node.js";
import { sudokuExamples, sudokuRules } from "../support/sudoku.js";

const folder = mkdtempSync(join(tmpdir(), "ruleseer-cli-"));
const cli = join(root, "dist/cli.js");
const write = (name: string, text: string) => writeFileSync(join(folder, name), text);
const read = (name: string) => readFileSync(join(folder, name), "utf8");

function ruleseer(command: string, input = "") {
  const args = command.split(" ").filter(Boolean);
  return spawnSync(process.execPath, [cli, ...args], { cwd: folder, input, encoding: "utf8" });
}

beforeAll(async () => {
  write("train.csv", toCsv(sudokuExamples(2, 300, 1).examples));
  write("test.csv", toCsv(sudokuExamples(2, 40, 2).examples));
  write("sudoku.json", JSON.stringify(await buildModel(sudokuRules(2))));
  const odd = {
    variables: [{ name: "=early" }, { name: "late\u001b[2J" }],
    domain: ["=1+1", 'Ann, "A"'],
    rules: [{ relation: { type: "allDifferent" }, scopes: { type: "all" } }],
  } satisfies Parameters<typeof buildModel>[0];
  write("odd.json", JSON.stringify(await buildModel(odd)));
});
afterAll(() => rmSync(folder, { recursive: true }));

describe("learn", () => {
  test("prints the rules, saves the model and reports the test accuracy", () => {
    const { status, stdout, stderr } = ruleseer(
      "learn train.csv --method lfa --shape 4x4 --test test.csv -o learned.json",
    );
    expect(status).toBe(0);
    expect(stdout).toContain("In each row, all cells differ");
    expect(stdout).toContain("Network: (k, r) = (1, 2), 112 scopes, 4 forbidden tuples.");
    expect(stdout).toContain("Test accuracy: 100% (40 of 40)");
    expect(stderr).toContain("train.csv: There is no header. The labels are in column 17");
    expect(ruleseer("solve learned.json --count").stdout).toBe("288\n");
  });

  test("--first takes the values from the whole file", () => {
    const { stdout } = ruleseer("learn - --method lfa --first 2 --json", "1,2,1\n1,1,0\n3,10,1\n");
    expect(JSON.parse(stdout)).toMatchObject({
      model: { domain: [1, 2, 3, 10] },
      stats: { examples: 2 },
    });
  });

  test("-o - leaves only the model on the standard output", () => {
    const { stdout } = ruleseer("learn train.csv --method lfa --locale fr --shape 4x4 -o -");
    expect((JSON.parse(stdout) as SavedModel).rules[0]?.text).toContain("Dans chaque");
  });

  test("suspects are named by their rows in the file", () => {
    const { status, stdout } = ruleseer(
      "learn - --method lfa --strict",
      "a,b,valid\n1,2,1\n\n2,2,0\n1,2,0\n",
    );
    expect(stdout).toContain("Suspects: row 2, row 5.");
    expect(status).toBe(1);
  });

  test("an ambiguous file gets the flags that settle it", () => {
    const text = "class,a,b\nit's fine,1,2\nbad one,2,2\n";
    const { status, stderr } = ruleseer("learn -", text);
    expect(status).toBe(2);
    expect(stderr).toContain(`add --label class --positive 'it'\\''s fine'`);
  });

  test("no failure costs the user a file", () => {
    const before = [read("train.csv"), read("sudoku.json")];
    expect(ruleseer("learn train.csv -o ./train.csv").stderr).toContain("it is an input");
    expect(ruleseer("learn - -o sudoku.json", "1,2,1\n1,0").stderr).toContain("Row 2, column 3");
    expect([read("train.csv"), read("sudoku.json")]).toEqual(before);
    expect(ruleseer("learn train.csv --method lfa --test none.csv -o kept.json").status).toBe(2);
    expect(existsSync(join(folder, "kept.json"))).toBe(true);
    expect(readdirSync(folder).filter((name) => name.endsWith(".tmp"))).toEqual([]);
  });

  test("the model is saved when nobody reads the messages", async () => {
    const args = [cli, "learn", "train.csv", "--method", "lfa", "-o", "unheard.json"];
    const command = spawn(process.execPath, args, { cwd: folder });
    command.stdout.destroy();
    command.stderr.destroy();
    expect(await once(command, "exit")).toEqual([0, null]);
    expect(JSON.parse(read("unheard.json"))).toMatchObject({ format: "ruleseer-model" });
  });

  test.each(["SIGHUP", "SIGINT", "SIGTERM"])("%s in mid-save leaves only the model", (signal) => {
    const beforeRename = `data:text/javascript,import fs from "node:fs";
      import { syncBuiltinESMExports } from "node:module";
      for (const [owner, name] of [[fs, "renameSync"], [fs.promises, "rename"]]) {
        const rename = owner[name];
        owner[name] = (...paths) => (process.kill(process.pid, "${signal}"), rename(...paths));
      }
      syncBuiltinESMExports();`;
    const command = `learn train.csv --method lfa --test test.csv -o ${signal}.json`.split(" ");
    const args = ["--import", beforeRename, cli, ...command];
    expect(spawnSync(process.execPath, args, { cwd: folder }).signal).toBe(signal);
    expect(readdirSync(folder).filter((name) => name.startsWith(signal))).toEqual([
      `${signal}.json`,
    ]);
    expect(JSON.parse(read(`${signal}.json`))).toMatchObject({ format: "ruleseer-model" });
  });

  test("a terminal gets a progress bar, which is cleared", () => {
    const terminal = `data:text/javascript,import tty from "node:tty";
      const { cursorTo, clearLine } = tty.WriteStream.prototype;
      Object.assign(process.stderr, { isTTY: true, columns: 60, cursorTo, clearLine });`;
    const args = ["--import", terminal, cli, "learn", "train.csv", "--method", "lfa"];
    const { stderr } = spawnSync(process.execPath, args, {
      cwd: folder,
      encoding: "utf8",
      env: { ...process.env, TERM: "xterm" },
    });
    expect(stderr).toMatch(/░ +0%/);
    expect(stderr.endsWith("\u001b[1G\u001b[0K")).toBe(true);
  });
});

describe("check", () => {
  test("says why a row is invalid", () => {
    const { status, stdout } = ruleseer(
      "check sudoku.json -",
      "1234341221434321\n1.1.............\n",
    );
    expect(stdout).toMatch(
      /^row 1: valid\nrow 2: invalid\n {2}.*row.*: r1c1 = 1, r1c3 = 1\n2 rows: 1 valid, 1 invalid\.\n$/,
    );
    expect(status).toBe(0);
  });

  test("compares with the labels, if there are any", () => {
    expect(ruleseer("check sudoku.json test.csv --summary --strict")).toMatchObject({
      status: 0,
      stdout: "40 rows: 20 valid, 20 invalid.\nAccuracy: 100% (40 of 40)\n",
    });
    const { status, stdout } = ruleseer(
      "check sudoku.json - --strict --json",
      "1234341221434321,0",
    );
    expect(JSON.parse(stdout)).toMatchObject({
      accuracy: 0,
      rows: [{ row: 1, valid: true, label: false }],
    });
    expect(status).toBe(1);
  });
});

describe("solve", () => {
  test("completes a grid", () => {
    const { stdout } = ruleseer(
      "solve sudoku.json - --format grid",
      "1 2 3 0\n3 0 0 2\n0 1 4 0\n4 0 0 1\n",
    );
    expect(stdout).toBe("1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1\n");
  });

  test("names the cells that conflict, and goes on", () => {
    const { status, stdout, stderr } = ruleseer(
      "solve sudoku.json -",
      "1..1...........2\n123434122143432.\n",
    );
    expect(stderr).toContain("row 1: no solution, as these cells conflict: r1c1 = 1, r1c4 = 1.");
    expect(stdout).toBe("# no solution\n1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,1\n");
    expect(status).toBe(1);
  });

  test("samples repeat with their seed, and are valid", () => {
    const [first, again, other] = [1, 1, 2].map(
      (seed) => ruleseer(`solve sudoku.json -n 5 --seed ${seed}`).stdout,
    );
    expect(again).toBe(first);
    expect(other).not.toBe(first);
    expect(ruleseer("check sudoku.json - --summary", first).stdout).toBe(
      "5 rows: 5 valid, 0 invalid.\n",
    );
  });

  test("names stay text in a spreadsheet and in a terminal, and read back", () => {
    ruleseer("solve odd.json -n 2 -o odd.csv");
    expect(read("odd.csv")).toContain(`"'=early"`);
    expect(read("odd.csv")).toContain(`"'=1+1","Ann, ""A"""`);
    expect(ruleseer("check odd.json odd.csv --summary").stdout).toBe(
      "2 rows: 2 valid, 0 invalid.\n",
    );
    const { stdout } = ruleseer("check odd.json -", "=1+1,=1+1");
    expect(stdout).toContain("late\\u001b[2J = =1+1");
    expect(stdout).not.toContain("\u001b");
  });
});

test("export writes what the package gives", async () => {
  const model = await buildModel(sudokuRules(2));
  expect(ruleseer("export sudoku.json --to cpmpy").stdout).toBe(await model.export("cpmpy"));
});

test.each([
  ["", "Usage: ruleseer"],
  ["learn none.csv", "none.csv: no such file or directory"],
  ["learn train.csv --shape 4by4", "such as 9x9"],
  ["learn train.csv --method guess", "auto, lfa, tacq"],
  ["learn train.csv --domain 1..3", "(outside-domain): In row 1, value "],
  ["learn train.csv -o none/model.json", "Cannot write none/model.json"],
  ["check train.csv sudoku.json", "(invalid-model): train.csv"],
  ["export sudoku.json", "--to"],
])("%j fails with a message and no stack", (command, words) => {
  const { status, stdout, stderr } = ruleseer(command);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toContain(words);
  expect(stderr).not.toContain("    at ");
});
