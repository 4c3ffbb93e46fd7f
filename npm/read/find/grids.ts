/** Finds grids: runs of lines of one size, between blank lines or captions. */
import { cellCount } from "../../shape.js";
import { captionLabel, isCaption } from "../captions.js";
import type { Context } from "../context.js";
import { ReadError } from "../error.js";
import { isLabel } from "../labels.js";
import { pause } from "../pace.js";
import {
  cellAt,
  checkWidth,
  extent,
  isRuled,
  mostCommon,
  range,
  sampleSize,
  widest,
  type Frame,
  type Line,
} from "../sheet.js";
import { hasInnerRules, isCompact } from "../strings.js";
import { toNumber } from "../values.js";

interface Run {
  lines: Line[];
  /** The numbers of the lines of its caption. */
  captions: number[];
  /** The number of a caption's line, or the index of a column beside it. */
  label?: { line?: number; column?: number };
}

/** The frames of a file that holds an example in each, or undefined if it is a table. */
export async function findGrids(lines: Line[], context: Context): Promise<Frame[] | undefined> {
  const { layout, label } = context.options;
  if (layout ? layout !== "grids" : label !== undefined) return undefined;
  const blocks = splitBlocks(lines, context);
  if (blocks.length === 0) return undefined;
  await pause(context);
  takeSideLabels(blocks);
  await pause(context);
  return layout === "grids" || areGrids(blocks, context) ? toFrames(blocks, context) : undefined;
}

function splitBlocks(lines: Line[], { shape = [] }: Context): Run[] {
  const width = mostCommon(lines.slice(0, sampleSize).map(extent).filter(Boolean)) ?? 0;
  // A puzzle saved as CSV may have a row with no clue, which only the shape tells from a gap.
  const height = shape.length > 1 ? cellCount(shape.slice(0, -1)) : 0;
  const isGridRow = ({ cells }: Line) => cells.length === shape.at(-1);
  const isOneGrid = lines.filter(isGridRow).length === height;

  const blocks: Run[] = [];
  const labels: { line: number; nextBlock: number }[] = [];
  let open: Run | undefined;
  let captions: number[] = [];
  for (const line of lines) {
    const needsRows = isOneGrid || (open !== undefined && open.lines.length < height);
    const isGap = extent(line) === 0 && !(needsRows && isGridRow(line));
    const text = captionLabel(line, width);
    if (text) labels.push({ line: line.number, nextBlock: blocks.length });
    if (isGap || text || (extent(line) > 0 && isCaption(line, width, !open))) {
      open = undefined;
      if (!isGap && !text) captions.push(line.number);
    } else if (!isRuled(line)) {
      if (!open) blocks.push((open = { lines: [], captions }));
      if (captions === open.captions) captions = [];
      open.lines.push(line);
    }
  }
  // Captions stand either all above their grids or all below.
  const shift = labels[0]?.nextBlock === 0 ? 0 : 1;
  for (const { line, nextBlock } of labels) {
    const block = blocks[nextBlock - shift];
    if (block) block.label ??= { line };
  }
  return blocks;
}

/** Takes the label from beside each grid, if every grid has one there and nothing else. */
function takeSideLabels(blocks: Run[]): void {
  const sides: { block: Run; width: number }[] = [];
  for (const block of blocks) {
    const width = widest(block.lines) - 1;
    const [line, other] = block.lines.filter((each) => extent(each) > width);
    if (!line || other || block.label || block.lines.length < 2) return;
    const text = cellAt(line, width);
    // A single block with one longer line is more likely a table: ragged, or with no labels filled in.
    const isGrid =
      blocks.length > 1 ||
      (toNumber(text) === undefined && [block.lines.length, 1].includes(width));
    if (!isLabel(text) || !isGrid) return;
    sides.push({ block, width });
  }
  for (const { block, width } of sides) {
    block.label = { column: width };
    block.lines = block.lines.map(({ number, cells }) => ({
      number,
      cells: cells.slice(0, width),
    }));
  }
}

function areGrids(blocks: Run[], context: Context): boolean {
  const lines = blocks[0]?.lines ?? [];
  const hasLabelColumn = endsInLabels(blocks);
  const captioned = blocks.filter(({ label }) => label).length;
  if (captioned * 2 >= blocks.length && (blocks.length > 1 || !hasLabelColumn)) return true;
  if (hasLabelColumn || lines.length < 2) return false;

  const compact = isCompact(lines, context);
  const widths = lines
    .slice(0, sampleSize)
    .map(({ cells }) => (compact ? cells.join("") : cells).length);
  const width = mostCommon(widths) ?? 0;
  if (context.shape) return fitsShape(lines.length, width, context.shape);
  if (blocks.some((block) => block.lines.length !== lines.length)) return false;
  const isSquare = lines.length === width;
  if (blocks.length > 1) return isSquare || context.labels !== "required";
  return isSquare && (compact || isLoneGrid(lines, context));
}

/** A line is too short to be an example, and a block is large enough for one, headings aside. */
function fitsShape(height: number, width: number, shape: readonly number[]): boolean {
  const cells = cellCount(shape);
  const widths =
    shape.length > 1 ? [width, width - 1] : [Math.sqrt(cells)].filter((side) => side === width);
  return (
    width < cells &&
    height * width >= cells &&
    widths.some((each) => each > 1 && cells % each === 0)
  );
}

