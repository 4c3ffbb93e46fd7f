/** Reading has three steps: open the file, describe its layout, and take the examples from that. */
import { RuleseerError } from "../errors.js";
import { cellCount, overlay } from "../shape.js";
import type { Example } from "../types.js";
import { createContext, note, type Content, type Context } from "./context.js";
import { ReadError } from "./error.js";
import {
  candidateSheets,
  checkBlocks,
  checkOneSheet,
  findPlain,
  findSchedules,
  noteRest,
  type Description,
} from "./find/find.js";
import { open } from "./formats/open.js";
import { parseText, toCsv } from "./formats/text.js";
import { checkOptions, exampleOptions, rowOptions } from "./options.js";
import { pause } from "./pace.js";
import { readEither } from "./puzzles/choose.js";
import { repeatMerged, type Source } from "./sheet.js";
import { takeGrids } from "./take/grids.js";
import { takeLists } from "./take/lists.js";
import { takeTable } from "./take/table.js";
import { mapCells } from "./take/view.js";
import type {
  ReadDataset,
  ReadInput,
  ReadOptions,
  ReadRows,
  ReadRowsOptions,
  Sheet,
} from "./types.js";
import { writersOf } from "./write.js";

export { joinExamples } from "./join.js";

export async function readExamples(input: ReadInput, options: ReadOptions): Promise<ReadDataset> {
  checkOptions(options, exampleOptions);
  if (options.allValid && (options.label ?? options.positive) !== undefined) {
    throw new RuleseerError("invalid-option", `"allValid" cannot go with "label" or "positive".`);
  }
  if (options.parts?.includes("solution") === false) {
    throw new RuleseerError("invalid-option", `To learn from puzzles, "parts" needs "solution".`);
  }
  const context = createContext(options, options.allValid ? "none" : "required");
  const { rows, labels, sure, boards, write, writeWorkbook, ...schema } = await readContent(
    input,
    context,
  );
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

export async function readSheets(input: ReadInput, options: ReadOptions): Promise<Sheet[]> {
  checkOptions(options, exampleOptions);
  const context = createContext(options, "optional");
  const source = await open(input, context);
  if (!("sheets" in source) || context.reading.format === "json") return [];
  if (source.text !== undefined) return [{ cells: await parseText(source.text, context) }];
  source.sheets.forEach(repeatMerged);
  return source.sheets.map(({ name, hidden, cells }) => ({ name, hidden, cells }));
}

async function readContent(input: ReadInput, context: Context): Promise<Content> {
  const source = await open(input, context);
  if (!("sheets" in source)) return onBoard(source, context);
  const { text, sheets } = source;
  const { blocks, layout, pivot } = context.options;
  // What cannot be split as a table may still be puzzles.
  let fault: ReadError | undefined;
  try {
    if (text !== undefined) sheets.push({ cells: await parseText(text, context) });
  } catch (error) {
    if (!(error instanceof ReadError) || blocks) throw error;
    fault = error;
  }
  if (blocks && layout !== "puzzles")
    return take(source, checkBlocks(sheets, blocks, context), context);

  const indexes = fault ? [] : candidateSheets(sheets, context);
  const schedules = await findSchedules(sheets, indexes, context);
  if (schedules) return take(source, schedules, context);
  if (pivot ?? (layout === "assignments" || layout === "matches"))
    throw fault ?? new ReadError("unreadable-file", context.say.noList);

  const readPlain = async (context: Context) => {
    if (fault) throw fault;
    return take(source, await findPlain(sheets, indexes, context), context);
  };
  if (!fault) checkOneSheet(sheets, indexes, context);
  if (context.reading.format === "json" || indexes.length > 1) return readPlain(context);
  const { name, cells = [] } = sheets[indexes[0]!] ?? {};
  if (name !== undefined) context.reading.sheet = name;
  return readEither(
    (length) => text?.slice(0, length) ?? startOf(cells, length),
    readPlain,
    context,
  );
}

/** A sheet as CSV: at least `length` characters of it, if it has so many. */
function startOf(cells: string[][], length: number): string {
  const rows = cells.slice(0, length / (cells[0]?.length ?? 1) + 2);
  return toCsv(rows.map((line) => line.map((cell) => cell.replace(/\s+/g, " ")))).slice(0, length);
}

async function take(source: Source, found: Description, context: Context): Promise<Content> {
  const { sheets } = source;
  const { layout } = found;
  // A form that is yet to be filled is no example to learn from.
  const isBegun = (block: Description["blocks"][number]) =>
    mapCells(block, sheets, Boolean).includes(true);
  const isForm =
    layout === "grids" && context.labels !== "optional" && found.blocks[0]!.headingRows.length > 0;
  const blocks = isForm ? found.blocks.filter(isBegun) : found.blocks;
  if (blocks.length === 0) throw new ReadError("no-examples", context.say.noExamples);
  Object.assign(context.reading, {
    layout,
    blocks: context.reading.format === "json" ? [] : blocks,
  });
  noteRest({ layout, blocks }, sheets, context);
  sheets.forEach(repeatMerged);
  const isTable = layout === "table" || layout === "strings";
  const taken = await (isTable ? takeTable : layout === "grids" ? takeGrids : takeLists)(
    blocks,
    sheets,
    context,
  );
  await pause(context);
  const writers = context.reading.format === "json" ? {} : writersOf(source, taken, context);
  return { ...onBoard(taken.content, context), ...writers };
}

/** Checks that the examples have the shape that the caller or the model gives. */
function onBoard(content: Content, context: Context): Content {
  const { shape, options, say, reading } = context;
  const width = content.rows[0]?.length;
  if (!width) throw new ReadError("no-examples", say.noExamples);
  // A file that has boards need not have the model's.
  if (!shape || content.boards || (content.given && !options.shape)) return content;
  // A grid that lies on its side has the right number of cells, all in the wrong places.
  const found = reading.layout === "grids" ? content.shape : undefined;
  if (
    found &&
    shape.length > 1 &&
    !shape.some((_, axis) => cellCount(shape.slice(axis)) === found[1])
  )
    throw new ReadError("invalid-input", say.wrongGrid(found, shape));
  if (cellCount(shape) !== width)
    throw new ReadError("invalid-input", say.wrongWidth(width, shape));
  if (content.axes?.length !== shape.length) delete content.axes;
  if (found && String(found) !== String(shape)) delete content.given;
  return { ...content, shape: [...shape] };
}
