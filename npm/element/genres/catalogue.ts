// The genres that the page sets puzzles in. No learner sees these rules.

import type {
  Given,
  GivenKind,
  Measure,
  ScopeFamily,
  StatedRule,
  Test,
  Value,
} from "../../index.js";
import { range } from "../state/puzzle.js";
import type { Messages } from "../text/index.js";
import {
  crosswordWalls,
  scatteredWalls,
  smallRegions,
  unevenRegions,
  type Random,
} from "./layouts.js";

/** The names of givens and of values, which sentences use. */
export type Names = Messages["genreNames"];

export interface Genre {
  /** The sides of the puzzles to learn from, in turn, and that of the one to play. */
  sizes: number[];
  playSize: number;
  domain(size: number): Value[];
  /** The givens that are read off a solution. */
  clues: Record<string, GivenKind>;
  layout?(size: number, random: Random): Record<string, Given>;
  /** Books print every clue of such a puzzle. */
  everyClue?: boolean;
  rules: StatedRule[];
}

const rows: ScopeFamily = { type: "rows" };
const columns: ScopeFamily = { type: "columns" };
const cells: ScopeFamily = { type: "cells" };
const differ = (scopes: ScopeFamily): StatedRule => ({
  scopes,
  relation: { type: "allDifferent" },
});
const latin = [differ(rows), differ(columns)];
const oneTo = (size: number) => range(size, 1);

const count = (value: Value, op: Measure["op"], term: Measure["value"]): Measure => ({
  type: "count",
  values: [value],
  op,
  value: term,
});
const never = (value: Value, ...where: Test[]): StatedRule => ({
  scopes: cells,
  where,
  relation: count(value, "=", 0),
});
const connected = (value: Value): StatedRule => ({
  scopes: { type: "all" },
  relation: { type: "areas", values: [value], op: "<=", value: 1 },
});

function skyscrapers({ top, bottom, left, right }: Names): Genre {
  const seen = (scopes: ScopeFamily, given: string, backwards = false): StatedRule => ({
    scopes,
    ...(backwards && { select: { type: "backwards" } }),
    relation: { type: "visible", op: "=", value: { given } },
  });
  return {
    sizes: [4, 5],
    playSize: 6,
    domain: oneTo,
    clues: { [top]: "columns", [bottom]: "columns", [left]: "rows", [right]: "rows" },
    everyClue: true,
    rules: [
      ...latin,
      seen(rows, left),
      seen(rows, right, true),
      seen(columns, top),
      seen(columns, bottom, true),
    ],
  };
}

function nonogram({ top, left, shaded, empty }: Names): Genre {
  const runs = (scopes: ScopeFamily, given: string): StatedRule => ({
    scopes,
    relation: { type: "runs", values: [shaded], op: "=", value: { given } },
  });
  return {
    sizes: [5, 6],
    playSize: 8,
    domain: () => [empty, shaded],
    clues: { [top]: "columns", [left]: "rows" },
    everyClue: true,
    rules: [runs(rows, left), runs(columns, top)],
  };
}

function akari({ clue, wall, lamp, empty }: Names): Genre {
  const isWall = { given: wall };
  const sight = { type: "rays", moves: "sides", until: [isWall] } satisfies StatedRule["select"];
  return {
    sizes: [5, 6],
    playSize: 8,
    domain: () => [empty, lamp],
    clues: { [clue]: "cells" },
    layout: (size, random) => ({ [wall]: scatteredWalls(size, random) }),
    rules: [
      never(lamp, isWall),
      {
        scopes: cells,
        where: [isWall],
        select: { type: "neighbours", moves: "sides" },
        relation: count(lamp, "=", { given: clue }),
      },
      { scopes: cells, where: [{ values: [lamp] }], select: sight, relation: count(lamp, "=", 0) },
      {
        scopes: cells,
        where: [{ ...isWall, not: true }],
        select: { ...sight, self: true },
        relation: count(lamp, ">=", 1),
      },
    ],
  };
}

