// Problems stated as rules, for benchmarks and tests. examples.ts labels rows with them.
import type { Relation, Schema, ScopeFamily, StatedRule } from "ruleseer";
import { seededRandom, sudokuExamples, sudokuRules } from "./sudoku.js";

export type Problem = Required<Pick<Schema, "shape" | "domain">> & Schema & { rules: StatedRule[] };

export const range = (length: number, start = 0) =>
  Array.from({ length }, (_, index) => start + index);

const differ = (scopes: ScopeFamily): StatedRule => ({
  relation: { type: "allDifferent" },
  scopes,
});
const listed = (cells: number[][]): ScopeFamily => ({ type: "listed", cells });
const all: ScopeFamily = { type: "all" };
const lines: ScopeFamily[] = [{ type: "rows" }, { type: "columns" }];

export function latinSquare(side: number): Problem {
  return { shape: [side, side], domain: range(side, 1), rules: lines.map(differ) };
}

function withRules(problem: Problem, ...rules: StatedRule[]): Problem {
  return { ...problem, rules: [...problem.rules, ...rules] };
}

/** A 9×9 Sudoku whose boxes have traded cells. Trading equal digits of a solution keeps it one. */
export function jigsaw(seed: number): Problem {
  const random = seededRandom(seed);
  const solution = sudokuExamples(3, 1, seed).examples[0]!.values;
  const owner = range(81).map((cell) => Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3));
  const region = (index: number) => range(81).filter((cell) => owner[cell] === index);
  const touch = (a: number, b: number) =>
    Math.abs(a - b) === 9 || (Math.abs(a - b) === 1 && Math.max(a, b) % 9 > 0);
  const isConnected = (cells: number[]) => {
    const reached = new Set(cells.slice(0, 1));
    for (const cell of reached)
      for (const other of cells) if (touch(cell, other)) reached.add(other);
    return reached.size === cells.length;
  };
  for (let attempt = 0; attempt < 20_000; attempt++) {
    const [a, b] = [random(81), random(81)];
    if (solution[a] !== solution[b]) continue;
    const trade = () => ([owner[a], owner[b]] = [owner[b]!, owner[a]!]);
    if (!trade().every((index) => isConnected(region(index)))) trade();
  }
  return withRules(latinSquare(9), differ(listed(range(9).map(region))));
}

export function queens(count: number): Problem {
  const diagonal: Relation = { type: "difference", op: "!=", value: "gap", absolute: true };
  return {
    shape: [count],
    domain: range(count, 1),
    rules: [differ(all), { relation: diagonal, scopes: all }],
  };
}

/** Three boxes, none of which holds x, y and x + y, even for x = y. */
export function schur(count: number): Problem {
  const sums: ScopeFamily = { type: "positions", weights: [1, 1, -1], repeats: true };
  return {
    shape: [count],
    domain: [1, 2, 3],
    rules: [{ relation: { type: "notAllEqual" }, scopes: sums }],
  };
}

/** The papers' ternary form of a Golomb ruler: no mark lies midway between two others, or on one. */
export function golomb(marks: number, length: number): Problem {
  const triples: ScopeFamily = { type: "subsets", size: 3, of: [all] };
  const notMidway = (middle: number): StatedRule => ({
    relation: {
      type: "sum",
      op: "!=",
      value: 0,
      weights: range(3).map((cell) => (cell === middle ? -2 : 1)),
    },
    scopes: triples,
  });
  return {
    shape: [marks],
    domain: range(length + 1),
    rules: [differ(all), ...range(3).map(notMidway)],
  };
}

/** Each exam has its own slot, and those of one term fall on different days. */
export function exams(terms: number, courses: number, days: number, slotsADay: number): Problem {
  const otherDay: Relation = { type: "class", same: false, divisor: slotsADay };
  return {
    shape: [terms, courses],
    domain: range(days * slotsADay),
    rules: [differ(all), { relation: otherDay, scopes: { type: "rows" } }],
  };
}

