import type { Context } from "./context.js";
import { ReadError } from "./error.js";
import { isLabel, labelHeading, type LabelCell } from "./labels.js";
import {
  cellAt,
  extent,
  filled,
  isComment,
  isRuled,
  mostCommon,
  sampleSize,
  type Line,
} from "./sheet.js";
import { cellCount } from "./size.js";
import { toNumber } from "./values.js";

/** Consecutive lines between blank lines or captions. */
export interface Block {
  lines: Line[];
  label?: LabelCell;
}

const captionWord = /^(grid|grille|puzzle|board|example|exemple|week|semaine|roster|label)$/i;

/** The blocks of a file that holds an example in each block, or undefined if it is a table. */
export function findGrids(lines: Line[], context: Context): Block[] | undefined {
  const { options } = context;
  if (options.layout === "table" || (options.layout !== "grids" && options.label !== undefined))
    return undefined;
  const width = mostCommon(lines.slice(0, sampleSize).map(extent).filter(Boolean)) ?? 0;
  const blocks = splitBlocks(lines, width, context);
  if (blocks.length === 0) return undefined;
  takeSideLabels(blocks);
  return options.layout === "grids" || areGrids(blocks, context) ? blocks : undefined;
}

function splitBlocks(lines: Line[], width: number, { shape }: Context): Block[] {
  // A puzzle saved as CSV may have a row with no clue, which only the shape tells from a gap.
  const height = shape && shape.length > 1 ? cellCount(shape.slice(0, -1)) : 0;
  const blocks: Block[] = [];
  const labels: { cell: LabelCell; nextBlock: number }[] = [];
  const isOneGrid = lines.filter(({ cells }) => cells.length > 1).length === height;
  let open: Block | undefined;
  for (const line of lines) {
    const isUnfinished = isOneGrid || (open && open.lines.length < height);
    const isGap = extent(line) === 0 && !(isUnfinished && line.cells.length === shape?.at(-1));
    const label = captionLabel(line, width);
    if (label) labels.push({ cell: label, nextBlock: blocks.length });
    if (isGap || label || isCaption(line, open, width)) {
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

function captionWords(line: Line): string[] {
  return (
    filled(line)
      .join(" ")
      .match(/(no[tn] )?[^\s:#=,()]+/gi) ?? []
  );
}

function isCaption(line: Line, open: Block | undefined, width: number): boolean {
  if (isComment(line)) return true;
  if (extent(line) > 2) return false;
  const words = captionWords(line);
  if (
    words.length === 2 &&
    captionWord.test(words[0] ?? "") &&
    toNumber(words[1] ?? "") !== undefined
  )
    return true;
  return (
    !open &&
    extent(line) === 1 &&
    (words.length > 1 || (width > 2 && line.cells.length === 1)) &&
    /\p{L}/u.test(cellAt(line, 0))
  );
}

/** The label in a line such as "valid", "# Grid 2: invalid", "label: 1" or "March,no". */
function captionLabel(line: Line, width: number): LabelCell | undefined {
  if (extent(line) > 3) return undefined;
  const words = captionWords(line);
  const [first = "", text = first] = [words[0], words.at(-1)];
  if (!isLabel(text) || /^[+-]$/.test(text)) return undefined;
  const isWord = toNumber(text) === undefined && text.length > 1;
  const isAlone = words.length === 1 && (isWord || line.cells.length === 1);
  const isAnnounced =
    words.length === 2 && labelHeading.test(first) && extent(line) <= 2 && width !== 2;
  const isNamed =
    isWord &&
    ((captionWord.test(first) && words.length <= 3 && toNumber(words[1] ?? "") !== undefined) ||
      (extent(line) <= 2 && width > 2));
  return isAlone || isAnnounced || isNamed
    ? { text, row: line.number, column: extent(line) }
    : undefined;
}

/** Takes the label from beside each grid, if every grid has one there and nothing else. */
function takeSideLabels(blocks: Block[]): void {
  const sides: { block: Block; line: Line; column: number }[] = [];
  for (const block of blocks) {
    const width = block.lines.reduce((most, line) => Math.max(most, extent(line)), 0);
    const [line, other] = block.lines.filter((each) => extent(each) === width);
    const text = line ? cellAt(line, width - 1) : "";
    // In a single block, one longer line that ends in 0 or 1 is more likely a ragged table.
    const isPlain = isLabel(text) && (blocks.length > 1 || toNumber(text) === undefined);
    if (!line || other || block.label || block.lines.length < 2 || !isPlain) return;
    sides.push({ block, line, column: width });
  }
  for (const { block, line, column } of sides) {
    block.label = { text: cellAt(line, column - 1), row: line.number, column };
    block.lines = block.lines.map(({ number, cells }) => ({
      number,
      cells: cells.slice(0, column - 1),
    }));
  }
}

/** The cells in a line of a grid: its characters, if it is written without separators. */
export function lineWidth(line: Line, isCompact: boolean): number {
  return isCompact ? line.cells.join("").length : line.cells.length;
}

/** Whether lines such as "53..7...." or "53. .7. ..." hold a cell in each character. */
export function isCompact(lines: Line[], { reading }: Context): boolean {
  const sample = lines.slice(0, sampleSize);
  if (sample.every((line) => extent(line) === 1))
    return sample.every((line) => /^[\w.*?#-]{2,}$/.test(cellAt(line, 0)));
  const boxWidth = sample[0]?.cells[0]?.length ?? 0;
  const inBoxes = ({ cells }: Line) =>
    cells.every((cell) => cell.length === boxWidth && /^[\d._]+$/.test(cell));
  const isSquare = sample.length % (boxWidth * (sample[0]?.cells.length ?? 1)) === 0;
  return reading.separator === " " && boxWidth > 2 && isSquare && sample.every(inBoxes);
}

function areGrids(blocks: Block[], context: Context): boolean {
  const lines = blocks[0]?.lines ?? [];
  const [top] = lines;
  if (!top) return false;
  const compact = isCompact(lines, context);
  const width = mostCommon(lines.slice(0, sampleSize).map((line) => lineWidth(line, compact))) ?? 0;
  const labelled = blocks.filter(({ label }) => label).length;
  const hasLabelColumn = endsInLabels(blocks);
  if (labelled * 2 >= blocks.length && !(hasLabelColumn && blocks.length === 1)) return true;
  if (context.shape) {
    const cells = cellCount(context.shape);
    return (
      width < cells &&
      (cells % width === 0 ||
        blocks.every(
          (block) => block.lines.length * width >= cells && block.lines.length <= cells / 2 + 1,
        )) &&
      lines.length * width >= cells &&
      !hasLabelColumn
    );
  }
  if (
    lines.length < 2 ||
    hasLabelColumn ||
    blocks.some((block) => block.lines.length !== lines.length)
  )
    return false;
  const isSquare = lines.length === width;
  if (blocks.length > 1) return isSquare || context.labels !== "required";
  if (!isSquare || width < 4 || context.labels === "required") return isSquare && compact;
  if (compact || (lines.at(-1)?.number ?? 0) - top.number >= lines.length) return true;
  if (top.cells.some((cell) => /\p{L}{2}/u.test(cell))) return false;
  const { say } = context;
  const choices = (["grids", "table"] as const).map((layout) => ({
    text: say.chooseLayout(layout, width),
    options: { layout },
  }));
  throw new ReadError("ambiguous-file", say.whichLayout(width), { choices });
}

/** Whether the last column holds labels while the others do not, as in a table. */
function endsInLabels(blocks: Block[]): boolean {
  const lines = blocks
    .slice(0, sampleSize)
    .flatMap((block) => block.lines.slice(0, sampleSize))
    .slice(1, sampleSize);
  const lasts = new Set(lines.map((line) => line.cells.at(-1) ?? ""));
  const others = new Set(lines.flatMap(({ cells }) => cells.slice(0, -1)));
  return lines.length > 0 && [...lasts].every(isLabel) && ![...others].every(isLabel);
}
