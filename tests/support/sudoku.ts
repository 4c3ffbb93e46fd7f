// Sudoku for tests, made without the package.
import type { Dataset, Example, Schema, StatedRule } from "ruleseer";

const range = (length: number) => Array.from({ length }, (_, index) => index);

/** Integers below a bound, from the Park-Miller generator. */
export function seededRandom(seed: number): (bound: number) => number {
  let state = 1 + ((seed * 7919 + 104729) % 2147483646);
  return (bound) => (state = (state * 48271) % 2147483647) % bound;
}

/** The schema and rules of the Sudoku whose boxes have this side, for `buildModel`. */
export function sudokuRules(
  box: number,
): Required<Pick<Schema, "shape" | "domain">> & { rules: StatedRule[] } {
  const side = box * box;
  const relation = { type: "allDifferent" } as const;
  return {
    shape: [side, side],
    domain: range(side).map((index) => index + 1),
    rules: [
      { relation, scopes: { type: "rows" } },
      { relation, scopes: { type: "columns" } },
      { relation, scopes: { type: "blocks", size: [box, box] } },
    ],
  };
}

function shareGroup(box: number, first: number, second: number): boolean {
  const side = box * box;
  const same = (of: (cell: number) => number) => Math.floor(of(first)) === Math.floor(of(second));
  const sameBox = same((cell) => cell / side / box) && same((cell) => (cell % side) / box);
  return same((cell) => cell / side) || same((cell) => cell % side) || sameBox;
}

function randomSolution(box: number, random: (bound: number) => number): number[] {
  const side = box * box;
  const grid: number[] = [];
  const fill = (cell: number): boolean => {
    if (cell === side * side) return true;
    const left = range(side).map((index) => index + 1);
    while (left.length > 0) {
      const value = (grid[cell] = left.splice(random(left.length), 1)[0]!);
      const clash = (other: number) => grid[other] === value && shareGroup(box, cell, other);
      if (!range(cell).some(clash) && fill(cell + 1)) return true;
    }
    return false;
  };
  fill(0);
  return grid;
}

/** Solutions, in turn with solutions that have one cell changed. For boxes of side 2 or 3. */
export function sudokuExamples(box: number, count: number, seed = 1): Dataset {
  const random = seededRandom(seed);
  const side = box * box;
  const examples = range(count).map((index): Example => {
    const values = randomSolution(box, random);
    const valid = index % 2 === 0;
    const cell = random(values.length);
    if (!valid) values[cell] = 1 + ((values[cell]! + random(side - 1)) % side);
    return { values, valid };
  });
  const { shape, domain } = sudokuRules(box);
  return { shape, domain, examples };
}
