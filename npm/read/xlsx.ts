import { strFromU8, strToU8, unzipSync, zipSync, type UnzipFileInfo } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { note, type Context } from "./context.js";
import { ReadError } from "./error.js";
import { sampleSize, type Line } from "./sheet.js";
import { checkLimit } from "./size.js";

interface Sheet {
  sheet: string;
  data: unknown[][];
}

export async function parseWorkbook(bytes: Uint8Array, context: Context): Promise<Line[]> {
  let sheets: Sheet[];
  try {
    // Numbers stay text, like the cells of a CSV file, and are read by the same code.
    sheets = await readWorkbook(repack(bytes, context), { parseNumber: (text) => text });
  } catch (cause) {
    if (cause instanceof ReadError) throw cause;
    throw new ReadError("unreadable-file", context.say.notWorkbook, { cause });
  }
  const { sheet, data } = chooseSheet(sheets, context);
  Object.assign(context.reading, { format: "xlsx", sheet });
  if (sheets.length > 1) note(context, context.say.sheet(sheet));
  return data.map((cells, index) => ({ number: index + 1, cells: cells.map(toText) }));
}

/**
 * Checks the workbook's true size and stores it uncompressed. Otherwise the library would inflate
 * it in a blob worker, which a content security policy may forbid.
 */
function repack(bytes: Uint8Array, context: Context): Uint8Array {
  let size = 0;
  const filter = ({ name, originalSize }: UnzipFileInfo) => {
    if (!/\.(xml|rels)$/i.test(name)) return false;
    checkLimit(context, "bytes", (size += originalSize));
    return true;
  };
  const files = unzipSync(bytes, { filter });
  for (const [name, file] of Object.entries(files)) {
    if (!/worksheets\/[^/]+\.xml$/i.test(name)) continue;
    const xml = strFromU8(file);
    checkArea(xml, context);
    // The library reads a failed formula as an empty cell. Typed as text, it keeps its "#REF!".
    const errorType = /(<(?:\w+:)?c [^<>]*\bt=)"e"/g;
    if (xml.includes('t="e"')) files[name] = strToU8(xml.replace(errorType, '$1"str"'));
  }
  return zipSync(files, { level: 0 });
}

/** The library fills the whole rectangle up to the furthest cell that has content. */
function checkArea(xml: string, context: Context): void {
  let [rows, columns] = [0, 0];
  for (const [, letters = "", row] of xml.matchAll(/\br="([A-Z]+)(\d+)"[^<>/]*>/g)) {
    let column = 0;
    for (const letter of letters) column = column * 26 + parseInt(letter, 36) - 9;
    [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, column)];
  }
  checkLimit(context, "cells", rows * columns);
  for (const [, row] of xml.matchAll(/row [^<>]*\br="(\d{7,})"/g))
    checkLimit(context, "lines", Number(row));
}

function chooseSheet(sheets: Sheet[], { options, say }: Context): Sheet {
  const used = sheets.filter(({ data }) => data.length > 0);
  const choices = used.map(({ sheet }) => ({ text: say.chooseSheet(sheet), options: { sheet } }));
  if (options.sheet !== undefined) {
    const chosen =
      sheets.find(({ sheet }) => sheet === options.sheet) ?? sheets[Number(options.sheet)];
    if (!chosen) throw new ReadError("invalid-option", say.noSuchSheet(options.sheet), { choices });
    return chosen;
  }
  const tables = used.filter((sheet) => !isProse(sheet));
  const [only, other] = tables.length > 0 ? tables : used;
  if (other) throw new ReadError("ambiguous-file", say.whichSheet, { choices });
  if (!only) throw new ReadError("no-examples", say.noExamples);
  return only;
}

/** A cover or a "Read me": sentences, one to a row. */
function isProse({ data }: Sheet): boolean {
  const rows = data.slice(0, sampleSize).map((cells) => cells.map(toText).filter(Boolean));
  return (
    rows.every(({ length }) => length <= 1) &&
    rows.some(([text = ""]) => /\p{L}{2} \p{L}/u.test(text))
  );
}

function toText(cell: unknown): string {
  if (cell instanceof Date) return cell.toJSON().replace(/T00:00:00\.000Z$|:00\.000Z$|\.000Z$/, "");
  return typeof cell === "string" || typeof cell === "boolean" ? String(cell).trim() : "";
}
