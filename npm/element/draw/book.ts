// A board with its clues, as a puzzle book prints it. Lengths are in cells.

import { html, nothing, svg, type SVGTemplateResult, type TemplateResult } from "lit";
import type { Board, Row, Value } from "../../index.js";
import { domainOf, range, type Puzzle } from "../state/puzzle.js";
import { clueRoom, roomOf, sortGivens, type Givens } from "./givens.js";
import { layoutOf, placeOf, type Layout } from "./layout.js";
import { bordersPath, squaresPath } from "./paths.js";
import { glyphs, meaningOf } from "./symbols.js";

export interface BookPicture {
  puzzle: Puzzle;
  values: Row;
  given: NonNullable<Board["given"]>;
}

/** Text that is centred on a point, and shrinks to fit a cell. */
function write(
  kind: string,
  content: Value,
  x: number,
  y: number,
  size: number,
): SVGTemplateResult {
  const fitted = Math.min(size, (2.4 * size) / String(content).length);
  return svg`<text class=${kind} x=${x} y=${y} font-size=${fitted}>${content}</text>`;
}

function marginClues({ margins, corners }: Givens, { rows, columns }: Layout): SVGTemplateResult[] {
  const gap = corners.length > 0 ? 0.3 : 0.08;
  const used = { top: gap, bottom: gap, left: gap, right: gap };
  return margins.flatMap(({ clues, side, depth }) => {
    const from = used[side];
    used[side] += depth;
    const writer = (line: number, list: Value[]) => (clue: Value, index: number) => {
      const before = -from - (list.length - index - 0.5) * clueRoom;
      const after = from + (index + 0.5) * clueRoom;
      const along = line + 0.5;
      const [x, y] = (
        {
          top: [along, before],
          bottom: [along, rows + after],
          left: [before, along],
          right: [columns + after, along],
        } as const
      )[side];
      return write("clue", clue, x, y, 0.44);
    };
    return clues.flatMap((list, line) => list.map(writer(line, list)));
  });
}

function cornerClues({ corners }: Givens, { columns }: Layout) {
  return corners.flatMap(({ clues }) =>
    clues.map((clue, corner) => {
      const [x, y] = [corner % (columns + 1), Math.floor(corner / (columns + 1))];
      return clue === null
        ? nothing
        : [svg`<circle cx=${x} cy=${y} r="0.24" />`, write("clue", clue, x, y, 0.32)];
    }),
  );
}

/** What is printed in one cell, and whether it is a wall or shaded. */
function cellMarks(
  { puzzle, values }: BookPicture,
  givens: Givens,
  cell: number,
  layout: Layout,
  dots: boolean,
) {
  const { x, y } = placeOf(layout, cell);
  const value = values[cell] ?? null;
  const all = givens.cells.flatMap(({ name, clues }) => {
    const clue = clues[cell] ?? null;
    return clue === null ? [] : { meaning: meaningOf(name), clue, clues };
  });
  const printed = all.filter(
    ({ meaning, clue }) => meaning !== "wall" && meaningOf(clue) !== "shaded",
  );
  const sums = printed.filter(({ meaning }) => meaning === "across" || meaning === "down");
  const wall = printed.length < all.length || sums.length > 0;
  const meaning = meaningOf(value);
  const ink = wall || meaning === "shaded" ? "clue reversed" : "clue";
  const marks: unknown[] = [];
  if (sums.length > 0) {
    marks.push(svg`<path class="slash" d="M${x} ${y}l1 1" />`);
    for (const { meaning, clue } of sums) {
      const shift = meaning === "across" ? 0.21 : -0.21;
      marks.push(write(ink, clue, x + 0.5 + shift, y + 0.5 - shift, 0.32));
    }
    return { wall, marks };
  }
  // A clue fills its cell unless the cell has something else to show, now or later.
  const numbered = domainOf(puzzle, cell).some((each) => typeof each === "number");
  const copies = printed.some(({ clues }) =>
    clues.every((clue, at) => clue === null || clue === values[at]),
  );
  const marked = meaning !== "empty" && meaning !== "shaded" && value !== null;
  const fills = printed.length > 0 && (wall || copies || !(numbered || marked));
  const clue = printed.map(({ clue }) => clue).join(" ");
  if (fills) marks.push(write(ink, clue, x + 0.5, y + 0.5, 0.58));
  else if (clue) marks.push(write(`${ink} small`, clue, x + 0.08, y + 0.2, 0.28));
  const glyph = meaning && glyphs[meaning];
  if (fills || wall || value === null || meaning === "shaded" || (meaning === "empty" && !dots))
    return { wall, marks };
  marks.push(
    glyph
      ? svg`<path class="glyph ${meaning}" d=${glyph} transform="translate(${x} ${y})" />`
      : write("entry", value, x + 0.5, y + (clue ? 0.58 : 0.5), 0.58),
  );
  return { wall, marks };
}

/** The cells run from (0, 0), and the margins lie outside them. `dots` marks the cells known to be empty. */
export function bookShapes(picture: BookPicture, dots: boolean): SVGTemplateResult {
  const { puzzle, values, given } = picture;
  const layout = layoutOf(puzzle);
  const givens = sortGivens(given);
  const all = range(layout.cells);
  const cells = all.map((cell) => cellMarks(picture, givens, cell, layout, dots));
  const walls = all.filter((cell) => cells[cell]?.wall);
  const shaded = all.filter((cell) => meaningOf(values[cell] ?? null) === "shaded");
  return svg`<path class="shading" d=${squaresPath(layout, shaded)} />
    <path class="walls" d=${squaresPath(layout, walls)} />
    <path class="ruling" d=${squaresPath(layout, all)} />
    <path class="outline" d="M0 0h${layout.columns}v${layout.rows}H0z${bordersPath(layout, (cell) => puzzle.regions?.[cell])}" />
    ${cells.map(({ marks }) => marks)} ${marginClues(givens, layout)} ${cornerClues(givens, layout)}`;
}

/** The size of the whole drawing, and the room on each side of its cells. */
export function bookExtent({ puzzle, given }: BookPicture) {
  const { rows, columns } = layoutOf(puzzle);
  const room = (side: Parameters<typeof roomOf>[1]) => roomOf(sortGivens(given), side);
  const [top, right, bottom, left] = [room("top"), room("right"), room("bottom"), room("left")];
  return { top, right, bottom, left, width: left + columns + right, height: top + rows + bottom };
}

export function bookThumbnail(picture: BookPicture): TemplateResult {
  const { top, left, width, height } = bookExtent(picture);
  return html`<svg class="print" viewBox="${-left} ${-top} ${width} ${height}" aria-hidden="true">
    ${bookShapes(picture, false)}
  </svg>`;
}
