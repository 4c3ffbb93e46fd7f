import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import isutf8 from "isutf8";
import Papa from "papaparse";
import { note, type Context } from "../context.js";
import { ReadError } from "../error.js";
import { pause } from "../pace.js";
import { extent, isComment, isRuled, mostCommon, type Edit, type Line } from "../sheet.js";
import { checkLimit } from "../size.js";

// The package exports the function itself, while its types put it under `default`.
const isUtf8 = isutf8 as unknown as typeof isutf8.default;

/** On a tie the earlier wins, because a comma may be a decimal mark or part of a name. */
export const separators = ["\t", ";", "|", ","];
const whiteSpace = " ";
const word = /"[^"]*"|[^\s|\u2502\u2503\u2551]+/g;
const sliceLength = 2 ** 18;
const previewLines = 100;
/** Room for titles, comments, an index and the label. */
const spare = 1000;

export function decode(bytes: Uint8Array, context: Context): string {
  const encoding = getBOMEncoding(bytes) ?? (isUtf8(bytes) ? "utf-8" : "windows-1252");
  context.reading.encoding = encoding;
  if (encoding !== "utf-8") note(context, context.say.encoding(encoding));
  return legacyHookDecode(bytes, encoding);
}

/** Splits delimited or space-separated text into lines of cells. */
export async function parseText(raw: string, context: Context): Promise<string[][]> {
  // eslint-disable-next-line no-control-regex -- These are what tells a binary file from text.
  if (/[\0-\x08][^]{0,40}[\0-\x08][^]{0,40}[\0-\x08]/.test(raw.slice(0, 1000))) {
    throw new ReadError("unreadable-file", context.say.notText);
  }
  const unified = raw.replace(/\r\n?/g, "\n");
  const hint = /^"?sep=(.)"?[,;\t]*(?=\n)/i.exec(unified);
  const text = unified.slice(hint?.[0].length);
  const separator = context.options.separator ?? hint?.[1] ?? guessSeparator(text);
  context.reading.separator = separator;
  refuseEarly(text, separator, context);
  return splitInSlices(text, separator, context);
}

/** An apostrophe keeps text from running as a formula. Signed numbers and drawn lines need none. */
export function toCsv(rows: string[][], delimiter = ",", newline = "\n"): string {
  const escapeFormulae = /^(?![-+]?[\d.,]*$|[-=+:>]+$)[=+\-@\t\r]/;
  return Papa.unparse(rows, { delimiter, newline, escapeFormulae });
}

/** Changes words of a text that white space separates, and leaves what is drawn round them. */
export function editWords(text: string, edits: Edit[]): string {
  const lines = text.split(/\r\n?|\n/);
  for (const { row, column, text } of edits) {
    const written = /^[^\s|]+$/.test(text) ? text : `"${text}"`;
    let count = 0;
    lines[row] = (lines[row] ?? "").replace(word, (old) => (count++ === column ? written : old));
    if (count <= column) lines[row] += `${count > 0 ? " " : ""}${written}`;
  }
  return lines.join("\n");
}

async function splitInSlices(
  text: string,
  separator: string,
  context: Context,
): Promise<string[][]> {
  const lines: string[][] = [];
  for (let start = 0, length = sliceLength; start <= text.length;) {
    await pause(context);
    const lineEnd = text.indexOf("\n", start + length);
    const end = lineEnd < 0 ? text.length : lineEnd;
    const { rows, error } = split(text.slice(start, end), separator);
    if (error?.code === "MissingQuotes" && end < text.length) {
      // The slice may have ended at a line break inside a quoted cell.
      length *= 2;
    } else if (error) {
      const place = {
        row: lines.length + (error.row ?? 0) + 1,
        column: rows[error.row ?? 0]?.length,
      };
      throw new ReadError("unreadable-file", context.say.badQuotes(place), place);
    } else {
      for (const cells of rows) lines.push(cells);
      [start, length] = [end + 1, sliceLength];
    }
  }
  return lines;
}

