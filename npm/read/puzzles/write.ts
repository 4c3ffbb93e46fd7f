/** Writes solutions into the text that their puzzles came from, and leaves the rest as it is. */
import type { Row } from "../../types.js";
import { mostCommon } from "../sheet.js";
import { chunks } from "./bands.js";
import { emptyValue, isMark } from "./marks.js";
import type { Cell, Page } from "./page.js";
import type { Puzzle } from "./puzzle.js";

/** `read` has the rows as they were read, and `solved` has null for a puzzle with no solution. */
export function writeSolutions(
  page: Page,
  puzzles: Puzzle[],
  read: readonly Row[],
  solved: readonly (Row | null)[],
): string {
  const lines = [...page.lines];
  const edits: { cell: Cell; text: string }[] = [];
  for (const [index, puzzle] of puzzles.entries()) {
    const texts = solved[index]?.map((value) => toText(value ?? "?", puzzle, page));
    if (puzzle.solution) {
      for (const [position, cell] of puzzle.solution.entries()) {
        const text = texts?.[position];
        if (text && read[index]![position] === null) edits.push({ cell, text });
      }
    } else {
      const { rows, listed = [] } = puzzle.blocks.at(-1)!;
      const { row } = [...listed, ...rows].at(-1)![0]!;
      lines[row - 1] += texts ? draw(texts, puzzle, page) : "\n# no solution";
    }
  }
  // From right to left, an edit moves nothing that is still to be edited.
  for (const { cell, text } of edits.sort((a, b) => b.cell.start - a.cell.start)) {
    const line = lines[cell.row - 1]!;
    lines[cell.row - 1] = line.slice(0, cell.start) + text + line.slice(cell.end);
  }
  return `${lines.join("\n").replace(/\n+$/, "")}\n`;
}

function toText(value: string | number, { blocks }: Puzzle, { delimiter }: Page): string {
  if (value === emptyValue) {
    const marks = blocks
      .flatMap(({ rows }) => rows.flat())
      .filter(({ text }) => text && isMark(text));
    return mostCommon(marks.map(({ text }) => text)) ?? value;
  }
  // An apostrophe keeps a spreadsheet from running a name as a formula.
  const isRisky = delimiter !== undefined && typeof value === "string" && /^[=+\-@]./.test(value);
  return isRisky ? `'${value}` : String(value);
}

/** What follows a puzzle: its solution, written in the same manner and under the same header. */
function draw(texts: string[], { blocks, shape, row }: Puzzle, page: Page): string {
  const { lines, delimiter, spacer } = page;
  const { header, rows } = blocks[0]!;
  const width = Math.max(...texts.map(({ length }) => length));
  const [first, second] = rows[1] ?? [];
  const isSpelt = width === 1 && first !== undefined && first.end === second?.start;
  const isString = isSpelt && first.row === row;
  if (isString) return spacer + texts.join("");
  const cells = delimiter ? texts : texts.map((text) => text.padStart(width));
  const grid = chunks(cells, shape[1]).map((line) => line.join(delimiter ?? (isSpelt ? "" : " ")));
  return ["", "", ...(header ? [lines[header.row - 1]] : []), ...grid].join("\n");
}
