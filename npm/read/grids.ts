import { cellCount } from "../shape.js";
import type { Value } from "../types.js";
import { isCompact, type Block } from "./blocks.js";
import { matchNames } from "./columns.js";
import { note, type Content, type Context } from "./context.js";
import { ReadError } from "./error.js";
import { findAxes } from "./grid-headings.js";
import { readLabels } from "./labels.js";
import { mapWithPauses } from "./pace.js";
import { cellAt, checkWidth, mostCommon, range, widest, type Line } from "./sheet.js";
import { checkSize } from "./size.js";
import { blankZeros, characters } from "./strings.js";
import { ValueReader } from "./values.js";

/** Reads one example from each block of lines. */
export async function readGrids(found: Block[], context: Context): Promise<Content> {
  const { reading, say } = context;
  const compact = isCompact(found[0]?.lines ?? [], context);
  const spelt = compact
    ? found.map((block) => ({ ...block, lines: block.lines.map((line) => spell(line, context)) }))
    : found;
  const width = gridWidth(spelt, context);
  const blocks = unstack(spelt, width, context);
  const height = checkBlocks(blocks, width, context);
  checkSize(context, blocks.length, height * width);

  const axes = findAxes(blocks, width, context);
  const reader = new ValueReader(context);
  const rows = await mapWithPauses(blocks, context, ({ lines }) => {
    const columns = axes.columns.indexes(lines);
    const values: (Value | null)[] = [];
    for (const index of axes.rows.indexes(lines)) {
      const line = lines[index]!;
      for (const column of columns)
        values.push(reader.read(cellAt(line, column), line.number, column));
    }
    return values;
  });
  reader.finish(rows);
  const shape = [axes.rows, axes.columns].map(
    ({ indexes }) => indexes(blocks[0]?.lines ?? []).length,
  );
  reading.layout = "grids";
  reading.header = shape[0] !== height;
  reading.rows = blocks.map(({ lines }) => lines[0]?.number ?? 0);
  note(context, say.grids(shape));
  if (compact) blankZeros(rows, shape, context);
  const labels = gridLabels(blocks, context);
  return {
    ...arrange(rows, shape, [axes.rows.names, axes.columns.names], context),
    ...(labels && { labels }),
  };
}

function spell({ number, cells }: Line, context: Context): Line {
  return { number, cells: characters(cells.join(""), context) };
}

/** Empty columns on the right are padding, unless the shape needs them. */
function gridWidth(blocks: Block[], { shape }: Context): number {
  // On a million lines, this is several times as fast as `flatMap`.
  const lines: Line[] = [];
  for (const block of blocks) for (const line of block.lines) lines.push(line);
  const needed = shape && shape.length > 1 ? (shape.at(-1) ?? 0) : 0;
  const usual = mostCommon(lines.map(({ cells }) => cells.length)) ?? 0;
  return Math.min(usual, Math.max(widest(lines), needed));
}

/** The shape tells where grids end that have nothing between them. */
function unstack(blocks: Block[], width: number, { shape }: Context): Block[] {
  const height = shape ? cellCount(shape) / width : 0;
  if (!Number.isInteger(height) || height === 0) return blocks;
  return blocks.flatMap((block) => {
    const count = block.lines.length / height;
    if (block.label || !Number.isInteger(count)) return [block];
    return range(count).map((index) => ({
      lines: block.lines.slice(index * height, (index + 1) * height),
    }));
  });
}

/** Returns the height that all the blocks share. */
function checkBlocks(blocks: Block[], width: number, context: Context): number {
  const { say } = context;
  const height = mostCommon(blocks.map(({ lines }) => lines.length)) ?? 0;
  for (const { lines } of blocks) {
    for (const line of lines) checkWidth(line, width, context);
    const row = lines[0]?.number ?? 0;
    if (lines.length !== height)
      throw new ReadError("ragged-rows", say.raggedGrid(row, lines.length, height), { row });
  }
  return height;
}

/** Names the cells after their headings, and puts them in the order that the model or shape has. */
function arrange(
  rows: Content["rows"],
  shape: number[],
  [left, top]: (string[] | undefined)[],
  context: Context,
): Content {
  const [height = 0, width = 0] = shape;
  const parts = range(height).flatMap((row) =>
    range(width).map((column) => [left?.[row] ?? row + 1, top?.[column] ?? column + 1]),
  );
  const names = (left ?? top) ? parts.map((part) => part.join(" ")) : [];
  const reversed = left && top ? parts.map(([row, column]) => `${column} ${row}`) : [];
  const order = matchNames(names, context) ?? matchNames(reversed, context);
  if (order) return { rows: rows.map((row) => order.map((cell) => row[cell] ?? null)) };
  // A grid that lies on its side has the right number of cells, all in the wrong places.
  const wanted = context.shape ?? [];
  if (wanted.length > 1 && !wanted.some((_, axis) => cellCount(wanted.slice(axis)) === width)) {
    throw new ReadError("invalid-input", context.say.wrongGrid(shape, wanted));
  }
  return { rows, shape, ...(names.length > 0 && { variables: names.map((name) => ({ name })) }) };
}

function gridLabels(blocks: Block[], context: Context): boolean[] | undefined {
  const { say } = context;
  const cells = blocks.flatMap(({ label }) => label ?? []);
  if (cells.length === 0 && context.labels !== "required") return undefined;
  const bare = blocks.find(({ label }) => !label)?.lines[0]?.number;
  if (bare === undefined) return readLabels(cells, context);
  if (cells.length > 0)
    throw new ReadError("unreadable-file", say.noGridLabel(bare), { row: bare });
  const choices = [{ text: say.chooseAllValid, options: { allValid: true } }];
  throw new ReadError("ambiguous-file", say.noGridLabels, { choices });
}
