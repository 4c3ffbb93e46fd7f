import type { SavedModel } from "../model.js";
import type { Board, Dataset, Locale, Row, Schema, Value } from "../types.js";

/** Text, the bytes of a file, or a `File`. */
export type ReadInput = string | ArrayBuffer | ArrayBufferView | Blob;

/** A column's name, or its index from 0. A negative index counts from the end. */
export type Column = string | number;

/** What a puzzle has in a file: clues on one of its sides, or a block. */
export type PuzzlePart =
  "top" | "bottom" | "left" | "right" | "cells" | "regions" | "corners" | "solution";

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
  /** One example in each row, one in each block of rows, or puzzles with boards of their own. */
  layout?: "table" | "grids" | "puzzles";
  /** The sides on which each puzzle has clues, and its blocks in order. */
  parts?: PuzzlePart[];
  /** The board's dimensions, such as `[9, 9]`. */
  shape?: number[];
  /** The columns to leave out. An empty list keeps those that look like an index or remarks. */
  ignore?: Column[];
  /** The texts that mean a blank cell, beside the empty one. */
  blank?: string[];
  /** `false` keeps names such as "Bob" and "bob" apart. */
  mergeSpellings?: boolean;
  /** What separates cells. A space stands for any run of white space. */
  separator?: string;
  /** The sheet of a workbook, by name or by index from 0. */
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

/** How a file was read. */
export interface Reading {
  format: "text" | "xlsx" | "json" | "pthg";
  /** `strings` is a table that holds each example in one cell, a character for each variable. */
  layout: "table" | "grids" | "strings" | "puzzles";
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
  /** For puzzles: the file's text with these solutions in it. `null` leaves a puzzle unsolved. */
  write?: (solutions: readonly (Row | null)[]) => string;
  reading: Reading;
}

/** One way to settle an ambiguity: read again with these options added. */
export interface ReadChoice {
  text: string;
  options: ReadOptions;
}
