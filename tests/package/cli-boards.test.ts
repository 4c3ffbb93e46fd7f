import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readExamples, type LearnResult } from "ruleseer";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { shuffled } from "../support/examples.js";
import { root } from "../support/node.js";
import { range } from "../support/problems.js";
import { beside, draw, latinModel, minefield, minesRound } from "../support/puzzles.js";
import { seededRandom } from "../support/sudoku.js";

const cwd = mkdtempSync(join(tmpdir(), "ruleseer-boards-"));
afterAll(() => rmSync(cwd, { recursive: true }));
const save = (name: string, text: string) => writeFileSync(join(cwd, name), text);
const run = (command: string, input = "") =>
  spawnSync(process.execPath, [join(root, "dist/cli.js"), ...command.split(" ")], {
    cwd,
    input,
    encoding: "utf8",
  });

async function latinSquares(side: number, count: number): Promise<string> {
  const rows = await (await latinModel(side)).sample(count);
  return rows.map((row) => draw(row, side)).join("\n\n");
}

describe("a genre with clues", () => {
  type Field = ReturnType<typeof minefield>;
  const clues = ({ given, shape }: Field) => draw(given.clue.cells, shape[1]!);
  const blocks = (field: Field) => [clues(field), draw(field.values, field.shape[1]!)];
  const fresh = [minefield(7, 9, 50), minefield(8, 6, 51)];

  beforeAll(() => {
    save(
      "small.txt",
      range(10)
        .flatMap((seed) => blocks(minefield(4, 5, seed + 1)))
        .join("\n\n"),
    );
    save(
      "large.txt",
      range(10)
        .map((seed) => beside(blocks(minefield(6, 5 + (seed % 3), seed + 11))))
        .join("\n\n"),
    );
    save(
      "new.txt",
      fresh.map((field, index) => `Puzzle ${index + 1}\n${clues(field)}\n`).join("\n"),
    );
    save("tiny.txt", "2 . .\n. . .\n. . 0\n");
    const { stdout } = run("learn small.txt large.txt --test large.txt -o mines.json");
    expect(stdout).toContain("from 20 examples");
    expect(stdout).toContain("Test accuracy: 100% (10 of 10)");
  });

  test("solve adds the solutions to the puzzles, and check reads them", async () => {
    expect(run("solve mines.json new.txt -o solved.txt").status).toBe(0);
    const solved = readFileSync(join(cwd, "solved.txt"), "utf8");
    expect(solved).toContain(`Puzzle 2\n${clues(fresh[1]!)}\n\n`);
    const { examples } = await readExamples(solved);
    const counted = examples.map(({ values }, index) => {
      const { shape, given } = fresh[index]!;
      return given.clue.cells.map((clue, cell) =>
        clue === null ? null : minesRound(values, shape[1]!, cell),
      );
    });
    expect(counted).toEqual(fresh.map(({ given }) => given.clue.cells));
    expect(run("check mines.json solved.txt").stdout).toBe(
      "row 2: valid\nrow 19: valid\n2 puzzles: 2 valid, 0 invalid.\n",
    );
  });

  test("check names the cells of a wrong solution on its own board", () => {
    const { stdout, status } = run(
      "check mines.json - --strict",
      "1 . .    . x .\n. . .    x . .\n. . 0    . . .",
    );
    expect(stdout).toMatch(/^row 1: invalid\n.*r1c2 = x.*r2c1 = x/);
    expect(status).toBe(1);
  });

  test("count and samples take a puzzle", () => {
    // Two of r1c2 and r2c1, and any of the two far corners.
    expect(run("solve mines.json tiny.txt --count").stdout).toBe("4\n");
    expect(run("solve mines.json new.txt --count 1").stdout).toBe("1\n1\n");
    expect(JSON.parse(run("solve mines.json tiny.txt -n 3 --format json").stdout)).toHaveLength(3);
  });

  test("export takes a puzzle", () => {
    expect(run("export mines.json tiny.txt --to minizinc").stdout).toContain("solve satisfy");
  });

  test.each([
    [
      "export mines.json --to minizinc",
      "(needs-board): The model needs a board. Name a puzzle's file.",
    ],
    ["solve mines.json --count --shape 3x3", "(invalid-board)"],
    ["export mines.json new.txt --to minizinc", "one puzzle, but the file has 2"],
    ["check mines.json new.txt", "no solutions to check"],
    ["learn small.txt --all-valid", "add --layout puzzles"],
    ["learn small.txt large.txt -o large.txt", "it is an input"],
    ["learn small.txt large.txt --domain x", ".txt, value "],
  ])("%s is refused", (command, words) => {
    expect(run(command)).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(words) as string,
    });
  });
});

