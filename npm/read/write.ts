/** Writes solutions back into the file that their blanks came from. */
import { RuleseerError } from "../errors.js";
import type { Row } from "../types.js";
import type { Content, Context } from "./context.js";
import { editWords, toCsv } from "./formats/text.js";
import { distinct, unsaved, type Edit, type Source } from "./sheet.js";
import { mapCells, type Taken } from "./take/view.js";

type Solutions = readonly (Row | null)[];

export function writersOf(
  source: Source,
  taken: Taken,
  context: Context,
): Pick<Content, "write" | "writeWorkbook"> {
  const { sheets, bytes, text } = source;
  const { separator = ",", blocks, encoding } = context.reading;
  const edited = (edits: Edit[], sheet: number) => {
    const cells = sheets[sheet]!.cells.map((line) =>
      line.map((text) => (text === unsaved ? "" : text)),
    );
    for (const { row, column, text } of edits.filter((edit) => edit.sheet === sheet))
      (cells[row] ??= [])[column] = text;
    return Array.from(cells, (line = []) => Array.from(line, (cell = "") => cell));
  };
  const write = (solutions: Solutions) => {
    const edits = editsOf(source, taken, solutions);
    if (text !== undefined && separator === " ") return editWords(text, edits);
    const indexes = distinct(blocks.map(({ sheet }) => sheet));
    const rows = indexes.flatMap((sheet) =>
      indexes.length > 1
        ? [[sheets[sheet]!.name!], ...edited(edits, sheet), []]
        : edited(edits, sheet),
    );
    const newline = text?.includes("\r\n") ? "\r\n" : "\n";
    const [hint = ""] = /^"?sep=.*/i.exec(text ?? "") ?? [];
    const csv = (hint + toCsv(rows, separator, newline)).replace(/(?<!\n)$/, newline);
    // Without its mark, Excel takes UTF-8 for the encoding of the machine.
    const needsMark =
      (source.isMarked ?? false) ||
      (encoding !== "utf-8" && (bytes ?? encoding) && /[^\0-\x7f]/u.test(csv));
    return needsMark ? `\uFEFF${csv}` : csv;
  };
  const writeWorkbook = async (solutions: Solutions) => {
    const { createWorkbook, editWorkbook } = await import("./formats/write-xlsx.js");
    const edits = editsOf(source, taken, solutions);
    return bytes ? editWorkbook(bytes, sheets, edits) : createWorkbook(edited(edits, 0));
  };
  return { write, writeWorkbook };
}

export function checkSolutions(solutions: Solutions, read: readonly Row[]): void {
  const fits = (row: Row | null, at: number) => row === null || row?.length === read[at]!.length;
  if (solutions?.length === read.length && solutions.every(fits)) return;
  const message = `The solutions must be a row or null for each of the ${read.length} that were read, of the same length.`;
  throw new RuleseerError("invalid-input", message);
}

/** Only what a solution changes is written, so that the rest keeps its spelling. */
function editsOf({ sheets }: Source, { content, viewOf }: Taken, solutions: Solutions): Edit[] {
  checkSolutions(solutions, content.rows);
  const edits = new Map<string, Edit>();
  const ends = sheets.map(({ cells }) => cells.findLastIndex((line) => line.some(Boolean)) + 1);
  for (const [example, solution] of solutions.entries()) {
    const view = viewOf(example);
    const { sheet, show = String, record } = view;
    const put = (row: number, column: number, text: string, offset?: number) => {
      const key = [sheet, row, column].join();
      const old = edits.get(key)?.text ?? sheets[sheet]!.cells[row]?.[column] ?? "";
      if (offset !== undefined && text.length !== 1)
        throw new RuleseerError(
          "invalid-input",
          `The file has one character for each cell, which cannot hold ${JSON.stringify(text)}.`,
        );
      edits.set(key, {
        sheet,
        row,
        column,
        text: offset === undefined ? text : old.slice(0, offset) + text + old.slice(offset + 1),
      });
    };
    const places = mapCells(view, sheets, (_, ...place) => place);
    for (const [cell, [row, column, offset]] of places.entries()) {
      const value = solution?.[cell];
      if (value === undefined || value === content.rows[example]![cell]) continue;
      const blank = offset === undefined ? "" : ".";
      if (row >= 0) put(row, column, value === null ? blank : show(value), offset);
      const added = row < 0 && value !== null ? record?.(cell, value) : undefined;
      added?.forEach((text, column) => put(ends[sheet]!, column, text));
      if (added) ends[sheet]!++;
    }
  }
  return [...edits.values()];
}
