import { cellCount } from "../../shape.js";
import type { Place } from "../error.js";
import type { PuzzlePart } from "../types.js";
import { list, quote, quoteAll, times } from "./format.js";

const at = ({ row = 0, column }: Place) => (column ? `Row ${row}, column ${column}` : `Row ${row}`);
const rows = (numbers: number[]) => `${numbers.length > 1 ? "rows" : "row"} ${list(numbers)}`;
const quantities = {
  bytes: "bytes",
  lines: "lines",
  puzzleBytes: "bytes of puzzles",
  examples: "examples",
  variables: "variables",
  values: "distinct values",
  cells: "cells",
  depth: "levels of nesting",
};

const partNames: Record<PuzzlePart, string> = {
  top: "clues above",
  bottom: "clues below",
  left: "clues on the left",
  right: "clues on the right",
  cells: "a block of cells",
  regions: "a block of regions",
  corners: "a block of corners",
  solution: "a solution",
};
const parts = (names: PuzzlePart[]) => list(names.map((name) => partNames[name]));

export type Quantity = keyof typeof quantities;

export const english = {
  column: (number: number, name?: string) =>
    name ? `column ${number} (${quote(name)})` : `column ${number}`,

  // How a file was read.
  encoding: (name: string) => `The text is encoded in ${name}.`,
  sheet: (name: string) => `The sheet ${quote(name)} was read.`,
  comments: (numbers: number[]) => `Skipped as comments: ${rows(numbers)}.`,
  titles: (numbers: number[]) => `Skipped as titles: ${rows(numbers)}.`,
  header: (row?: number) =>
    row === undefined
      ? "There is no header."
      : row > 0
        ? `Row ${row} names the columns.`
        : "The keys name the columns.",
  ignored: (columns: string[]) => `Left out: ${list(columns)}.`,
  labels: (column?: string, positive?: string) =>
    `The labels are ${column ? `in ${column}` : "beside the grids"}, and ${positive === undefined ? "none" : quote(positive)} means valid.`,
  unusedLabels: (column: string) =>
    `The labels in ${column} are not used: some are missing, or none is known to mean valid.`,
  allValid: "Every example is taken to be valid.",
  blanks: (marks: string[]) => `Read as blank: ${quoteAll(marks)}.`,
  spelling: (name: string, kept: string) => `${quote(name)} is read as ${quote(kept)}.`,
  nameAmongNumbers: (place: Place, name: string) =>
    `${at(place)}: ${quote(name)} is the only value that is not a number.`,
  unknownValues: (values: string[]) => `Not among the model's values: ${quoteAll(values)}.`,
  shapeFromNames: (shape: number[]) => `The columns' names give the shape ${times(shape)}.`,
  strings: (shape: readonly number[]) => `Each string is a board of ${times(shape)} cells.`,
  grids: (shape: number[]) => `Each block is a grid of ${times(shape)} cells.`,
  puzzles: (count: number, shapes: string[], each: PuzzlePart[]) =>
    `${count > 1 ? `There are ${count} puzzles` : "There is one puzzle"} of ${list(shapes)} cells, with ${parts(each)}.`,
  givens: (names: string[]) => `Given: ${quoteAll(names)}.`,
  emptyValue: (value: string) =>
    `In a solution, a cell that is empty or only copies a clue has the value ${quote(value)}.`,
  dataset: "The file is a Ruleseer data set.",
  pthg: (tests: number) =>
    `The file is a PTHG-21 instance.${tests > 0 ? ` Its ${tests} tests have no labels and are left out.` : ""}`,
  unreadInput: (names: string[]) => `Left out of its inputData: ${quoteAll(names)}.`,

  // Questions, and their answers.
  whichSheet: "Several sheets hold data. Which has the examples?",
  chooseSheet: (name: string) => `Read the sheet ${quote(name)}`,
  whichLabel: (count: number) =>
    `The label column is ambiguous: ${count} columns could hold the labels.`,
  noLabelColumn: "No column holds labels such as 1/0, yes/no, true/false or valid/invalid.",
  noGridLabels:
    'The grids have no labels. Write "valid" or "invalid" above each, or say that all are valid.',
  chooseLabel: (column: string) => `The labels are in ${column}`,
  chooseAllValid: "There are no labels, and every example is valid",
  whichPositive: (labels: string[]) => `The labels are ${quoteAll(labels)}. Which one means valid?`,
  choosePositive: (label: string) => `${quote(label)} means valid`,
  whetherHeader: (row: number) => `Row ${row} could be a header or an example.`,
  chooseHeader: (header: boolean): string => (header ? "It names the columns" : "It is an example"),
  whetherIndex: (column: string) =>
    `The values in ${column} count up, so it could be an index or a variable.`,
  chooseIndex: (isIndex: boolean): string => (isIndex ? "Leave it out" : "Keep it as a variable"),
  whichLayout: (side: number) => `The file could be one ${side}×${side} grid or ${side} examples.`,
  chooseLayout: (layout: string, side: number) =>
    layout === "grids" ? "It is one grid" : `It is ${side} examples`,
  whetherPuzzles: "The file could hold puzzles with their solutions, or examples with no clues.",
  chooseContent: {
    puzzles: "They are puzzles and solutions",
    grids: "Each block is an example",
    table: "Each row is an example",
  },
  chooseSizes: "The grids are solutions of several sizes, with no clues",
  whichParts: "The puzzles could be read in several ways.",
  unlikelyPuzzle: (row: number) =>
    `Row ${row}: these blocks do not look like a puzzle and its solution. One may be missing.`,
  chooseParts: (each: PuzzlePart[]) => `Each puzzle has ${parts(each)}`,

  // Faults.
  tooMany: (quantity: Quantity, limit: number) =>
    `The file is over the limit of ${limit.toLocaleString("en")} ${quantities[quantity]}.`,
  cannotOpen: "The file could not be opened. It may have been moved or changed.",
  notText:
    "The file is neither text nor an xlsx workbook. Save it as xlsx, with no password, or as CSV in UTF-8.",
  notWorkbook: "The file is a damaged workbook or another kind of archive. Save it as xlsx or CSV.",
  noExamples: "The file holds no examples.",
  badQuotes: (place: Place) => `${at(place)}: a quoted cell is not closed properly.`,
  ragged: (place: Place, count: number, width: number) =>
    `${at(place)}: this row has ${count} cells where the others have ${width}.`,
  raggedString: (place: Place, count: number, length: number) =>
    `${at(place)}: this string has ${count} characters where the others have ${length}.`,
  raggedGrid: (row: number, count: number, height: number) =>
    `Row ${row}: this grid has ${count} rows where the others have ${height}.`,
  raggedJson: (path: string, count: number, width: number) =>
    `${path} has ${count} values where the first example has ${width}.`,
  wrongLength: (path: string, count: number, shape: number[]) =>
    `${path} has ${count} values, but its shape is ${times(shape)}.`,
  missingBlock: (row: number) => `Row ${row}: this puzzle lacks its solution or another block.`,
  wrongBlock: (row: number, found: number[], shape: number[]) =>
    `Row ${row}: this block is for a ${times(found)} board, where ${times(shape)} is expected. A cell with no clue needs a mark such as ".".`,
  wrongMargins: (row: number) =>
    `Row ${row}: the margins of this puzzle need a number or a "." for each row and each column.`,
  unclearEdges: (row: number) =>
    `Row ${row}: it is unclear where this puzzle ends. Write "." in each cell that has no clue.`,
  invalidPuzzle: (row: number) =>
    `Row ${row}: puzzles must all be valid. Invalid examples with boards of their own go in JSON.`,
  wrongWidth: (width: number, shape: readonly number[]) =>
    `Each example has ${width} cells, but ${shape.length > 1 ? `a ${times(shape)} board has ${cellCount(shape)}` : `${times(shape)} are expected`}.`,
  wrongGrid: (found: number[], shape: readonly number[]) =>
    `The grids are ${times(found)}, but the board is ${times(shape)}.`,
  formulaError: (place: Place, text: string) =>
    `${at(place)}: ${text} is a spreadsheet error, not a value.`,
  noLabel: (place: Place) => `${at(place)}: the label is missing.`,
  badLabel: (place: Place, text: string) =>
    `${at(place)}: the label ${quote(text)} means neither valid nor invalid.`,
  noGridLabel: (row: number) => `Row ${row}: this grid has no label, while others do.`,
  noSuchLabel: (positive: string, labels: string[]) =>
    `No label is ${quote(positive)}. The labels are ${quoteAll(labels)}.`,
  noSuchColumn: (wanted: string | number, count: number, names: string[]) =>
    `There is no column ${quote(String(wanted))}. Give an index from 0 to ${count - 1}${names.length > 0 ? ` or a name: ${quoteAll(names)}` : ""}.`,
  noSuchSheet: (wanted: string | number) => `There is no sheet ${quote(String(wanted))}.`,
  missingColumns: (names: string[]) =>
    `The file lacks columns that the model needs: ${quoteAll(names)}.`,
  notJson: (detail: string) => `The file is not valid JSON: ${detail}`,
  unknownJson: 'The JSON has no "examples", and is neither a PTHG-21 instance nor a list of rows.',
  isModel: "The file is a saved model, not examples.",
  malformed: (path: string, expected: string) =>
    `In the JSON, ${path} must have the form ${expected}.`,
  newerVersion: (version: number, known: number) =>
    `The file has format version ${version}, from a newer Ruleseer. This one reads version ${known}.`,
};

export type Messages = typeof english;
