import type { SavedModel } from "../model.js";
import type { Board, Dataset, Locale, Row, Schema, Value } from "../types.js";

/** Text, the bytes of a file, or a `File`. */
export type ReadInput = string | ArrayBuffer | ArrayBufferView | Blob;

/** A column's name, or its index from 0. A negative index counts from the end. */
export type Column = string | number;

/** What a puzzle has in a file: clues on one of its sides, or a block. */
export type PuzzlePart =
  "top" | "bottom" | "left" | "right" | "cells" | "regions" | "corners" | "solution";

/**
 * What an example is: a row of a `table`, a cell that holds one of the `strings`, one of the blocks
 * of `grids` or rosters, a list of `assignments` or of `matches`, or one of the `puzzles`.
 */
export type Layout = "table" | "strings" | "grids" | "assignments" | "matches" | "puzzles";

/** A worksheet, or the whole of a text. */
export interface Sheet {
  name?: string;
  hidden?: boolean;
  /** The text of each cell, by row and column. Rows may differ in length. */
  cells: string[][];
}

/** A body and what surrounds it, as indexes from 0. A cell that no block mentions is ignored. */
export interface Block {
  sheet: number;
  /** The body is these rows of these columns. */
  rows: number[];
  columns: number[];
  /** What heads the body's columns. */
  headingRows: number[];
  /** What heads its rows: the name first. In a list, the two keys first. */
  headingColumns: number[];
  captionRows: number[];
  /** A caption that holds the label. */
  labelRow?: number;
  /** A column that holds the labels, beside the body. */
  labelColumn?: number;
}

/** Each option replaces something that is otherwise worked out from the file. */
export interface ReadOptions {
  /** The column that holds the labels. */
  label?: Column;
  /** The label that means valid. */
  positive?: Value | boolean;
  /** The file has no labels, and every example in it is valid. */
  allValid?: boolean;
  /** Whether the table's first row names its columns. */
  header?: boolean;
  layout?: Layout;
  /** Where the examples are, as in `reading.blocks`. Headings that are left out are looked for. */
  blocks?: (Pick<Block, "rows" | "columns"> & Partial<Block>)[];
  /** The columns of a list: the person, the day and the shift, or home, away and the round. */
  pivot?: Column[];
  /** The value of an empty cell, or `null` if it is not known. */
  empty?: Value | null;
  /** The sides on which each puzzle has clues, and its blocks in order. */
  parts?: PuzzlePart[];
  /** The board's dimensions, such as `[9, 9]`. */
  shape?: number[];
  /** The columns to leave out. An empty list keeps those that look like an index or remarks. */
  ignore?: Column[];
  /** The texts that mean a blank cell, beside the empty one. */
  blank?: string[];
  /** `false` keeps names such as "Bob" and "bob" apart, and `true` merges even "N" and "n". */
  mergeSpellings?: boolean;
  /** What separates cells. A space stands for any run of white space. */
  separator?: string;
  /** The sheet of a workbook, by name or by index from 0, or "*" for all. */
  sheet?: string | number;
  /** The language of errors and notes. Defaults to English. */
  locale?: Locale;
  /** Aborting it rejects the call with an `AbortError`. */
  signal?: AbortSignal;
}

export interface ReadRowsOptions extends Omit<ReadOptions, "allValid"> {
  /** The rows are fitted to this model: to its shape, its variables' names and its values. */
  model?: SavedModel;
}

/** What the file calls an example and its lines, for display. */
export interface Headings {
  /** Its caption, with its sheet if there are several. It may be "". */
  title: string;
  rows?: string[];
  columns?: string[];
}

/** Two rows of a list that fill one cell. The cell is read as blank, and the example is invalid. */
export interface Clash {
  example: number;
  cell: number;
  /** Counted from 1. */
  rows: [number, number];
  text: string;
}

/** How a file was read. */
export interface Reading {
  format: "text" | "xlsx" | "json" | "pthg";
  layout: Layout;
  /** One for each example or, in a table, for each sheet. None for puzzles and JSON. */
  blocks: Block[];
  /** What each puzzle has. */
  parts?: PuzzlePart[];
  encoding?: string;
  separator?: string;
  sheet?: string;
  header: boolean;
  /** A name for every column of a table, those left out included. */
  columns: string[];
  /** Absent when no labels were read. `column` is an index into `columns`; grids have none. */
  label?: { column?: number; positive: string; values: string[] };
  /** The columns left out, as indexes into `columns`. */
  ignored: number[];
  /** The row of the file, counted from 1, on which each example starts. Empty for JSON. */
  rows: number[];
  /** The sheet of each example, if they are on several. */
  sheets?: string[];
  /** For each grid or list. */
  headings?: Headings[];
  clashes?: Clash[];
  /** Every decision that the reader took, as sentences for the user. */
  notes: string[];
}

export interface ReadDataset extends Dataset {
  reading: Reading;
}

export interface ReadRows extends Schema {
  rows: (Value | null)[][];
  /** Whether each row is labelled valid, if the file says so. */
  labels?: boolean[];
  /** A board for each row, to pass to `model.on`, unless the rows are for the model as it stands. */
  boards?: Board[];
  /** The file as text, with these solutions in its blanks. `null` leaves an example as it is. */
  write?: (solutions: readonly (Row | null)[]) => string;
  /** The same as xlsx. A workbook keeps its styles and formulas. JSON has neither method. */
  writeWorkbook?: (solutions: readonly (Row | null)[]) => Promise<Uint8Array>;
  reading: Reading;
}

/** One way to settle an ambiguity: read again with these options added. */
export interface ReadChoice {
  text: string;
  options: ReadOptions;
}

export interface JoinOptions extends Pick<ReadOptions, "locale" | "mergeSpellings"> {
  /** What to call each file in a message. */
  names?: string[];
}

export interface JoinedDataset extends Dataset {
  /** The spellings that were merged, as sentences for the user. */
  notes: string[];
}