/** `preview` limits the number of rows, unless it is 0. */
function split(
  text: string,
  separator: string,
  preview = 0,
): { rows: string[][]; error?: Papa.ParseError } {
  if (separator === whiteSpace) {
    const lines = text.split("\n", preview || undefined);
    const rows = lines.map(words);
    // An indented line of headings has nothing above the names.
    for (const [row, cells] of rows.entries()) {
      const isShort = cells.length > 1 && cells.length === (rows[row + 1]?.length ?? 0) - 1;
      if (isShort && /^\s/.test(lines[row]!) && /^\p{L}/u.test(lines[row + 1]!)) cells.unshift("");
    }
    return { rows };
  }
  const { data, errors } = Papa.parse<string[]>(text, {
    delimiter: separator,
    newline: "\n",
    preview,
  });
  for (const cells of data) {
    for (let column = 0; column < cells.length; column++) cells[column] = tidy(cells[column] ?? "");
  }
  return { rows: data, error: errors[0] };
}

function firstLines(text: string, separator: string): Line[] {
  const { rows } = split(text.slice(0, sliceLength), separator, previewLines);
  return rows.map((cells, index) => ({ number: index + 1, cells }));
}

/** Quotes that follow a space are not CSV, so the parser leaves them, but people type them. */
function tidy(cell: string): string {
  if (cell.length === 1 && cell > " " && cell <= "~") return cell;
  return cell.startsWith(' "') ? unquote(cell.trim()) : cell.trim();
}

function unquote(cell: string): string {
  return cell.length > 1 && cell.startsWith('"') && cell.endsWith('"') ? cell.slice(1, -1) : cell;
}

/** The words of a line, without the bars that a drawing puts between boxes. */
function words(line: string): string[] {
  if (/^\s*#\s/.test(line) && !line.includes("#", line.indexOf("#") + 1)) return [line.trim()];
  const found = line.match(word) ?? [];
  return line.includes('"') ? found.map(unquote) : found;
}

/**
 * The separator that gives the most lines one and the same number of cells. The parser's own guess
 * averages over the first ten lines, which titles and captions throw off.
 */
function guessSeparator(text: string): string {
  const start = text.slice(0, sliceLength);
  if (isDrawing(start)) return whiteSpace;
  let best = { separator: whiteSpace, score: 0 };
  for (const separator of separators.filter((candidate) => start.includes(candidate))) {
    const widths = dataLines(start, separator).map(({ cells }) => cells.length);
    const width = mostCommon(widths.filter((count) => count > 1)) ?? NaN;
    // Months differ in length.
    const score = widths.filter((count) => Math.abs(count - width) * 8 <= width).length;
    // A comma in a title or a caption does not make the file comma-separated.
    if (score > best.score && score * 3 >= widths.length) best = { separator, score };
  }
  return best.separator;
}

/** Bars stand between boxes, as in "5 3 . | . 7 . | . . ." or "53.|.7.|...", not between cells. */
function isDrawing(text: string): boolean {
  const spaced = /^[| ]*([\w.]{1,2} +){1,9}[\w.]{1,2} *\|( *[\w.]{1,2} +){1,9}/m;
  return (
    spaced.test(text) ||
    (/^\|?[\d._]{2,5}\|[\d._]{2,5}/m.test(text) && /^[+|]?-+(\+|$)/m.test(text))
  );
}

function dataLines(text: string, separator: string): Line[] {
  return firstLines(text, separator).filter(
    (line) => extent(line) > 0 && !isComment(line) && !isRuled(line),
  );
}

/** Estimates the size from line ends and the first lines, so that nothing large is ever parsed. */
function refuseEarly(text: string, separator: string, context: Context): void {
  const widths = firstLines(text, separator).map(extent);
  const width = mostCommon(widths.filter((count) => count > 0)) ?? 0;
  checkLimit(context, "variables", width, spare);
  // Blank lines and captions among the first lines suggest grids, which take many lines each.
  const isTable = widths.slice(previewLines / 2).every((count) => count > 0 && count * 2 >= width);
  let lines = 0;
  for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", end + 1)) {
    checkLimit(context, isTable && width > 1 ? "examples" : "lines", ++lines, spare);
  }
  checkLimit(context, "cells", Math.min(lines * (width - 2), text.length), spare * width);
}
