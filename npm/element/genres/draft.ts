// A solved puzzle that a visitor draws, in three layers.

import type { Example, Given, Locale, Row, Value } from "../../index.js";
import { range, type Puzzle } from "../state/puzzle.js";
import type { Names } from "./catalogue.js";

export const layers = ["solution", "clues", "regions"] as const;
export type Layer = (typeof layers)[number];

export const answerKinds = ["shaded", "star", "numbers"] as const;

export interface Draft {
  rows: number;
  columns: number;
  answers: (typeof answerKinds)[number];
  /** The language of the names of its givens and values, which all of a genre's puzzles share. */
  locale: Locale;
  /** By the place of each cell, so that a change of size loses none. */
  marks: Record<string, Value | null>;
}

export const sideLimits = { least: 2, most: 9 };
const highestClue = 45;
const regionLabels = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

/** The layer as a board. That of the clues has a ring of cells for the margins. */
export function layerPuzzle({ rows, columns, answers }: Draft, layer: Layer, names: Names): Puzzle {
  if (layer === "regions") return { shape: [rows, columns], domain: regionLabels };
  if (layer === "solution") {
    return {
      shape: [rows, columns],
      domain: answers === "numbers" ? range(9, 1) : [names.empty, names[answers]],
    };
  }
  const isInner = (cell: number) => !/[a-z]/.test(placeOf(rows, columns, cell));
  const regions = range((rows + 2) * (columns + 2)).map((cell) => Number(isInner(cell)));
  return { shape: [rows + 2, columns + 2], domain: [...range(highestClue + 1), "#"], regions };
}

/** Where a cell of the layer of clues lies, such as "0,2" or "top,2". */
function placeOf(rows: number, columns: number, cell: number): string {
  const along = (at: number, size: number, before: string, after: string) =>
    at < 0 ? before : at < size ? at : after;
  const row = along(Math.floor(cell / (columns + 2)) - 1, rows, "top", "bottom");
  return `${row},${along((cell % (columns + 2)) - 1, columns, "left", "right")}`;
}

function keysOf({ rows, columns, answers }: Draft, layer: Layer): string[] {
  if (layer === "clues")
    return range((rows + 2) * (columns + 2)).map((cell) => `clues ${placeOf(rows, columns, cell)}`);
  const name = layer === "solution" ? answers : layer;
  return range(rows * columns).map(
    (cell) => `${name} ${Math.floor(cell / columns)},${cell % columns}`,
  );
}

export const layerValues = (draft: Draft, layer: Layer): Row =>
  keysOf(draft, layer).map((key) => draft.marks[key] ?? null);

export function withLayer(draft: Draft, layer: Layer, values: Row): Draft {
  const marks = keysOf(draft, layer).map((key, cell) => [key, values[cell] ?? null] as const);
  return { ...draft, marks: { ...draft.marks, ...Object.fromEntries(marks) } };
}

/** A blank cell of the solution is empty, and the cells with no letter form one region. */
export function exampleOf(draft: Draft, names: Names): Example & { shape: number[] } {
  const { rows, columns, marks } = draft;
  const clue = (row: Value, column: Value) => marks[`clues ${row},${column}`] ?? null;
  const regions = layerValues(draft, "regions");
  const drawn: [string, string, Row][] = [
    [
      names.clue,
      "cells",
      range(rows).flatMap((row) => range(columns).map((column) => clue(row, column))),
    ],
    ...(["top", "bottom"] as const).map((side): [string, string, Row] => [
      names[side],
      "columns",
      range(columns).map((column) => clue(side, column)),
    ]),
    ...(["left", "right"] as const).map((side): [string, string, Row] => [
      names[side],
      "rows",
      range(rows).map((row) => clue(row, side)),
    ]),
  ];
  const isUsed = (clues: Row) => clues.some((each) => each !== null);
  const given = Object.fromEntries(
    drawn
      .filter(([, , clues]) => isUsed(clues))
      .map(([name, kind, clues]) => [name, { [kind]: clues } as Given]),
  );
  if (isUsed(regions)) given[names.region] = { regions: regions.map((label) => label ?? "") };
  const values = layerValues(draft, "solution").map((value) => value ?? names.empty);
  return { shape: [rows, columns], given, values, valid: true };
}