describe("a genre with no clues", () => {
  beforeAll(async () => {
    for (const side of [4, 5]) save(`${side}.txt`, await latinSquares(side, 20));
    expect(run("learn 4.txt 5.txt --all-valid -o latin.json").status).toBe(0);
  });

  test("blanks are filled where they are", async () => {
    const whole = `Tuesday\n${await latinSquares(7, 1)}\n`;
    expect(run("solve latin.json -", whole.replaceAll("7", ".")).stdout).toBe(whole);
  });

  test("--shape is the board", () => {
    expect(run("solve latin.json --count --shape 3x3").stdout).toBe("12\n");
    expect(run("solve latin.json --count").stderr).toContain("or give --shape");
    expect(run("solve latin.json - --count", "1 . .\n. . .\n. . .").stderr).toContain(
      "none of rows to complete",
    );
  });
});

test("PTHG-21 files of several sizes are one dataset, each with its graph", () => {
  const instance = (size: number) => {
    const random = seededRandom(size);
    const ring = shuffled(range(size), random);
    const list = ring.map((nodeA, index) => ({ nodeA, nodeB: ring[(index + 1) % size]! }));
    const rows = range(600).map(() => range(size).map(() => 1 + random(4)));
    const isProper = (row: number[]) => list.every(({ nodeA, nodeB }) => row[nodeA] !== row[nodeB]);
    const some = (proper: boolean) =>
      rows
        .filter((row) => isProper(row) === proper)
        .slice(0, 20)
        .map((list) => ({ list }));
    const formatTemplate = { list: range(size).map(() => ({ low: 1, high: 4 })) };
    return JSON.stringify({
      inputData: { list },
      formatTemplate,
      solutions: some(true),
      nonSolutions: some(false),
    });
  };
  for (const size of [5, 6, 7, 9]) save(`ring${size}.json`, instance(size));
  const { stdout } = run(
    "learn ring5.json ring6.json ring7.json --test ring9.json --json -o rings.json",
  );
  expect(JSON.parse(stdout)).toMatchObject({
    model: { needs: { edge: "groups" } },
    test: { accuracy: 1 },
  });

  const board = { given: { edge: { groups: [[0, 1]] } }, domain: [1, 2] };
  const examples = [
    [1, null],
    [2, 2],
  ].map((values) => ({ values }));
  const solved = run("solve rings.json -", JSON.stringify({ ...board, examples }));
  expect(JSON.parse(solved.stdout)).toMatchObject({
    version: 2,
    examples: [
      { ...board, values: [1, 2], valid: true },
      { ...board, values: [2, 2], valid: false },
    ],
  });
});

test("a file whose puzzles have no clue inside joins one whose puzzles have", () => {
  const puzzle = (first: string) =>
    `  6 6 6\n6 ${first} . .\n6 . . .\n6 . . .\n\n1 2 3\n2 3 1\n3 1 2`;
  save("open.txt", puzzle("."));
  save("begun.txt", puzzle("1"));
  expect(run("learn open.txt begun.txt").stdout).toContain("from 2 examples");
});

test("tables are joined, and a suspect is named with its file", () => {
  save("a.csv", "a,b,valid\n1,2,1\n2,2,0\n");
  save("b.csv", "2,1,1\n1,2,0\n");
  save("c.csv", "b,a,valid\n1,2,1\n");
  expect(run("learn a.csv b.csv --method lfa").stdout).toContain(
    "Suspects: row 2 of a.csv, row 2 of b.csv.",
  );
  expect(run("learn a.csv c.csv").stderr).toContain('c.csv has "b" where a.csv has "a"');
});

test("learn prints the rules that lack only evidence", () => {
  save("few.txt", "1 2\n2 1");
  const command = "learn few.txt --all-valid --layout grids";
  const { maybe } = JSON.parse(run(`${command} --json`).stdout) as LearnResult;
  expect(maybe).not.toEqual([]);
  expect(run(command).stdout).toContain(`Maybe, with more examples:\n- ${maybe[0]!.text}\n`);
});
