// SVG path data over a board, in units of one cell.

import { range } from "../state/puzzle.js";
import { placeOf, type Layout, type Scopes } from "./layout.js";

export function squaresPath(layout: Layout, cells: Iterable<number>): string {
  return Array.from(cells, (cell) => {
    const { x, y } = placeOf(layout, cell);
    return `M${x} ${y}h1v1h-1z`;
  }).join("");
}

/** The lines between neighbours that are in different groups. */
export function bordersPath(layout: Layout, groupOf: (cell: number) => unknown): string {
  const { cells, columns } = layout;
  return range(cells)
    .map((cell) => {
      const { x, y } = placeOf(layout, cell);
      const left = x > 0 && groupOf(cell - 1) !== groupOf(cell);
      const above = y > 0 && groupOf(cell - columns) !== groupOf(cell);
      return (left ? `M${x} ${y}v1` : "") + (above ? `M${x} ${y}h1` : "");
    })
    .join("");
}

/** Arcs from each cell of a scope to the next. They bend, so that those along a line stay apart. */
export function arcsPath(layout: Layout, scopes: Scopes): string {
  const bend = layout.rows === 1 ? 0.5 : 0.16;
  const arc = (first: number, second: number) => {
    const from = placeOf(layout, Math.min(first, second));
    const to = placeOf(layout, Math.max(first, second));
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const control = [dx / 2 + dy * bend, dy / 2 - dx * bend].map((length) => length.toFixed(2));
    return `M${from.x + 0.5} ${from.y + 0.5}q${control.join(" ")} ${dx} ${dy}`;
  };
  return scopes
    .flatMap((scope) => scope.slice(1).map((cell, index) => arc(scope[index] ?? cell, cell)))
    .join("");
}

/** A chevron on the border of each pair of neighbours, pointing at the smaller. */
export function signsPath(layout: Layout, signs: readonly [number, number][]): string {
  const size = 0.08;
  return signs
    .map(([smaller, larger]) => {
      const [from, to] = [placeOf(layout, smaller), placeOf(layout, larger)];
      const [dx, dy] = [Math.sign(to.x - from.x) * size, Math.sign(to.y - from.y) * size];
      const [x, y] = [(from.x + to.x + 1) / 2, (from.y + to.y + 1) / 2];
      const [across, down] = [dy * 1.5, dx * 1.5];
      return `M${x + dx + across} ${y + dy + down}L${x - dx} ${y - dy}L${x + dx - across} ${y + dy - down}`;
    })
    .join("");
}
