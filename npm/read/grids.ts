import { isCompact, type Block } from "./blocks.js";
import { note, type Content, type Context } from "./context.js";
import { ReadError } from "./error.js";
import { readLabels } from "./labels.js";
import { cellAt, checkWidth, mostCommon, range, sampleSize, widest, type Line } from "./sheet.js";
import { cellCount, checkSize } from "./size.js";
import { blankZeros, characters } from "./strings.js";
import { ValueReader } from "./values.js";

/** The names above and to the left of every grid, as in a roster. */
interface Headings {
  columns?: string[];
  rows?: string[];
}

/** Reads one example from each block of lines. */
export function readGrids(found: Block[], context: Context): Content {
  const { reading, say } = context;
  const compact = isCompact(found[0]?.lines ?? [], context);
  const spelt = compact
    ? found.map((block) => ({ ...block, lines: block.lines.map((line) => spell(line, context)) }))
    : found;
  const width = gridWidth(spelt, context);
  const blocks = unstack(spelt, width, context);
  const height = checkBlocks(blocks, width, context);
  checkSize(context, blocks.length, height * width);

  const headings = compact ? {} : findHeadings(blocks, width, context);
  const [top, left] = [headings.columns ? 1 : 0, headings.rows ? 1 : 0];
  const columns = range(width).slice(left);
  const reader = new ValueReader(context);
  const rows = blocks.map(({ lines }) =>
    lines
      .slice(top)
      .flatMap((line) =>
        columns.map((column) => reader.read(cellAt(line, column), line.number, column)),
      ),
  );
  reader.finish(rows);
  const shape = [height - top, width - left];
  Object.assign(reading, {
    layout: "grids",
    header: top > 0,
    rows: blocks.map(({ lines }) => lines[0]?.number),
  });
  note(context, say.grids(shape));
  if (compact) blankZeros(rows, shape, context);
  const labels = gridLabels(blocks, context);
  const variables = nameCells(headings, shape);
  return { rows, shape, ...(labels && { labels }), ...(variables && { variables }) };
}

function spell({ number, cells }: Line, context: Context): Line {
  return { number, cells: characters(cells.join(""), context) };
}

/** Empty columns on the right are padding, unless the shape needs them. */
function gridWidth(blocks: Block[], { shape }: Context): number {
  const lines = blocks.flatMap((block) => block.lines);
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

/** Headings are the same in every block and occur nowhere inside one. */
function findHeadings(blocks: Block[], width: number, { options }: Context): Headings {
  if (options.header === false) return {};
  const grids = blocks
    .slice(0, sampleSize)
    .map(({ lines }) => lines.map(({ cells }) => cells.slice(0, width)));
  const [[top = [], ...below] = []] = grids;
  const inner = new Set(grids.flatMap((grid) => grid.slice(1).flatMap((cells) => cells.slice(1))));
  const hasCorner = top[0] === "";
  const areHeadings = (pick: (grid: string[][]) => string[]) => {
    const [names = [], ...others] = grids.map(pick);
    if (names.length < 2 || new Set(names).size < names.length) return false;
    if (names.some((name) => name === "" || inner.has(name))) return false;
    const areWords = names.every((name) => /\p{L}/u.test(name));
    const recur = others.every((other) => other.join() === names.join());
    return recur && (others.length > 0 ? areWords || hasCorner : areWords && hasCorner);
  };
  const hasTop = options.header ?? areHeadings((grid) => grid[0]?.slice(1) ?? []);
  const hasLeft = areHeadings((grid) => grid.slice(Number(hasTop)).map(([name = ""]) => name));
  return {
    columns: hasTop ? top.slice(Number(hasLeft)) : undefined,
    rows: hasLeft ? (hasTop ? below : [top, ...below]).map(([name = ""]) => name) : undefined,
  };
}

function nameCells(
  { rows, columns }: Headings,
  [height = 0, width = 0]: number[],
): Content["variables"] {
  if (!rows && !columns) return undefined;
  return range(height).flatMap((row) =>
    range(width).map((column) => ({
      name: `${rows?.[row] ?? row + 1} ${columns?.[column] ?? column + 1}`,
    })),
  );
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
