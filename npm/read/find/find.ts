/** Describes a file's layout: which sheets hold examples, and where on them. */
import { RuleseerError } from "../../errors.js";
import { cellCount } from "../../shape.js";
import { withCaptions } from "../captions.js";
import { note, type Context } from "../context.js";
import { ReadError } from "../error.js";
import { pause } from "../pace.js";
import { distinct, extent, range, sampleSize, shareOf, type Frame, type Line } from "../sheet.js";
import type { Block, Layout, ReadOptions, Sheet } from "../types.js";
import { findGrids } from "./grids.js";
import { findLists } from "./lists.js";
import { findAcross, findDownwards, findUndated, type Rosters } from "./rosters.js";
import { findTable } from "./table.js";

export interface Description {
  layout: Layout;
  blocks: Block[];
}

interface Found {
  layout: Layout;
  frames: Frame[];
}

/** The indexes of the sheets that may be read. */
export function candidateSheets(sheets: Sheet[], { options, say }: Context): number[] {
  const used = range(sheets.length).filter((at) => sheets[at]!.cells.length > 0);
  const { sheet } = options;
  if (sheet !== undefined && sheet !== "*" && sheets[0]?.name !== undefined) {
    const named = sheets.findIndex(({ name }) => name === sheet);
    const chosen = named < 0 ? Number(sheet) : named;
    if (sheets[chosen]) return [chosen];
    throw new ReadError("invalid-option", say.noSuchSheet(sheet), {
      choices: sheetChoices(sheets, used, say),
    });
  }
  const shown = used.filter((at) => !sheets[at]!.hidden);
  const tables = shown.filter((at) => !isProse(sheets[at]!));
  const found = [tables, shown, used].find(({ length }) => length > 0);
  if (!found) throw new ReadError("no-examples", say.noExamples);
  return found;
}

function sheetChoices(sheets: Sheet[], indexes: number[], say: Context["say"]) {
  return indexes.map((at) => ({
    text: say.chooseSheet(sheets[at]!.name!),
    options: { sheet: sheets[at]!.name },
  }));
}

/** A cover or a "Read me": sentences, one to a row. */
function isProse({ cells }: Sheet): boolean {
  const rows = cells.slice(0, sampleSize).map((line) => line.filter(Boolean));
  return (
    rows.every(({ length }) => length <= 1) &&
    rows.some(([text = ""]) => /\p{L}{2} \p{L}/u.test(text))
  );
}

/** Tables on several sheets may be for training and for testing, so they are joined only if asked. */
export function checkOneSheet(sheets: Sheet[], indexes: number[], { options, say }: Context): void {
  if (indexes.length === 1 || options.sheet === "*") return;
  const areAlike = distinct(indexes.map((at) => sheets[at]!.cells[0]!.length)).length === 1;
  const all = areAlike ? [{ text: say.chooseAllSheets, options: { sheet: "*" } }] : [];
  throw new ReadError("ambiguous-file", say.whichSheet, {
    choices: [...sheetChoices(sheets, indexes, say), ...all],
  });
}