function kakuro({ across, down, wall, empty }: Names): Genre {
  const isWall = { given: wall };
  const run = (moves: "right" | "down", given: string): StatedRule[] => {
    const from = {
      scopes: cells,
      where: [isWall],
      select: { type: "rays", moves, until: [isWall] },
    } satisfies Partial<StatedRule>;
    return [
      { ...from, relation: { type: "sum", op: "=", value: { given } } },
      { ...from, relation: { type: "repeats", op: "=", value: 0 } },
    ];
  };
  return {
    sizes: [6, 7],
    playSize: 8,
    domain: () => [...oneTo(9), empty],
    clues: { [across]: "cells", [down]: "cells" },
    layout: (size, random) => ({ [wall]: crosswordWalls(size, random) }),
    everyClue: true,
    rules: [
      { scopes: cells, where: [isWall], relation: count(empty, "=", 1) },
      never(empty, { ...isWall, not: true }),
      ...run("right", across),
      ...run("down", down),
    ],
  };
}

function starBattle({ region, star, empty }: Names): Genre {
  const regions: ScopeFamily = { type: "regions", given: region };
  return {
    sizes: [5, 6],
    playSize: 7,
    domain: () => [empty, star],
    clues: {},
    layout: (size, random) => ({ [region]: unevenRegions(size, random) }),
    rules: [
      ...[rows, columns, regions].map((scopes) => ({ scopes, relation: count(star, "=", 1) })),
      {
        scopes: cells,
        where: [{ values: [star] }],
        select: { type: "neighbours", moves: "around" },
        relation: count(star, "=", 0),
      },
    ],
  };
}

function nurikabe({ clue, shaded, white }: Names): Genre {
  const island = {
    type: "area",
    through: [{ values: [white] }],
    self: true,
  } satisfies StatedRule["select"];
  return {
    sizes: [5, 6],
    playSize: 7,
    domain: () => [white, shaded],
    clues: { [clue]: "cells" },
    everyClue: true,
    rules: [
      connected(shaded),
      { scopes: { type: "blocks", size: [2, 2], step: [1, 1] }, relation: count(shaded, "<=", 3) },
      never(shaded, { given: clue }),
      {
        scopes: cells,
        select: island,
        relation: { type: "count", of: [], op: "=", value: { given: clue } },
      },
      {
        scopes: cells,
        where: [{ values: [white] }],
        select: island,
        relation: { type: "count", of: [{ given: clue }], op: "=", value: 1 },
      },
    ],
  };
}

function minesweeper({ clue, mine, empty }: Names): Genre {
  return {
    sizes: [5, 6],
    playSize: 7,
    domain: () => [empty, mine],
    clues: { [clue]: "cells" },
    rules: [
      never(mine, { given: clue }),
      {
        scopes: cells,
        select: { type: "neighbours", moves: "around" },
        relation: count(mine, "=", { given: clue }),
      },
    ],
  };
}

function cages({ cage, total }: Names): Genre {
  return {
    sizes: [4, 5],
    playSize: 6,
    domain: oneTo,
    clues: { [total]: "cells" },
    layout: (size, random) => ({ [cage]: smallRegions(size, random) }),
    everyClue: true,
    rules: [
      ...latin,
      {
        scopes: { type: "regions", given: cage },
        relation: { type: "sum", op: "=", value: { given: total } },
      },
    ],
  };
}

function creek({ clue, shaded, white }: Names): Genre {
  return {
    sizes: [4, 5],
    playSize: 6,
    domain: () => [white, shaded],
    clues: { [clue]: "corners" },
    rules: [
      connected(white),
      { scopes: { type: "corners" }, relation: count(shaded, "=", { given: clue }) },
    ],
  };
}

function binairo({ clue }: Names): Genre {
  const lines = [rows, columns];
  return {
    sizes: [6],
    playSize: 8,
    domain: () => [0, 1],
    clues: { [clue]: "cells" },
    rules: [
      ...lines.map((scopes) => ({ scopes, relation: count(1, "=", { base: "share" }) })),
      { scopes: { type: "runs", length: 3, of: lines }, relation: { type: "notAllEqual" } },
      { scopes: cells, relation: { type: "first", op: "=", value: { given: clue } } },
    ],
  };
}

export const genres = {
  skyscrapers,
  nonogram,
  akari,
  kakuro,
  starBattle,
  nurikabe,
  minesweeper,
  cages,
  creek,
  binairo,
};

export type GenreName = keyof typeof genres;

export const genreNames = Object.keys(genres) as GenreName[];
