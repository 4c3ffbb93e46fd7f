import { unzipSync, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { note, type Context } from "./context.js";
import { ReadError } from "./error.js";
import { extent, type Line } from "./sheet.js";
import { checkLimit } from "./size.js";

interface Sheet {
  sheet: string;
  data: unknown[][];
}

export async function parseWorkbook(bytes: Uint8Array, context: Context): Promise<Line[]> {
  let sheets: Sheet[];
  try {
    // Numbers stay text, like the cells of a CSV file, and are read by the same code.
    sheets = await readWorkbook(inflate(bytes, context), { parseNumber: (text) => text });
  } catch (cause) {
    if (cause instanceof ReadError) throw cause;
    throw new ReadError("unreadable-file", context.say.notWorkbook, { cause });
  }
  const { sheet, data } = chooseSheet(sheets, context);
  Object.assign(context.reading, { format: "xlsx", sheet });
  if (sheets.length > 1) note(context, context.say.sheet(sheet));
  return withoutMargin(
    data.map((cells, index) => ({ number: index + 1, cells: cells.map(toText) })),
  );
}

/**
 * Stores the archive uncompressed. That checks its true size before unpacking, and keeps the
 * library from inflating in a blob worker, which a content security policy may forbid.
 */
function inflate(bytes: Uint8Array, context: Context): Uint8Array {
  let size = 0;
  const filter = ({ name, originalSize }: { name: string; originalSize: number }) => {
    if (!/\.(xml|rels)$/i.test(name)) return false;
    checkLimit(context, "bytes", (size += originalSize));
    return true;
  };
  return zipSync(unzipSync(bytes, { filter }), { level: 0 });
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
  if (used.length > 1) throw new ReadError("ambiguous-file", say.whichSheet, { choices });
  if (!used[0]) throw new ReadError("no-examples", say.noExamples);
  return used[0];
}

function toText(cell: unknown): string {
  if (cell instanceof Date) return cell.toJSON().replace(/T00:00:00\.000Z$|:00\.000Z$|\.000Z$/, "");
  return typeof cell === "string" || typeof cell === "boolean" ? String(cell).trim() : "";
}

/** A table need not start in column A. */
function withoutMargin(lines: Line[]): Line[] {
  const margin = lines
    .filter((line) => extent(line) > 0)
    .reduce((least, { cells }) => Math.min(least, cells.findIndex(Boolean)), Infinity);
  return margin > 0
    ? lines.map(({ number, cells }) => ({ number, cells: cells.slice(margin) }))
    : lines;
}
