// Invented genres, whose puzzles have many solutions. Each is stated here by plain code that shares
// nothing with the product.
import type { Example, Given, Value } from "ruleseer";

type Cell = [row: number, column: number];
type Random = (bound: number) => number;

interface Genre {
  values: Value[];
  /** What does not depend on the solution, such as rooms. */
  layout?(size: number, random: Random): Record<string, Given>;
  /** How many times the rules that need no clue are broken. */
  faults?(grid: Grid): number;
  /** Every clue that the solution could have. A puzzle shows some of them. */
  clues?(grid: Grid): Record<string, Given>;
}

const range = (count: number) => Array.from({ length: count }, (_, index) => index);
const count = <Item>(items: Item[], holds: (item: Item) => boolean) => items.filter(holds).length;
const SIDES: Cell[] = [[0, 1], [1, 0], [0, -1], [-1, 0]]; // prettier-ignore
const DIAGONALS: Cell[] = [[1, 1], [1, -1], [-1, 1], [-1, -1]]; // prettier-ignore
const KNIGHT = DIAGONALS.flatMap(([down, right]): Cell[] => [[2 * down, right], [down, 2 * right]]); // prettier-ignore

class Grid {
  constructor(
    readonly size: number,
    readonly values: Value[],
    readonly given: Record<string, Given>,
  ) {}

  get cells() {
    return range(this.size ** 2).map((at): Cell => [Math.floor(at / this.size), at % this.size]);
  }
  get rows() {
    return range(this.size).map((row) => range(this.size).map((column) => this.at([row, column])!));
  }
  get columns() {
    return range(this.size).map((column) => this.rows.map((row) => row[column]!));
  }
  get rooms() {
    const { regions } = this.given.room as { regions: Value[] };
    return [...new Set(regions)].map((label) =>
      range(regions.length).filter((at) => regions[at] === label),
    );
  }
  at([row, column]: Cell) {
    const inside = Math.min(row, column) >= 0 && Math.max(row, column) < this.size;
    return inside ? this.values[row * this.size + column] : undefined;
  }
  near([row, column]: Cell, moves: Cell[], reach = 1) {
    const along = ([down, right]: Cell) =>
      range(reach).map((step) => this.at([row + down * (step + 1), column + right * (step + 1)]));
    return moves.flatMap(along).filter((value) => value !== undefined);
  }
  areaOf(start: Cell) {
    const area = new Map([[`${start}`, start]]);
    for (const [row, column] of area.values()) {
      for (const [down, right] of SIDES) {
        const next: Cell = [row + down, column + right];
        if (this.at(next) === this.at(start)) area.set(`${next}`, next);
      }
    }
    return area.size;
  }
  each(clue: (cell: Cell, value: Value) => Value | null) {
    return { clue: { cells: this.cells.map((cell) => clue(cell, this.at(cell)!)) } };
  }
}

const SHADES = ["-", "x"];
const shaded = (values: (Value | undefined)[]) => count(values, (value) => value === "x");
const touching = (grid: Grid, moves: Cell[]) =>
  count(grid.cells, (cell) => grid.at(cell) === "x" && shaded(grid.near(cell, moves)) > 0);
const longestRun = (line: Value[]) =>
  Math.max(
    ...line
      .join("")
      .split("-")
      .map((run) => run.length),
  );

/** Rooms that are stretches of rows, two to four cells long. */
function rooms(size: number, random: Random) {
  let [label, left] = [0, 0];
  const regions = range(size ** 2).map((at) => {
    if (left-- === 0 || at % size === 0) [label, left] = [label + 1, 1 + random(3)];
    return label;
  });
  return { room: { regions } };
}