/** A square with no labels, no header and no drawing could as well be a table. */
function isLoneGrid(lines: Line[], { labels, say }: Context): boolean {
  const side = lines.length;
  const hasWords = lines[0]?.cells.some((cell) => /\p{L}/u.test(cell));
  if (side < 4 || labels === "required" || hasWords) return false;
  if (hasInnerRules(lines)) return true;
  const choices = (["grids", "table"] as const).map((layout) => ({
    text: say.chooseLayout(layout, side),
    options: { layout },
  }));
  throw new ReadError("ambiguous-file", say.whichLayout(side), { choices });
}

/** Whether the last column holds labels while the others do not, as in a table. */
function endsInLabels(blocks: Run[]): boolean {
  // The first line may be a header.
  const lines = blocks
    .slice(0, sampleSize)
    .flatMap((block) => block.lines.slice(0, sampleSize))
    .slice(1, sampleSize);
  const isLastLabel = lines.every(({ cells }) => isLabel(cells.at(-1) ?? ""));
  return isLastLabel && lines.some(({ cells }) => !cells.every(isLabel));
}

/** Checks that the grids have one size, and sets their headings apart. */
function toFrames(found: Run[], context: Context): Frame[] {
  const { shape, say, margin, firstRow, options } = context;
  const compact = isCompact(found[0]!.lines, context);
  // On a million lines, this is several times as fast as `flatMap`.
  const lines: Line[] = [];
  for (const block of found) for (const line of block.lines) lines.push(line);
  const spelt = compact
    ? lines.map(({ number, cells }) => ({ number, cells: cells.join("").split("") }))
    : lines;
  // Empty columns on the right are padding, unless the shape needs them.
  const usual = mostCommon(spelt.map(({ cells }) => cells.length)) ?? 0;
  const width = Math.min(
    usual,
    Math.max(widest(spelt), shape && shape.length > 1 ? shape.at(-1)! : 0),
  );
  for (const line of spelt) checkWidth(line, width, context);

  // The shape tells where grids end that have nothing between them.
  const tall = shape ? cellCount(shape) / width : 0;
  const blocks = found.flatMap((block) => {
    const count = block.lines.length / tall;
    if (block.label || !Number.isInteger(tall) || !Number.isInteger(count)) return [block];
    return range(count).map((index): Run => ({
      lines: block.lines.slice(index * tall, (index + 1) * tall),
      captions: index > 0 ? [] : block.captions,
    }));
  });
  const height = mostCommon(blocks.map(({ lines }) => lines.length)) ?? 0;
  const odd = blocks.find(({ lines }) => lines.length !== height)?.lines;
  const row = odd?.[0]?.number ?? 0;
  if (odd) throw new ReadError("ragged-rows", say.raggedGrid(row, odd.length, height), { row });

  const isBare = compact || options.header === false || cellCount(shape ?? []) === width * height;
  const areHeadings = headingTest(
    isBare ? [] : blocks.slice(0, sampleSize).map(({ lines }) => lines),
    context,
  );
  const top = Number(
    height > 1 &&
      !compact &&
      (options.header ?? areHeadings(([first]) => first!.cells.slice(1, width))),
  );
  const left = Number(areHeadings((lines) => lines.slice(top).map((line) => cellAt(line, 0))));
  const columns = range((compact ? widest(lines) : width) - left, margin + left);
  const headingColumns = range(left, margin);
  return blocks.map(({ lines, captions, label }) => {
    const rows = lines.map(({ number }) => number - firstRow);
    return {
      headingRows: rows.splice(0, top),
      headingColumns,
      rows,
      columns,
      captionRows: captions.map((number) => number - firstRow),
      ...(label?.line !== undefined && { labelRow: label.line - firstRow }),
      ...(label?.column !== undefined && { labelColumn: margin + label.column }),
    };
  });
}

/** Headings occur nowhere inside a grid. They recur in every grid, or stand by an empty corner. */
function headingTest(grids: Line[][], { known }: Context) {
  const inner = new Set(
    grids.flatMap((lines) => lines.slice(1).flatMap(({ cells }) => cells.slice(1))),
  );
  for (const value of known) inner.add(String(value));
  const isNumber = (text: string) => toNumber(text) !== undefined;
  const holdsNumbers = [...inner].some(isNumber);
  const hasCorner = grids.every(([first]) => first?.cells[0] === "");
  const areApart = (names: string[]) =>
    names.length > 1 &&
    new Set(names).size === names.length &&
    names.every((name) => name !== "" && !inner.has(name));
  return (pick: (lines: Line[]) => string[]): boolean => {
    const lists = grids.map(pick);
    if (lists.length === 0 || !lists.every(areApart)) return false;
    const recur = lists.length > 1 && new Set(lists.flat()).size === lists[0]!.length;
    const mayBeValues = holdsNumbers && lists.flat().some(isNumber);
    return mayBeValues ? recur && hasCorner : recur || hasCorner;
  };
}
