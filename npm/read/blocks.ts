import { cellCount } from "../shape.js";
import { captionLabel, isCaption } from "./captions.js";
import type { Context } from "./context.js";
import { ReadError } from "./error.js";
import { isLabel, type LabelCell } from "./labels.js";
import { cellAt, extent, isRuled, mostCommon, sampleSize, widest, type Line } from "./sheet.js";
import { toNumber } from "./values.js";

/** Consecutive lines between blank lines or captions. */
export interface Block {
  lines: Line[];
  label?: LabelCell;
}

/** The blocks of a file that holds an example in each block, or undefined if it is a table. */
export function findGrids(lines: Line[], context: Context): Block[] | undefined {
  const { layout, label } = context.options;
  if (layout === "table" || (layout === undefined && label !== undefined)) return undefined;
  const blocks = splitBlocks(lines, context);
  if (blocks.length === 0) return undefined;
  takeSideLabels(blocks);
  return layout === "grids" || areGrids(blocks, context) ? blocks : undefined;
}

function splitBlocks(lines: Line[], { shape = [] }: Context): Block[] {
  const width = mostCommon(lines.slice(0, sampleSize).map(extent).filter(Boolean)) ?? 0;
  // A puzzle saved as CSV may have a row with no clue, which only the shape tells from a gap.
  const height = shape.length > 1 ? cellCount(shape.slice(0, -1)) : 0;
  const isGridRow = ({ cells }: Line) => cells.length === shape.at(-1);
  const isOneGrid = lines.filter(isGridRow).length === height;

  const blocks: Block[] = [];
  const labels: { cell: LabelCell; nextBlock: number }[] = [];
  let open: Block | undefined;
  for (const line of lines) {
    const needsRows = isOneGrid || (open !== undefined && open.lines.length < height);
    const isGap = extent(line) === 0 && !(needsRows && isGridRow(line));
    const text = captionLabel(line, width);
    if (text) labels.push({ cell: { text, row: line.number }, nextBlock: blocks.length });
    if (isGap || text || (extent(line) > 0 && isCaption(line, width, !open))) {
      open = undefined;
    } else if (!isRuled(line)) {
      if (!open) blocks.push((open = { lines: [] }));
      open.lines.push(line);
    }
  }
  // Captions stand either all above their grids or all below.
  const shift = labels[0]?.nextBlock === 0 ? 0 : 1;
  for (const { cell, nextBlock } of labels) {
    const block = blocks[nextBlock - shift];
    if (block) block.label ??= cell;
  }
  return blocks;
}

/** Takes the label from beside each grid, if every grid has one there and nothing else. */
function takeSideLabels(blocks: Block[]): void {
  const sides: { block: Block; label: LabelCell; width: number }[] = [];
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
    sides.push({ block, label: { text, row: line.number }, width });
  }
  for (const { block, label, width } of sides) {
    block.label = label;
    block.lines = block.lines.map(({ number, cells }) => ({
      number,
      cells: cells.slice(0, width),
    }));
  }
}

/** Whether lines such as "53..7...." or "53. .7. ..." hold a cell in each character. */
export function isCompact(lines: Line[], { reading }: Context): boolean {
  const sample = lines.slice(0, sampleSize);
  const [first = "", ...others] = sample[0]?.cells ?? [];
  if (widest(sample) === 1) return sample.every((line) => /^[\w.*?#-]{2,}$/.test(cellAt(line, 0)));
  const isBox = (cell: string) => cell.length === first.length && /^[\d._]{2,}$/.test(cell);
  const isSquare = sample.length === first.length * (others.length + 1);
  const isDrawn = first.length > 2 || hasInnerRules(sample);
  return (
    reading.separator === " " &&
    isSquare &&
    isDrawn &&
    sample.every(({ cells }) => cells.every(isBox))
  );
}

/** Only ruled lines are dropped from within a block. */
function hasInnerRules(lines: Line[]): boolean {
  return (lines.at(-1)?.number ?? 0) - (lines[0]?.number ?? 0) >= lines.length;
}

function areGrids(blocks: Block[], context: Context): boolean {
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
function endsInLabels(blocks: Block[]): boolean {
  // The first line may be a header.
  const lines = blocks
    .slice(0, sampleSize)
    .flatMap((block) => block.lines.slice(0, sampleSize))
    .slice(1, sampleSize);
  const isLastLabel = lines.every(({ cells }) => isLabel(cells.at(-1) ?? ""));
  return isLastLabel && lines.some(({ cells }) => !cells.every(isLabel));
}