/** Looks at each sheet in turn. Those that hold nothing of the kind are left out. */
async function describe(
  sheets: Sheet[],
  indexes: number[],
  context: Context,
  find: (cells: string[][], context: Context) => Promise<Found | undefined>,
): Promise<Description | undefined> {
  const found: Description[] = [];
  for (const sheet of indexes) {
    if (sheets.length > 1) context.sheet = sheets[sheet]!.name;
    const { layout, frames = [] } = (await find(sheets[sheet]!.cells, context)) ?? {};
    if (layout) found.push({ layout, blocks: frames.map((frame) => ({ sheet, ...frame })) });
    await pause(context);
  }
  const [first] = found;
  if (!first) return undefined;
  // Requests and hours may be laid out as the roster is, but in other words.
  const words = found.map(({ blocks: [block] }) => {
    const { cells } = sheets[block!.sheet]!;
    return distinct(
      block!.rows
        .slice(0, sampleSize)
        .flatMap((row) =>
          block!.columns.flatMap((column) => cells[row]![column]?.toLowerCase() || []),
        ),
    );
  });
  const usual = words.find(({ length }) => length > 0) ?? [];
  const isAlike = (own: string[]) =>
    own.length === 0 ||
    Math.max(
      shareOf(own, (word) => usual.includes(word)),
      shareOf(usual, (word) => own.includes(word)),
    ) >= 0.5;
  const hasOneLayout = found.every(({ layout }) => layout === first.layout);
  if (!hasOneLayout || !words.every(isAlike)) {
    const options = { ...context.options, ...(!hasOneLayout && { sheet: undefined }) };
    checkOneSheet(
      sheets,
      found.map(({ blocks }) => blocks[0]!.sheet),
      { ...context, options },
    );
  }
  return { layout: first.layout, blocks: found.flatMap(({ blocks }) => blocks) };
}

/** Rosters and lists, which their days and headings show for what they are. */
export function findSchedules(sheets: Sheet[], indexes: number[], context: Context) {
  return describe(sheets, indexes, context, async (cells) => {
    const { layout, pivot } = context.options;
    const isList = !!pivot || layout === "assignments" || layout === "matches";
    if (!isList && !mayBeRosters(context)) return undefined;
    return (
      (isList ? undefined : accept(await findAcross(cells, context), context)) ??
      (layout === "grids" ? undefined : await findLists(cells, context)) ??
      (isList ? undefined : accept(await findDownwards(cells, context), context))
    );
  });
}

function mayBeRosters({ options, shape }: Context): boolean {
  const { layout = "grids", parts, label, header } = options;
  return (
    layout === "grids" &&
    (parts ?? label) === undefined &&
    header !== false &&
    (!shape || shape.length === 2)
  );
}

function accept(rosters: Rosters | undefined, { options, say }: Context): Found | undefined {
  if (!rosters) return undefined;
  const { frames, isDoubtful } = rosters;
  const shape =
    options.shape ??
    (isDoubtful && !options.model?.given && !options.model?.needs
      ? options.model?.shape
      : undefined);
  const fits = ({ rows, columns }: Frame) => rows.length * columns.length === cellCount(shape!);
  if (shape && !frames.every(fits)) return undefined;
  if (!isDoubtful || (options.layout ?? shape ?? options.model)) return { layout: "grids", frames };
  if (options.ignore ?? options.header ?? options.positive) return undefined;
  const choices = (["grids", "table"] as const).map((layout) => ({
    text: say.chooseContent[layout],
    options: { layout },
  }));
  throw new ReadError("ambiguous-file", say.whetherRoster, { choices });
}

/** Grids of any kind, or else a table. */
export async function findPlain(
  sheets: Sheet[],
  indexes: number[],
  context: Context,
): Promise<Description> {
  const found = await describe(sheets, indexes, context, async (cells) => {
    const undated = mayBeRosters(context)
      ? accept(await findUndated(cells, context), context)
      : undefined;
    if (undated) return undated;
    const lines = linesOf(cells, context);
    await pause(context);
    const frames = await findGrids(lines, context);
    await pause(context);
    return frames
      ? { layout: "grids", frames }
      : { layout: "table", frames: [findTable(lines, context)] };
  });
  return found!;
}

/** Data need not start in column A. In a few lines of text, though, an empty cell is a blank. */
function linesOf(cells: string[][], context: Context): Line[] {
  const { reading, shape, firstRow } = context;
  const lines = cells.map((each, row) => ({ number: row + firstRow, cells: each }));
  const used = lines.filter((line) => extent(line) > 0);
  const length = used[0]?.cells.length;
  const isFramed =
    reading.separator === "|" && used.every((line) => extent(line) < line.cells.length);
  const minLines = 5;
  const mayBeBlanks = shape
    ? [shape.at(-1), cellCount(shape), cellCount(shape) + 1].includes(length)
    : reading.format !== "xlsx" && used.length < minLines;
  context.margin =
    length === undefined || (mayBeBlanks && !isFramed)
      ? 0
      : used.reduce((least, { cells }) => Math.min(least, cells.findIndex(Boolean)), length);
  for (const line of context.margin > 0 ? lines : []) line.cells = line.cells.slice(context.margin);
  return lines;
}

