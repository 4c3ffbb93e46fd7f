import { cellCount } from "../../shape.js";
import type { Place } from "../error.js";
import type { PuzzlePart } from "../types.js";
import { list, quote, quoteAll, times } from "./format.js";

const at = ({ sheet, row = 0, column }: Place) =>
  `${sheet ? `Sheet ${quote(sheet)}, row` : "Row"} ${row}${column ? `, column ${column}` : ""}`;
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
  sheets: (names: string[]) =>
    names.length > 1
      ? `The sheets ${quoteAll(names)} were read.`
      : `The sheet ${quoteAll(names)} was read.`,
  otherSheets: (names: string[]) => `Sheets left out: ${quoteAll(names)}.`,
  otherRows: (starts: string[]) => `Left out: the rows that start with ${quoteAll(starts)}.`,
  totals: (numbers: number[]) => `Skipped as totals or notes: ${rows(numbers)}.`,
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
  grids: (shapes: string[]) => `Each block is a grid of ${list(shapes)} cells.`,
  assignments: (shapes: string[]) =>
    `Each row is an assignment. They make rosters of ${list(shapes)} people by days.`,
  matches: (shapes: string[]) =>
    `Each row is a match. They make ${list(shapes)} boards of rounds, home by away.`,
  clash: ([first, second]: number[], row: string, column: string) =>
    `Rows ${first} and ${second} are both for ${quote(row)} and ${quote(column)}.`,
  clashes: (texts: string[]) =>
    `${texts.slice(0, 3).join(" ")} Such cells are read as blank (${texts.length} in all).`,
  noWeekdays:
    "The weekdays are not known. Write them in the headings, or the month and year in a caption.",
  partialGiven: (name: string) =>
    `${quote(name)} is not known for every example, so no rule can speak of it.`,
  empty: (value: string | number | null) =>
    `An empty cell is read as ${value === null ? "not known" : quote(String(value))}.`,
  wideParts: (names: string[]) => `Left out, as it may take too many values: ${quoteAll(names)}.`,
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
  chooseAllSheets: "Read them all",
  whetherRoster: "The file could hold rosters, or a table with an example in each row.",
  whichPivot: "Each row could be an assignment. Which columns say who, when and what?",
  choosePivot: ([who, when, what]: string[]) =>
    `Who is in ${who}, when in ${when}, and what in ${what}`,
  whatEmpty: "Many cells are empty. What does an empty cell mean?",
  off: "off",
  chooseEmpty: (value: string | number | null) =>
    value === null ? "It is not known" : `It means ${quote(String(value))}`,
  whetherSame: (name: string, kept: string) =>
    `${quote(name)} and ${quote(kept)} are both frequent. Are they one value?`,
  chooseSame: (isSame: boolean): string => (isSame ? "They are one value" : "They differ"),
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
    "The file is neither text nor an xlsx workbook: it may be an old xls one. Save it as xlsx, with no password, or as CSV in UTF-8.",
  notWorkbook: "The file is a damaged workbook or another kind of archive. Save it as xlsx or CSV.",
  isOds:
    "The file is an OpenDocument spreadsheet (ODS), which is not read. Save it as xlsx or CSV.",
  noList: "No columns say who, when and what, or home, away and the round. Name them with `pivot`.",
  noKey: (place: Place) =>
    `${at(place)}: this row of the list does not say whom or when it is for.`,
  noDay: (place: Place) =>
    `${at(place)}: this shift is under no day. A heading may be wrong, or the row a cell too long.`,
  badBlock: (index: number) =>
    `blocks[${index}] lies outside its sheet, has a line twice, or lacks a list's keys.`,
  otherColumns: (sheet: string) => `The sheet ${quote(sheet)} has other columns than the first.`,
  otherNames: (file: string, name: string, first: string, wanted: string) =>
    `${file} has ${quote(name)} where ${first} has ${quote(wanted)}. Give them the same columns, in one order.`,
  unsavedFormula: (place: Place) =>
    `${at(place)}: the formula has no saved result. Open the workbook in a spreadsheet and save it.`,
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
