import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import isutf8 from "isutf8";
import Papa from "papaparse";
import { note, type Context } from "./context.js";
import { ReadError } from "./error.js";
import { extent, isComment, isRuled, mostCommon, type Line } from "./sheet.js";
import { checkLimit } from "./size.js";

// The package exports the function itself, while its types put it under `default`.
const isUtf8 = isutf8 as unknown as typeof isutf8.default;

/** On a tie the earlier wins, because a comma may be a decimal mark or part of a name. */
const separators = ["\t", ";", "|", ","];
const whiteSpace = " ";
const previewLength = 2 ** 18;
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
export function parseText(raw: string, context: Context): Line[] {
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

  const { lines, badQuotes } = split(text, separator);
  if (badQuotes) {
    const place = { row: badQuotes.number, column: badQuotes.cells.length };
    throw new ReadError("unreadable-file", context.say.badQuotes(place), place);
  }
  return lines;
}

function split(text: string, separator: string, preview = 0): { lines: Line[]; badQuotes?: Line } {
  const toLine = (cells: string[], index: number): Line => ({ number: index + 1, cells });
  if (separator === whiteSpace)
    return {
      lines: text
        .split("\n", preview || undefined)
        .map(words)
        .map(toLine),
    };
  const { data, errors } = Papa.parse<string[]>(text, {
    delimiter: separator,
    newline: "\n",
    preview,
  });
  for (const cells of data) {
    for (let column = 0; column < cells.length; column++) cells[column] = tidy(cells[column] ?? "");
  }
  const lines = data.map(toLine);
  return { lines, badQuotes: lines[errors[0]?.row ?? -1] };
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
  return line.match(/"[^"]*"|[^\s|\u2502\u2503\u2551]+/g)?.map(unquote) ?? [];
}

/**
 * The separator that gives the most lines one and the same number of cells. The parser's own guess
 * averages over the first ten lines, which titles and captions throw off.
 */
function guessSeparator(text: string): string {
  const start = text.slice(0, previewLength);
  if (isDrawing(start)) return whiteSpace;
  let best = { separator: whiteSpace, score: 0 };
  for (const separator of separators.filter((candidate) => start.includes(candidate))) {
    const widths = dataLines(start, separator).map(({ cells }) => cells.length);
    const width = mostCommon(widths.filter((count) => count > 1));
    const score = widths.filter((count) => count === width).length;
    // A comma in a title or a caption does not make the file comma-separated.
    if (score > best.score && score * 3 >= widths.length) best = { separator, score };
  }
  return best.separator;
}

/** Bars stand between boxes, as in "5 3 . | . 7 . | . . ." or "53.|.7.|...", not between cells. */
function isDrawing(text: string): boolean {
  const spaced = /^[| ]*([\w.]{1,2} +){1,9}[\w.]{1,2} *\|( *[\w.]{1,2} +){1,9}/m;
  return (
    spaced.test(text) || (/^\|?[\d._]{2,5}\|[\d._]{2,5}/m.test(text) && /^\+?-+\+/m.test(text))
  );
}

function dataLines(text: string, separator: string): Line[] {
  const { lines } = split(text, separator, previewLines);
  return lines.filter((line) => extent(line) > 0 && !isComment(line) && !isRuled(line));
}

/** Estimates the size from line ends and the first lines, so that nothing large is ever parsed. */
function refuseEarly(text: string, separator: string, context: Context): void {
  const start = text.slice(0, previewLength);
  const widths = split(start, separator, previewLines).lines.map(extent);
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
