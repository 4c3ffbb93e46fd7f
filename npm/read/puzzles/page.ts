/**
 * Splits a file of puzzles into cells. The splitter of tables will not do: here "#" starts no
 * comment, "12,7" may be one cell, and the spaces between cells say where a block ends.
 */
import { separators } from "../formats/text.js";

export interface Cell {
  text: string;
  /** Its line, counted from 1. */
  row: number;
  /** What it takes up of its line's text. */
  start: number;
  end: number;
  /** Where it is seen: in characters or, in delimited text, in columns. */
  left: number;
  right: number;
}

export interface Page {
  lines: string[];
  /** Absent when white space separates the cells. */
  delimiter?: string;
  /** What separates words, such as the comma between a puzzle's string and its solution's. */
  spacer: string;
  cells: Cell[][];
}

const sampledLines = 100;
const tabWidth = 8;
const arrow = /^(-+>|=+>|→|⇒)$/;

/** Whether a word may be a row, or the part of a row in one box, with a character for each cell. */
export const isSpelt = (word: string): boolean => /^[^,\\]{3,}$/u.test(word);

export function toPage(text: string, given: string | undefined): Page {
  const lines = text.split(/\r\n?|\n/);
  const sample = lines.slice(0, sampledLines).filter((line) => line.trim());
  const separates = (separator: string, isCell: (text: string) => boolean) =>
    sample.filter((line) => {
      const cells = line.split(separator);
      return cells.length > 1 && cells.every((cell) => isCell(cell.trim()));
    }).length >
    sample.length / 2;
  const spacer =
    given ?? separators.find((each) => separates(each, (cell) => !/\s/.test(cell))) ?? " ";
  const isDelimited = spacer !== " " && !separates(spacer, isSpelt);
  const split = (isDelimited ? fields : words)(`\\u{${spacer.codePointAt(0)!.toString(16)}}`);
  const cells = lines.map((line, index) => split(line, index + 1));
  return { lines, spacer, cells, ...(isDelimited && { delimiter: spacer }) };
}

type Splitter = (line: string, row: number) => Cell[];

function fields(separator: string): Splitter {
  const field = new RegExp(`(?<=^|${separator})(?: *"([^"]*)" *|[^${separator}]*)`, "gu");
  return (line, row) =>
    Array.from(line.matchAll(field), ({ 0: whole, 1: quoted, index: start }, left) => {
      const text = (quoted ?? whole).trim();
      const end = start + whole.length;
      return { text: arrow.test(text) ? "" : text, row, start, end, left, right: left + 1 };
    });
}

function words(separator: string): Splitter {
  const word = new RegExp(`[^\\s"|\u2502\u2503\u2551${separator}]+`, "gu");
  return (line, row) => {
    let [right, end] = [0, 0];
    return Array.from(line.matchAll(word), ({ 0: text, index: start }) => {
      const left = right + line.slice(end, start).replaceAll("\t", " ".repeat(tabWidth)).length;
      [right, end] = [left + text.length, start + text.length];
      return { text, row, start, end, left, right };
    }).filter(({ text }) => !arrow.test(text));
  };
}

/** A cell for each character of a word. */
export function spell({ text, row, start, left }: Cell): Cell[] {
  return Array.from(text.matchAll(/./gu), ({ 0: text, index }) => ({
    text,
    row,
    start: start + index,
    end: start + index + text.length,
    left: left + index,
    right: left + index + text.length,
  }));
}

export const textsOf = (cells: Cell[]): string[] => cells.map(({ text }) => text);
