// What a setter draws before any clue: walls and regions, at random.

import type { Given } from "../../index.js";
import { range } from "../state/puzzle.js";

/** An integer below a bound. */
export type Random = (bound: number) => number;

/** The minimal standard generator (Park, Miller and Stockmeyer, 1993). */
export function seededRandom(seed: number): Random {
  const modulus = 2 ** 31 - 1;
  let state = 1 + ((seed * 2_654_435) % (modulus - 1));
  return (bound) => Math.floor(((state = (state * 48_271) % modulus) / modulus) * bound);
}

function sidesOf(cell: number, size: number): number[] {
  const beside = [cell % size > 0 ? cell - 1 : -1, cell % size < size - 1 ? cell + 1 : -1];
  return [...beside, cell - size, cell + size].filter((each) => each >= 0 && each < size * size);
}

const asWalls = (walls: boolean[]): Given => ({ cells: walls.map((wall) => (wall ? "#" : null)) });

/** About one cell in four, the same after a half turn. */
export function scatteredWalls(size: number, random: Random): Given {
  const drawn = range(size * size).map(() => random(4) === 0);
  return asWalls(drawn.map((_, cell) => drawn[Math.min(cell, drawn.length - 1 - cell)] === true));
}

/**
 * Walls along the top and the left, and others that leave runs of two or three cells.
 * There is no open 3×3 square, whose sums hardly ever have a single answer.
 */
export function crosswordWalls(size: number, random: Random): Given {
  const all = range(size * size);
  const lines = range(size).flatMap((line) => [
    range(size, line * size),
    range(size).map((row) => row * size + line),
  ]);
  const square = range(9).map((at) => Math.floor(at / 3) * size + (at % 3));
  const faults = (walls: boolean[]) => {
    const runs = lines.flatMap((line) =>
      line
        .map((cell) => (walls[cell] ? "#" : "."))
        .join("")
        .split("#"),
    );
    const open = walls.filter((wall) => !wall).length;
    return (
      runs.filter(({ length }) => length === 1 || length > 3).length +
      all.filter((cell) => square.every((step) => walls[cell + step] === false)).length +
      Math.max(0, Math.floor((size - 1) ** 2 / 2) - open)
    );
  };
  const isEdge = (cell: number) => cell < size || cell % size === 0;
  let walls = all.map(isEdge);
  // Simulated annealing, at one temperature.
  for (let left = faults(walls); left > 0;) {
    const cell = random(size * size);
    const changed = walls.with(cell, isEdge(cell) || !walls[cell]);
    const now = faults(changed);
    if (random(20 ** Math.max(0, now - left)) === 0) [walls, left] = [changed, now];
  }
  return asWalls(walls);
}

/** As many connected regions as rows, of uneven sizes. */
export function unevenRegions(size: number, random: Random): Given {
  const labels = new Map<number, number>();
  while (labels.size < size) {
    const cell = random(size * size);
    if (!labels.has(cell)) labels.set(cell, labels.size);
  }
  while (labels.size < size * size) {
    const [cell = 0, label = 0] = [...labels][random(labels.size)] ?? [];
    const free = sidesOf(cell, size).filter((side) => !labels.has(side));
    if (free.length > 0) labels.set(free[random(free.length)] ?? cell, label);
  }
  return { regions: range(size * size).map((cell) => labels.get(cell) ?? 0) };
}

/** Connected regions of two or three cells, and of one where no more are free. */
export function smallRegions(size: number, random: Random): Given {
  const labels = new Map<number, number>();
  for (const first of range(size * size)) {
    const region = labels.has(first) ? [] : [first];
    const wanted = 2 + random(2);
    for (const cell of region) {
      labels.set(cell, first);
      const free = sidesOf(cell, size).filter((side) => !labels.has(side));
      if (region.length < wanted && free.length > 0) region.push(free[random(free.length)] ?? cell);
    }
  }
  return { regions: range(size * size).map((cell) => labels.get(cell) ?? 0) };
}