export const genres: Record<string, Genre> = {
  lighthouses: {
    values: SHADES,
    faults: (grid) => touching(grid, [...SIDES, ...DIAGONALS]),
    clues: (grid) =>
      grid.each((cell, value) =>
        value === "x" ? null : shaded(grid.near(cell, SIDES, grid.size)),
      ),
  },
  bishops: {
    values: SHADES,
    clues: (grid) => grid.each((cell) => shaded(grid.near(cell, DIAGONALS, grid.size))),
  },
  knights: {
    values: SHADES,
    faults: (grid) => touching(grid, SIDES),
    clues: (grid) => grid.each((cell) => shaded(grid.near(cell, KNIGHT))),
  },
  ponds: {
    values: SHADES,
    clues: (grid) => grid.each((cell, value) => (value === "x" ? grid.areaOf(cell) : null)),
  },
  walls: {
    values: SHADES,
    clues: (grid) => ({
      left: { rows: grid.rows.map(longestRun) },
      top: { columns: grid.columns.map(shaded) },
    }),
  },
  evenRooms: {
    values: SHADES,
    layout: rooms,
    faults: (grid) =>
      count(grid.rooms, (room) => shaded(room.map((at) => grid.values[at])) % 2 === 1),
    clues: (grid) => ({ top: { columns: grid.columns.map(shaded) } }),
  },
  firstSeen: {
    values: ["-", "a", "b", "c"],
    clues: (grid) => {
      const first = (line: Value[]) => line.find((value) => value !== "-") ?? null;
      return { left: { rows: grid.rows.map(first) }, top: { columns: grid.columns.map(first) } };
    },
  },
  hills: {
    values: [1, 2, 3, 4, 5],
    faults: (grid) => count(grid.cells, (cell) => grid.near(cell, SIDES).includes(grid.at(cell)!)),
    clues: (grid) =>
      grid.each((cell, value) => count(grid.near(cell, SIDES), (other) => other > value)),
  },
  cornerSums: {
    values: [1, 2, 3, 4],
    clues: (grid) => {
      const corners = range((grid.size + 1) ** 2).map((at) => {
        const corner: Cell = [Math.floor(at / (grid.size + 1)), at % (grid.size + 1)];
        const round = [grid.at(corner) ?? 0, ...grid.near(corner, [[-1, -1], [-1, 0], [0, -1]])]; // prettier-ignore
        return round.reduce((sum: number, value) => sum + Number(value), 0);
      });
      return { total: { corners } };
    },
  },
  tallest: {
    values: [1, 2, 3, 4, 5, 6],
    layout: rooms,
    faults: (grid) =>
      count(grid.rooms, (room) => new Set(room.map((at) => grid.values[at])).size < room.length),
    clues: (grid) => {
      const tallest = new Map(
        grid.rooms.map((room) => [room[0], Math.max(...room.map((at) => Number(grid.values[at])))]),
      );
      return { clue: { cells: grid.values.map((_, at) => tallest.get(at) ?? null) } };
    },
  },
  variety: {
    values: ["red", "green", "blue", "pink", "grey"],
    clues: (grid) => grid.each((cell) => new Set(grid.near(cell, [...SIDES, ...DIAGONALS])).size),
  },
};

function randomFrom(seed: number): Random {
  let state = seed * 7919 + 1;
  return (bound) => (state = (state * 48271) % 2147483647) % bound;
}

const cluesIn = (given: Given) => Object.values(given)[0] as (Value | null)[];

/** A solved puzzle, which shows about two clues in five. */
export function solvedPuzzle(genre: Genre, size: number, seed: number): Example {
  const random = randomFrom(seed);
  const any = () => genre.values[random(genre.values.length)]!;
  const grid = new Grid(size, range(size ** 2).map(any), genre.layout?.(size, random) ?? {});
  for (let faults = genre.faults?.(grid) ?? 0; faults > 0;) {
    const at = random(size ** 2);
    const before = grid.values.splice(at, 1, any())[0]!;
    const now = genre.faults!(grid);
    if (now <= faults) faults = now;
    else grid.values[at] = before;
  }
  const clues = genre.clues?.(grid) ?? {};
  for (const list of Object.values(clues).map(cluesIn)) {
    for (const at of list.keys()) if (random(5) >= (list.length > size ? 2 : 4)) list[at] = null;
  }
  return {
    shape: [size, size],
    given: { ...grid.given, ...clues },
    values: grid.values,
    valid: true,
  };
}

export function solves(genre: Genre, { shape, given }: Example, values: Value[]): boolean {
  const grid = new Grid(shape![0]!, values, given!);
  const matches = ([name, all]: [string, Given]) =>
    cluesIn(given![name]!).every((clue, at) => clue === null || clue === cluesIn(all)[at]);
  return !genre.faults?.(grid) && Object.entries(genre.clues?.(grid) ?? {}).every(matches);
}

/** The puzzle's solution, and copies of it with one cell changed. */
export function edits(genre: Genre, { values }: Example, seed: number): Value[][] {
  const random = randomFrom(seed);
  const edit = () =>
    (values as Value[]).with(random(values.length), genre.values[random(genre.values.length)]!);
  return [values as Value[], ...range(40).map(edit)];
}
