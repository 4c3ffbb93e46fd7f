// Making puzzles, and hints.
import { readFileSync } from "node:fs";
import {
  buildModel,
  learn,
  type Board,
  type Given,
  type Model,
  type StatedRule,
  type Value,
} from "ruleseer";
import { expect, test } from "vitest";
import { genres, solvedPuzzle, solves } from "../support/genres.js";

type Stated = { name: string; model: Board & { shape: number[]; rules: StatedRule[] } };
const stated = JSON.parse(readFileSync("tests/support/genres.json", "utf8")) as Stated[];
const modelOf = (name: string) => buildModel(stated.find((each) => each.name === name)!.model);

const range = (length: number) => Array.from({ length }, (_, index) => index);

/** The givens without one clue, for each clue of these names. */
function withoutOne(given: Record<string, Given>, names: string[]): Record<string, Given>[] {
  return names.flatMap((name) => {
    const [kind, clues] = Object.entries(given[name]!)[0] as [string, unknown[]];
    const places = range(clues.length).filter((place) => clues[place] !== null);
    return places.map((place) => ({
      ...given,
      [name]: { [kind]: clues.with(place, null) } as Given,
    }));
  });
}

async function singlesOut(model: Model, board: Board, values: Value[]): Promise<boolean> {
  const placed = await model.on(board);
  return (await placed.count({ limit: 2 })) === 1 && (await placed.check([values]))[0]!;
}

test.each(["bishops", "knights", "ponds", "walls"])(
  "%s: a puzzle made from learned rules has one solution and no spare clue, by brute force",
  async (name) => {
    const genre = genres[name]!;
    const examples = range(20).map((seed) => solvedPuzzle(genre, 5 + (seed % 2), seed));
    const { model } = await learn({ examples });
    const { shape, given, values } = await model.makePuzzle({ shape: [3, 3] }, { seed: 1 });
    const grids = range(512).map((bits) =>
      range(9).map((cell) => genre.values[(bits >> cell) & 1]!),
    );
    const solutions = (given: Record<string, Given>) =>
      grids.filter((grid) => solves(genre, { shape, given, values, valid: true }, grid));
    expect(solutions(given)).toEqual([values]);
    const fewer = withoutOne(given, Object.keys(given));
    expect(fewer.length).toBeGreaterThan(0);
    for (const each of fewer) expect(solutions(each).length).toBeGreaterThan(1);
  },
);

const walls = {
  cells: [..."..#.......#...#.......#.."].map((mark) => (mark === "#" ? mark : null)),
};
const cages = { regions: [...("aabcddbc" + "effgehhg")] };

test.each<[string, Board, string[]]>([
  ["Akari", { shape: [5, 5], given: { wall: walls } }, ["clue"]],
  ["Nurikabe", { shape: [4, 5] }, ["clue"]],
  ["Skyscrapers", { shape: [3, 3] }, ["bottom", "left"]],
  ["Killer", { shape: [4, 4], domain: [1, 2, 3, 4], given: { cage: cages } }, ["total"]],
  ["Cave", { shape: [5, 4] }, ["clue"]],
  ["Creek", { shape: [4, 4] }, ["clue"]],
  ["Kakurasu", { shape: [3, 2] }, ["clue"]],
  ["Nonogram", { shape: [3, 5] }, ["clue"]],
])("%s: the missing givens are made up, and the others kept", async (name, board, madeUp) => {
  const model = await modelOf(name);
  const puzzle = await model.makePuzzle(board, { seed: 2 });
  expect(puzzle).toMatchObject(board);
  expect(await singlesOut(model, puzzle, puzzle.values)).toBe(true);
  for (const given of withoutOne(puzzle.given, madeUp)) {
    expect(await singlesOut(model, { ...puzzle, given }, puzzle.values)).toBe(false);
  }
});

test("the seed chooses the puzzle, and everyClue keeps the spare clues", async () => {
  const creek = await modelOf("Creek");
  const make = (options: object) => creek.makePuzzle({ shape: [4, 4] }, options);
  expect(await make({ seed: 1 })).toEqual(await make({ seed: 1 }));
  expect(await make({ seed: 1 })).not.toEqual(await make({ seed: 2 }));
  const clues = async (options: object) => withoutOne((await make(options)).given, ["clue"]).length;
  expect(await clues({ everyClue: true })).toBe(25);
  expect(await clues({})).toBeLessThan(16);
});

test.each<[string, Board, RegExp]>([
  ["Killer", { shape: [4, 4] }, /needs the given "cage"/],
  ["Fillomino", { shape: [3, 3] }, /several solutions, and no clue is left/],
  ["Skyscrapers", { shape: [4, 4] }, /it has no solution/],
  [
    "Killer",
    { shape: [3, 3], given: { cage: { regions: Array(9).fill(1) } } },
    /even with every clue/,
  ],
  ["Creek", { shape: [2, 2, 2] }, /one or two dimensions/],
])("%s on %j: it says why there is no puzzle", async (name, board, reason) => {
  const model = await modelOf(name);
  await expect(model.makePuzzle(board)).rejects.toMatchObject({
    code: expect.stringMatching(/^invalid-(board|input)$/),
    message: expect.stringMatching(reason),
  });
});

test("hints solve a puzzle one cell at a time, and there is none after a mistake", async () => {
  const creek = await modelOf("Creek");
  const puzzle = await creek.makePuzzle({ shape: [4, 4] });
  const placed = await creek.on(puzzle);
  const row: (Value | null)[] = puzzle.values.map(() => null);
  const wrong = row.with(0, puzzle.values[0] === "x" ? "o" : "x");
  expect(await placed.hint(wrong)).toBeNull();
  for (let hint = await placed.hint(row); hint; hint = await placed.hint(row)) {
    expect([row[hint.cell], hint.rules]).toEqual([null, [0]]);
    expect(hint.cells.map((cell) => row[cell])).not.toContain(null);
    row[hint.cell] = hint.value;
  }
  expect(row).toEqual(puzzle.values);
});

test("a soft rule forces nothing, and foresee sees a count that is already too high", async () => {
  const ones = (value: number): StatedRule => ({
    scopes: { type: "all" },
    relation: { type: "count", values: [1], op: "<=", value },
  });
  const model = await buildModel({
    shape: [4],
    domain: [0, 1],
    rules: [{ ...ones(1), soft: { weight: 2 } }, ones(2)],
  });
  expect(await model.hint([1, null, null, null])).toBeNull();
  expect(await model.hint([1, 0, 1, null])).toMatchObject({
    cell: 3,
    value: 0,
    rules: [1],
    cells: [0, 2],
  });
  expect(await model.explain([1, 1, null, 1])).toEqual([]);
  expect(await model.foresee([1, 1, null, 1])).toMatchObject([{ rule: 1, cells: [0, 1, 3] }]);
});