/** The caller's own description. Headings that it leaves out are the nearest filled lines. */
export function checkBlocks(
  sheets: Sheet[],
  given: NonNullable<ReadOptions["blocks"]>,
  context: Context,
): Description {
  const { layout = "grids" } = context.options;
  const isList = layout === "assignments" || layout === "matches";
  const blocks = given.map(
    (
      {
        sheet = candidateSheets(sheets, context)[0]!,
        rows,
        columns,
        headingRows,
        headingColumns,
        captionRows,
        ...labels
      },
      index,
    ) => {
      const cells = sheets[sheet]?.cells ?? [];
      const width = cells.reduce((most, { length }) => Math.max(most, length), 0);
      const nearest = (start: number, isFilled: (at: number) => boolean) =>
        range(start).slice(-3).filter(isFilled).slice(-1);
      const isInside = (lines: (number | undefined)[], size: number) =>
        lines.every((at = 0) => at < size);
      const areApart = (lines: number[], others: number[] = []) =>
        !others.some((at) => lines.includes(at));
      const fits =
        isInside(
          [...rows, ...(headingRows ?? []), ...(captionRows ?? []), labels.labelRow],
          cells.length,
        ) &&
        isInside([...columns, ...(headingColumns ?? []), labels.labelColumn], width) &&
        areApart(rows, headingRows) &&
        areApart(columns, headingColumns) &&
        (!isList || ((headingColumns?.length ?? 0) > 1 && columns.length === 1));
      if (!fits) throw new RuleseerError("invalid-option", context.say.badBlock(index));
      const frame = {
        rows,
        columns,
        headingRows:
          headingRows ??
          nearest(rows[0]!, (row) => columns.filter((at) => cells[row]![at]).length > 1),
        headingColumns:
          headingColumns ??
          nearest(layout === "grids" ? columns[0]! : 0, (column) =>
            rows.every((row) => cells[row]![column]),
          ),
        captionRows: captionRows ?? [],
        ...labels,
      };
      return { sheet, ...(captionRows ? frame : withCaptions([frame], cells)[0]!) };
    },
  );
  if (blocks.length === 0) throw new ReadError("no-examples", context.say.noExamples);
  return { layout, blocks };
}

/** Says which sheets were read, and which of their rows are in no block. */
export function noteRest({ layout, blocks }: Description, sheets: Sheet[], context: Context): void {
  const { reading, say } = context;
  const indexes = distinct(blocks.map(({ sheet }) => sheet));
  const names = indexes.flatMap((at) => sheets[at]!.name ?? []);
  if (names.length === 1) reading.sheet = names[0];
  if (sheets.length > 1) note(context, say.sheets(names));
  const others = sheets.filter(({ cells }, at) => cells.length > 0 && !indexes.includes(at));
  if (others.length > 0 && context.options.sheet === undefined)
    note(context, say.otherSheets(others.map(({ name }) => name!)));
  if (layout === "table" || layout === "strings" || blocks[0]!.headingColumns.length === 0) return;
  const left = indexes.flatMap((sheet) => {
    const own = blocks.filter((block) => block.sheet === sheet);
    const used = new Set(
      own.flatMap((block) => [
        ...block.rows,
        ...block.headingRows,
        ...block.captionRows,
        block.labelRow,
      ]),
    );
    return sheets[sheet]!.cells.flatMap((line, row) =>
      used.has(row) ? [] : (line.find((text) => /[\p{L}\d]/u.test(text)) ?? []),
    );
  });
  if (left.length > 0) note(context, say.otherRows(distinct(left)));
}
