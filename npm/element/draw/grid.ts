import { html, nothing, svg, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import type { Board, Row, Value } from "../../index.js";
import { domainOf, range, type Puzzle } from "../state/puzzle.js";
import type { Messages } from "../text/index.js";
import { bookExtent, bookShapes, type BookPicture } from "./book.js";
import { cellReading, signsAt } from "./cell-names.js";
import { cluesAt, sortGivens } from "./givens.js";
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
import { arcsPath, bordersPath, signsPath } from "./paths.js";

export interface GridPicture {
  puzzle: Puzzle;
  values: Row;
  label: string;
  /** With these, and no headings, it is drawn as a puzzle book would. */
  given?: Board["given"];
  /** The cells that are filled from the start, and cannot be changed. */
  fixed?: Row;
  /** Cells that differ from a grid already seen. */
  changed?: readonly number[];
  /** Cells that break a rule. */
  broken?: readonly number[];
  /** Cells that break only a soft rule. */
  strained?: readonly number[];
  /** Cells that a question is about. */
  asked?: readonly number[];
  /** Cells that a hint rests on. */
  noted?: readonly number[];
  /** The scopes of the rule that the visitor points at. */
  lit?: Scopes;
}

/** How a grid is operated. */
export interface GridControls {
  /** The one cell that is in the tab order. */
  cursor: number;
  editable: boolean;
  /** Shown under the cursor's row. */
  palette?: TemplateResult;
  onKey(event: KeyboardEvent): void;
  onBlur(event: FocusEvent): void;
  /** `value` is given when the click itself names one, as on a chessboard. */
  onClick(cell: number, value?: Value): void;
}

const marks = ["changed", "broken", "strained", "asked", "noted"] as const;

/** A narrow cell makes room for this many letters. */
const mostLetters = 6;

const longestValue = (puzzle: Puzzle) =>
  Math.max(...domainOf(puzzle, 0).map((value) => String(value).length));

/** A full-size grid, which a keyboard and a screen reader can walk through. */
export function grid(picture: GridPicture, controls: GridControls, text: Messages): TemplateResult {
  const { puzzle, lit } = picture;
  const layout = layoutOf(puzzle);
  const groups = lit && packScopes(lit);
  const book = bookOf(picture);
  const chess = puzzle.look === "chessboard";
  const sizes = [
    `--rows:${layout.rows}`,
    `--columns:${chess ? domainOf(puzzle, 0).length : layout.columns}`,
    `--letters:${Math.min(mostLetters, longestValue(puzzle))}`,
    `--cursor-row:${placeOf(layout, controls.cursor).y}`,
    ...Object.entries(book ? bookExtent(book) : {}).map(
      ([name, cells]) => `--book-${name}:${cells}`,
    ),
  ];
  const kinds = {
    chess,
    book: !!book,
    wide: layout.wide && !layout.dense && !book,
    dense: layout.dense && !book,
    captioned: layout.captions,
    lighting: !!lit,
    headed: !!puzzle.columnLabels,
  };
  const row = (y: number) =>
    range(Math.min(layout.columns, layout.cells - y * layout.columns), y * layout.columns).map(
      (cell) => gridCell(picture, controls, text, { layout, cell, group: groups?.get(cell) }),
    );
  // Styles are set through the property, as a content security policy may forbid the attribute.
  return html`<div
    class="board ${classMap(kinds)}"
    part="grid"
    .style=${sizes.join(";")}
    @keydown=${controls.onKey}
    @focusout=${controls.onBlur}
  >
    <div class="board-frame">
      ${labels("column-labels", puzzle.columnLabels)} ${labels("row-labels", puzzle.rowLabels)}
      <div class="cells">
        <div role="grid" aria-label=${picture.label} aria-readonly=${!controls.editable}>
          ${range(layout.rows).map((y) => html`<div role="row">${row(y)}</div>`)}
        </div>
        ${book && html`<svg class="print" viewBox="0 0 ${layout.columns} ${layout.rows}" aria-hidden="true">${bookShapes(book, controls.editable)}</svg>`}
        ${chess || (book && !lit) ? nothing : overlay(picture, layout, groups)}
      </div>
    </div>
    ${book && totals(book)} ${controls.palette}
  </div>`;
}

export function bookOf({ puzzle, values, given }: GridPicture): BookPicture | undefined {
  const plain =
    puzzle.rowLabels ??
    puzzle.columnLabels ??
    puzzle.signs ??
    puzzle.look ??
    layoutOf(puzzle).captions;
  return given && !plain ? { puzzle, values, given } : undefined;
}

function totals({ given }: BookPicture) {
  const said = sortGivens(given).totals.map(([name, value]) => `${name} = ${value}`);
  return said.length > 0 ? html`<p class="legend">${said.join(", ")}</p>` : nothing;
}

function labels(kind: string, names: string[] | undefined) {
  if (!names) return nothing;
  return html`<div class=${kind} aria-hidden="true">
    ${names.map((name) => html`<span>${name}</span>`)}
  </div>`;
}

function gridCell(
  picture: GridPicture,
  controls: GridControls,
  text: Messages,
  { layout, cell, group }: { layout: Layout; cell: number; group: number | undefined },
) {
  const { puzzle } = picture;
  const value = picture.values[cell] ?? null;
  const marked = marks.filter((mark) => picture[mark]?.includes(cell));
  const book = bookOf(picture);
  const said = [
    cellReading(puzzle, layout, cell, value, text),
    ...(book ? cluesAt(sortGivens(book.given), layout, cell) : []),
    ...signsAt(puzzle, layout, cell, text),
    ...marked.map((mark) => text.grid[mark]),
  ];
  const classes = ["cell", ...marked];
  if (puzzle.look) classes.push("rank");
  if (group !== undefined) classes.push("lit", group < 0 ? "" : `tint-${group % tints}`);
  else if (value !== null && !picture.lit && !book)
    classes.push(`tint-${tintOf(puzzle, cell, value)}`);
  if (controls.palette && cell === controls.cursor) classes.push("editing");
  return html`<div
    role="gridcell"
    class=${classes.join(" ")}
    data-cell=${cell}
    tabindex=${cell === controls.cursor ? 0 : -1}
    aria-readonly=${picture.fixed?.[cell] == null ? nothing : "true"}
    aria-label=${said.join(", ")}
    @click=${puzzle.look ? nothing : () => controls.onClick(cell)}
  >
    ${layout.captions ? html`<small>${puzzle.variables?.[cell]?.name}</small>` : nothing}
    ${puzzle.look ? rank(puzzle, cell, value, controls) : html`<span>${book ? nothing : value}</span>`}
  </div>`;
}

function rank(puzzle: Puzzle, cell: number, value: Value | null, controls: GridControls) {
  const queen = html`<svg viewBox="0 0 1 1" aria-hidden="true"><path d=${queenPath} /></svg>
    <small>${value}</small>`;
  return domainOf(puzzle, cell).map(
    (file, index) =>
      html`<span
        class="square ${classMap({ dark: (index + cell) % 2 === 1, queen: file === value })}"
        @click=${() => controls.onClick(cell, file)}
        >${file === value ? queen : nothing}</span
      >`,
  );
}

function overlay({ puzzle, lit = [] }: GridPicture, layout: Layout, groups?: Map<number, number>) {
  const regions = regionsOf(puzzle);

  const groupOf = groups ? (cell: number) => groups.get(cell) : (cell: number) => regions?.[cell];
  const signs = signsPath(layout, puzzle.signs ?? []);
  return html`<svg
    class="overlay"
    viewBox="0 0 ${layout.columns} ${layout.rows}"
    preserveAspectRatio="none"
    aria-hidden="true"
  >
    <path class="borders" d=${bordersPath(layout, groupOf)} />
    <path class="arcs" d=${arcsPath(layout, linksOf(lit))} />
    ${signs && svg`<path class="sign-halo" d=${signs} /><path class="signs" d=${signs} />`}
  </svg>`;
}
