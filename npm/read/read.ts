import { RuleseerError } from "../errors.js";
import { cellCount, overlay } from "../shape.js";
import type { Example } from "../types.js";
import { createContext, note, type Content, type Context } from "./context.js";
import { decode, parseText, toCsv } from "./text.js";
import { ReadError } from "./error.js";
import { findGrids } from "./blocks.js";
import { readGrids } from "./grids.js";
import { isJson, readJson } from "./json.js";
import { checkOptions, exampleOptions, rowOptions } from "./options.js";
import { pause } from "./pace.js";
import { readEither } from "./puzzles/choose.js";
import { extent, type Line } from "./sheet.js";
import { checkLimit } from "./size.js";
import { readTable } from "./table.js";
import type { ReadDataset, ReadInput, ReadOptions, ReadRows, ReadRowsOptions } from "./types.js";

/** A file's text, its lines of cells, or its content if the format says what each part means. */
type Source = string | Line[] | Content;

export async function readExamples(input: ReadInput, options: ReadOptions): Promise<ReadDataset> {
  checkOptions(options, exampleOptions);
  if (options.allValid && (options.label ?? options.positive) !== undefined) {
    throw new RuleseerError("invalid-option", `"allValid" cannot go with "label" or "positive".`);
  }
  if (options.parts?.includes("solution") === false) {
    throw new RuleseerError("invalid-option", `To learn from puzzles, "parts" needs "solution".`);
  }
  const context = createContext(options, options.allValid ? "none" : "required");
  const content = await readContent(input, context);
  delete content.write;
  const { rows, labels, sure, boards, ...schema } = content;
  if (!labels) note(context, context.say.allValid);
  const examples = rows.map((values, index): Example => {
    const valid = labels?.[index] ?? true;
    const example = sure?.[index] ? { values, valid, sure: true } : { values, valid };
    return boards ? { ...boards[index], ...example } : example;
  });
  return { examples, ...schema, reading: context.reading };
}

export async function readRows(input: ReadInput, options: ReadRowsOptions): Promise<ReadRows> {
  checkOptions(options, rowOptions);
  const context = createContext(options, "optional", options.model);
  const content = await readContent(input, context);
  delete content.sure;
  const { rows, boards, shape, domain, given } = content;
  if (boards ?? given ?? options.model?.needs) {
    content.boards = rows.map(({ length }, index) =>
      overlay(
        { shape: shape ?? [length], ...(domain && { domain }), ...(given && { given }) },
        boards?.[index] ?? {},
      ),
    );
  }
  return { ...content, reading: context.reading };
}

async function readContent(input: ReadInput, context: Context): Promise<Content> {
  const source = await open(input, context);
  const readPlain = (context: Context) => readOneBoard(source, context);
  const isSheet = Array.isArray(source) && context.reading.format === "xlsx";
  const text = isSheet ? toCsv(source) : source;
  return typeof text === "string" ? readEither(text, readPlain, context) : readPlain(context);
}

/** Reads a file in any layout but that of puzzles. */
async function readOneBoard(source: Source, context: Context): Promise<Content> {
  const lines = typeof source === "string" ? await parseText(source, context) : source;
  const content = Array.isArray(lines) ? await readLines(lines, context) : lines;
  await pause(context);
  const width = content.rows[0]?.length;
  if (!width) throw new ReadError("no-examples", context.say.noExamples);
  // A file that has boards need not have the model's.
  if (!context.shape || content.boards || (content.given && !context.options.shape)) return content;
  if (cellCount(context.shape) !== width) {
    throw new ReadError("invalid-input", context.say.wrongWidth(width, context.shape));
  }
  if (content.axes?.length !== context.shape.length) delete content.axes;
  return { ...content, shape: [...context.shape] };
}

async function open(input: ReadInput, context: Context): Promise<Source> {
  let text = input;
  if (typeof text === "string") {
    checkLimit(context, "bytes", text.length);
  } else {
    const bytes = await toBytes(text, context);
    const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3 && bytes[3] === 4;
    if (isZip) return (await import("./xlsx.js")).parseWorkbook(bytes, context);
    text = decode(bytes, context);
  }
  // A byte-order mark survives in text that the caller decoded, and a fence in text from a chat.
  text = text.replace(/^\uFEFF/, "").replace(/^(\s*)```\w*(?=[\r\n])([^]*)```\s*$/, "$1$2");
  return isJson(text) ? readJson(text, context) : text;
}

async function toBytes(input: Exclude<ReadInput, string>, context: Context): Promise<Uint8Array> {
  // Tags, unlike `instanceof`, also recognise an object that comes from another frame.
  const tag = Object.prototype.toString.call(input);
  if (tag === "[object Blob]" || tag === "[object File]") {
    checkLimit(context, "bytes", (input as Blob).size);
    const buffer = await (input as Blob).arrayBuffer().catch((cause: unknown) => {
      throw new ReadError("unreadable-file", context.say.cannotOpen, { cause });
    });
    return new Uint8Array(buffer);
  }
  const view = tag === "[object ArrayBuffer]" ? new Uint8Array(input as ArrayBuffer) : input;
  if (!ArrayBuffer.isView(view)) {
    throw new RuleseerError("invalid-input", "The input must be text, bytes or a File.");
  }
  checkLimit(context, "bytes", view.byteLength);
  return new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
}

async function readLines(all: Line[], context: Context): Promise<Content> {
  context.margin = marginOf(all, context);
  const lines =
    context.margin > 0
      ? all.map(({ number, cells }) => ({ number, cells: cells.slice(context.margin) }))
      : all;
  const blocks = findGrids(lines, context);
  await pause(context);
  return blocks ? readGrids(blocks, context) : readTable(lines, context);
}

/** Data need not start in column A. In a few lines of text, though, an empty cell is a blank. */
function marginOf(lines: Line[], { reading, shape }: Context): number {
  const used = lines.filter((line) => extent(line) > 0);
  const length = used[0]?.cells.length;
  const isFramed =
    reading.separator === "|" && used.every((line) => extent(line) < line.cells.length);
  const minLines = 5;
  const mayBeBlanks = shape
    ? [shape.at(-1), cellCount(shape), cellCount(shape) + 1].includes(length)
    : reading.format !== "xlsx" && used.length < minLines;
  if (length === undefined || (mayBeBlanks && !isFramed)) return 0;
  return used.reduce((least, { cells }) => Math.min(least, cells.findIndex(Boolean)), length);
}