/** Nobody works twice in a day, nor a last shift and then the next first one. */
export function nurses(days: number, shifts: number, seats: number, staff: number): Problem {
  const rest: ScopeFamily = {
    type: "axisPairs",
    links: [{ index: "next" }, { index: "any", from: [shifts - 1], to: [0] }, { index: "any" }],
  };
  return {
    shape: [days, shifts, seats],
    axes: ["day", "shift", "seat"],
    domain: range(staff),
    rules: [differ({ type: "blocks", size: [1, shifts, seats] }), differ(rest)],
  };
}

function randomEdges(vertices: number, count: number, seed: number): number[][] {
  const random = seededRandom(seed);
  const pairs = range(vertices).flatMap((b) => range(b).map((a) => [a, b]));
  return range(count).flatMap(() => pairs.splice(random(pairs.length), 1));
}

/** A cycle, to be found in a random graph of 20 vertices and 100 edges. */
export function subgraph(length: number, seed: number): Problem {
  const allowed = randomEdges(20, 100, seed).flatMap((edge) => [edge, edge.toReversed()]);
  const cycle = listed(range(length).map((cell) => [cell, (cell + 1) % length]));
  return {
    shape: [length],
    domain: range(20),
    rules: [differ(all), { relation: { type: "table", allowed }, scopes: cycle }],
  };
}

export function colouring(vertices: number, edges: number, colours: number, seed: number): Problem {
  return {
    shape: [vertices],
    domain: range(colours, 1),
    rules: [differ(listed(randomEdges(vertices, edges, seed)))],
  };
}

export function takuzu(side: number): Problem {
  const balanced: Relation = { type: "count", values: [1], op: "=", value: side / 2 };
  return {
    shape: [side, side],
    domain: [0, 1],
    rules: [
      ...lines.map((scopes) => ({ relation: balanced, scopes })),
      { relation: { type: "notAllEqual" }, scopes: { type: "runs", length: 3, of: lines } },
    ],
  };
}

function magicSquare(side: number): Problem {
  const relation: Relation = { type: "sum", op: "=", value: (side * (side * side + 1)) / 2 };
  const sums = [...lines, { type: "diagonals" } as const].map((scopes) => ({ relation, scopes }));
  return { shape: [side, side], domain: range(side * side, 1), rules: [differ(all), ...sums] };
}

/** Those of the LFA and TAcq papers are stated anew here, so random parts differ from theirs. */
const catalogue = {
  "sudoku-4": () => sudokuRules(2),
  "sudoku-6": () => withRules(latinSquare(6), differ({ type: "blocks", size: [2, 3] })),
  "sudoku-9": () => sudokuRules(3),
  "sudoku-16": () => sudokuRules(4),
  "sudoku-25": () => sudokuRules(5),
  "sudoku-x-9": () => withRules(sudokuRules(3), differ({ type: "diagonals" })),
  "latin-6": () => latinSquare(6),
  "latin-10": () => latinSquare(10),
  "latin-50": () => latinSquare(50),
  "jigsaw-1": () => jigsaw(1),
  "queens-8": () => queens(8),
  "schur-9": () => schur(9),
  "golomb-10": () => golomb(10, 60),
  "subgraph-5": () => subgraph(5, 1),
  "exams-3x2": () => exams(3, 2, 3, 4),
  "exams-4x3": () => exams(4, 3, 6, 2),
  "exams-5x4": () => exams(5, 4, 5, 4),
  "nurses-4x2x4": () => nurses(4, 2, 4, 12),
  "nurses-7x3x3": () => nurses(7, 3, 3, 15),
  "nurses-5x3x5": () => nurses(5, 3, 5, 18),
  "nurses-28x3x4": () => nurses(28, 3, 4, 20),
  "colouring-20": () => colouring(20, 30, 4, 1),
  "takuzu-6": () => takuzu(6),
  "magic-4": () => magicSquare(4),
} satisfies Record<string, () => Problem>;

export type ProblemName = keyof typeof catalogue;

export function isProblemName(name: string): name is ProblemName {
  return Object.hasOwn(catalogue, name);
}

export function problem(name: ProblemName): Problem {
  return catalogue[name]();
}
