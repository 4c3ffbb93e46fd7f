/** The cells of a workbook (ECMA-376), as the texts that a CSV file would have. */
import type { Context } from "../context.js";
import { dayMs, serialOf1970 } from "../days.js";
import { ReadError } from "../error.js";
import { indexesOf, unsaved, type Worksheet } from "../sheet.js";
import { checkLimit } from "../size.js";
import { unescapeXml, unpack, visit, type Archive, type Attributes } from "./archive.js";

/** What a style shows a number as. */
type Format = "date" | "weekday" | "time" | "duration" | undefined;

interface Workbook {
  strings: string[];
  formats: Format[];
  /** The serial number of 1 January 1970. */
  epoch: number;
}

export async function parseWorkbook(bytes: Uint8Array, context: Context): Promise<Worksheet[]> {
  try {
    const archive = await unpack(bytes, context);
    if (archive.has("content.xml")) throw new ReadError("unreadable-file", context.say.isOds);
    return await readSheets(archive, context);
  } catch (cause) {
    if (cause instanceof ReadError || context.options.signal?.aborted) throw cause;
    throw new ReadError("unreadable-file", context.say.notWorkbook, { cause });
  }
}

async function readSheets(archive: Archive, context: Context): Promise<Worksheet[]> {
  const elements = async (path: string, wanted: string) => {
    const found: Attributes[] = [];
    const open = (tag: string, read: () => Attributes) => tag === wanted && found.push(read());
    await visit(archive.get(path), { open }, context);
    return found;
  };
  const links = (await elements("xl/_rels/workbook.xml.rels", "Relationship")).map((link) => ({
    id: link.Id,
    type: link.Type?.split("/").at(-1),
    path: (link.Target ?? "")
      .replace(/^(?!\/)/, "/xl/")
      .slice(1)
      .toLowerCase(),
  }));
  const part = (type: string) => archive.get(links.find((link) => link.type === type)?.path ?? "");
  const [settings] = await elements("xl/workbook.xml", "workbookPr");
  const workbook = {
    strings: await readStrings(part("sharedStrings"), context),
    formats: await readFormats(part("styles"), context),
    epoch: serialOf1970 - (["1", "true"].includes(settings?.date1904 ?? "") ? 1462 : 0),
  };
  const sheets: Worksheet[] = [];
  for (const sheet of await elements("xl/workbook.xml", "sheet")) {
    const [, id] = Object.entries(sheet).find(([key]) => key.endsWith(":id")) ?? [];
    const { type, path = "" } = links.find((link) => link.id === id) ?? {};
    if (type !== "worksheet") continue;
    const content = await readCells(archive.get(path)!, workbook, context);
    const hidden = (sheet.state ?? "visible") !== "visible";
    sheets.push({ name: unescapeXml(sheet.name), hidden, path, ...content });
  }
  if (sheets.length === 0) throw new Error("The archive has no worksheet.");
  return sheets;
}

/** A workbook writes a character that XML cannot hold as in "_x000D_". */
const unescapeText = (text: string) =>
  text.replace(/_x([\dA-F]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

async function readStrings(xml: Uint8Array[] | undefined, context: Context): Promise<string[]> {
  const strings: string[] = [];
  let runs: string[] = [];
  const close = (tag: string, text: string) => {
    if (tag === "t") runs.push(text);
    // A run that says how to pronounce the others.
    else if (tag === "rPh") runs.pop();
    else if (tag === "si") [strings[strings.length], runs] = [unescapeText(runs.join("")), []];
  };
  await visit(xml, { close }, context);
  return strings;
}

async function readFormats(xml: Uint8Array[] | undefined, context: Context): Promise<Format[]> {
  const codes = new Map<number, string>([[46, "[h]"]]);
  for (const id of [14, 15, 16, 17, 22, 27, 28, 29, 30, 31, 36, 57, 58]) codes.set(id, "d");
  for (const id of [18, 19, 20, 21, 32, 33, 45, 47]) codes.set(id, "h");
  const ids: number[] = [];
  let section = "";
  const open = (tag: string, read: () => Attributes) => {
    if (/^(numFmts|cellXfs|cellStyleXfs|dxfs)$/.test(tag)) section = tag;
    else if (section === "numFmts" && tag === "numFmt")
      codes.set(Number(read().numFmtId), unescapeXml(read().formatCode));
    else if (section === "cellXfs" && tag === "xf") ids.push(Number(read().numFmtId));
  };
  await visit(xml, { open }, context);
  return ids.map((id) => {
    const code = (codes.get(id) ?? "").replace(/"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]/gi, "");
    if (code.includes("[")) return "duration";
    if (/^d{3,4}$/i.test(code)) return "weekday";
    return /[dy]|mmm/i.test(code) ? "date" : /[hs]/i.test(code) ? "time" : undefined;
  });
}

async function readCells(
  xml: Uint8Array[],
  workbook: Workbook,
  context: Context,
): Promise<Pick<Worksheet, "cells" | "merges">> {
  const [cells, merges]: [string[][], number[][]] = [[], []];
  let [row, column, width, value, hasFormula] = [-1, -1, 0, "", false];
  let cell: Attributes = {};
  const open = (tag: string, read: () => Attributes) => {
    if (tag === "c") {
      [cell, value, hasFormula] = [read(), "", false];
      column = cell.r ? indexesOf(cell.r)[1] : column + 1;
    } else if (tag === "row") [row, column] = [Number(read().r ?? row + 2) - 1, -1];
    else if (tag === "mergeCell") merges.push((read().ref ?? "").split(":").flatMap(indexesOf));
  };
  const close = (tag: string, text: string) => {
    if (tag === "v" || tag === "t") value += text;
    else if (tag === "f") hasFormula = true;
    else if (tag === "c") {
      // A formula that gives an empty text says so by its type.
      const isUnsaved = hasFormula && value === "" && cell.t !== "str";
      const shown = isUnsaved ? unsaved : value && toText(value, cell, workbook).trim();
      if (!shown) return;
      width = Math.max(width, column + 1);
      checkLimit(context, "lines", row);
      checkLimit(context, "cells", Math.max(cells.length, row + 1) * width);
      while (cells.length <= row) cells.push([]);
      while (cells[row]!.length < column) cells[row]!.push("");
      cells[row]![column] = shown;
    }
  };
  await visit(xml, { open, close }, context);
  for (const line of cells) while (line.length < width) line.push("");
  return { cells, merges };
}

function toText(value: string, { t: type, s: style }: Attributes, workbook: Workbook): string {
  if (type === "s") return workbook.strings[Number(value)]!;
  if (type === "b") return String(value === "1");
  if (type === "d") return value.replace(/T00:00(:00(\.0+)?)?Z?$/, "");
  if (type && type !== "n") return unescapeText(value);
  const [format, serial] = [workbook.formats[Number(style ?? 0)], Number(value)];
  if (!format || !(serial >= 0 && serial < 3e6)) return value;
  const seconds = Math.round(serial * 86_400);
  const clock = (seconds: number) =>
    [seconds / 3600, (seconds / 60) % 60, ...(seconds % 60 ? [seconds % 60] : [])]
      .map((part) => String(Math.floor(part)).padStart(2, "0"))
      .join(":");
  if (format === "duration" || serial < 1) return clock(seconds);
  if (format === "time") return clock(serial === 1 ? seconds : seconds % 86_400);
  const date = new Date(seconds * 1000 - workbook.epoch * dayMs);
  if (format === "weekday") return date.toUTCString().slice(0, 3);
  return date.toJSON().slice(0, 10) + (seconds % 86_400 ? `T${clock(seconds % 86_400)}` : "");
}
