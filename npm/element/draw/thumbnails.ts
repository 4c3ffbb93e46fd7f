// Small drawings of a board. Each is one SVG with a path for each tint, so hundreds stay cheap.

import { html, nothing, svg, type SVGTemplateResult, type TemplateResult } from "lit";
import type { Row } from "../../index.js";
import { domainOf, range, type Puzzle } from "../state/puzzle.js";
import { queenPath } from "./icons.js";
import {
  layoutOf,
  linksOf,
  packScopes,
  placeOf,
  regionsOf,
  tintOf,
  tints,
  type Layout,
  type Scopes,
} from "./layout.js";
import { arcsPath, bordersPath, signsPath, squaresPath } from "./paths.js";

/** Past this many cells, values are too small to read, and tints alone are drawn. */
const mostLettered = 150;

/** Past this, arcs are a solid blot whatever their number. */
const mostNetworkArcs = 3000;

/** `shapes` are stretched with the cells, and `values` are written over them. */
function frame(layout: Layout, label: string | undefined, shapes: unknown, values: Row = []) {
  const width = layout.wide ? 2 : 1;
  // A single line of cells with nothing written in it would be a sliver.
  const height = layout.rows === 1 && values.length === 0 ? Math.max(1, layout.columns / 2) : 1;
  const squares = squaresPath(layout, range(layout.cells));
  return html`<svg
    class="thumbnail"
    viewBox="0 0 ${layout.columns * width} ${layout.rows * height}"
    role=${label === undefined ? nothing : "img"}
    aria-label=${label ?? nothing}
    aria-hidden=${label === undefined ? "true" : nothing}
  >
    <g transform="scale(${width} ${height})">
      <path class="ground" d=${squares} />
      ${shapes}
      <path class="lines" d=${layout.cells <= mostLettered ? squares : ""} />
    </g>
    ${layout.cells <= mostLettered ? letters(layout, values, width) : nothing}
  </svg>`;
}

function fills(layout: Layout, tintAt: (cell: number) => number | undefined): SVGTemplateResult[] {
  const cellsOf = range(tints).map((): number[] => []);
  for (const cell of range(layout.cells)) cellsOf[tintAt(cell) ?? -1]?.push(cell);
  return cellsOf.map(
    (cells, tint) => svg`<path class="fill tint-${tint}" d=${squaresPath(layout, cells)} />`,
  );
}

function letters(layout: Layout, values: Row, width: number): SVGTemplateResult[] {
  return values.map((value, cell) => {
    const { x, y } = placeOf(layout, cell);
    const shown = [...String(value ?? "")].slice(0, 3 * width);
    const size = Math.min(0.62, (1.2 * width) / shown.length);
    return svg`<text x=${(x + 0.5) * width} y=${y + 0.5} font-size=${size}>${shown.join("")}</text>`;
  });
}

function borders(layout: Layout, groupOf: (cell: number) => unknown): SVGTemplateResult {
  return svg`<path class="borders" d=${bordersPath(layout, groupOf)} />`;
}

/** Square cells. A chessboard is one column of them, which is easier to read lying down. */
function plainLayout(puzzle: Puzzle): Layout {
  return { ...layoutOf(puzzle.look ? { shape: puzzle.shape } : puzzle), wide: false };
}

export function rowThumbnail(puzzle: Puzzle, values: Row, label: string): TemplateResult {
  if (puzzle.look) return chessThumbnail(puzzle, values, label);
  const layout = layoutOf(puzzle);
  const regions = regionsOf(puzzle);
  const tintAt = (cell: number) => {
    const value = values[cell] ?? null;
    return value === null ? undefined : tintOf(puzzle, cell, value);
  };
  return frame(
    layout,
    label,
    [
      fills(layout, tintAt),
      borders(layout, (cell) => regions?.[cell]),
      svg`<path class="signs" d=${signsPath(layout, puzzle.signs ?? [])} />`,
    ],
    values,
  );
}

function chessThumbnail(puzzle: Puzzle, values: Row, label: string): TemplateResult {
  const files = domainOf(puzzle, 0);
  const layout = layoutOf({ shape: [values.length, files.length] });
  const isDark = (cell: number) => (Math.floor(cell / files.length) + (cell % files.length)) % 2;
  const queen = (value: Row[number], y: number) =>
    value === null
      ? nothing
      : svg`<path class="piece" d=${queenPath} transform="translate(${files.indexOf(value)} ${y})" />`;
  return frame(layout, label, [
    svg`<path class="dark" d=${squaresPath(layout, range(layout.cells).filter(isDark))} />`,
    values.map(queen),
  ]);
}

/** Where a rule applies. */
export function scopesThumbnail(puzzle: Puzzle, scopes: Scopes): TemplateResult {
  const layout = plainLayout(puzzle);
  const groups = packScopes(scopes);
  const tintAt = (cell: number) => {
    const group = groups.get(cell);
    return group === undefined ? undefined : Math.max(0, group) % tints;
  };
  return frame(layout, undefined, [
    fills(layout, tintAt),
    layout.cells > mostLettered
      ? nothing
      : [
          borders(layout, (cell) => groups.get(cell)),
          svg`<path class="arcs" d=${arcsPath(layout, linksOf(scopes))} />`,
        ],
  ]);
}

/** One of TAcq's attributes: a number for each cell. */
export function attributeThumbnail(
  puzzle: Puzzle,
  values: number[],
  label: string,
): TemplateResult {
  const layout = plainLayout(puzzle);
  return frame(
    layout,
    label,
    [
      fills(layout, (cell) => Math.abs(values[cell] ?? 0) % tints),
      borders(layout, (cell) => values[cell]),
    ],
    values,
  );
}

/** Constraints as arcs between their cells. The residual ones are dashed. */
export function networkThumbnail(
  puzzle: Puzzle,
  { kept, residual }: { kept: Scopes; residual: Scopes },
  label: string,
): TemplateResult {
  const plain = plainLayout(puzzle);
  // Arcs over a single line of cells need room above it.
  const lift = plain.rows === 1 ? Math.ceil(plain.columns / 4) : 0;
  const arcs = (kind: string, scopes: Scopes) =>
    svg`<path class="arcs ${kind}" d=${arcsPath(plain, scopes.slice(0, mostNetworkArcs))} />`;
  const dots = range(plain.cells).map((cell) => {
    const { x, y } = placeOf(plain, cell);
    return `M${x + 0.5} ${y + 0.5}h0`;
  });
  const weight = Math.max(0.15, Math.min(1.5, 16 / Math.sqrt(kept.length + residual.length + 1)));
  return html`<svg
    class="thumbnail network"
    viewBox="0 ${-lift} ${plain.columns} ${plain.rows + lift}"
    role="img"
    aria-label=${label}
    .style=${`--weight:${weight}px`}
  >
    <path class="lines" d=${squaresPath(plain, range(plain.cells))} />
    ${arcs("residual", residual)} ${arcs("kept", kept)}
    <path class="dots" d=${dots.join("")} />
  </svg>`;
}
