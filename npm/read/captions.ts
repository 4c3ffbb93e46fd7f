/** The lines that stand between grids: "Grid 3", "valid", "# Week 2: invalid", "label: 1". */
import { isPeriod } from "./days.js";
import { isLabel, labelHeading } from "./labels.js";
import {
  distinct,
  extent,
  filled,
  isComment,
  mostCommon,
  range,
  shareOf,
  type Frame,
  type Line,
} from "./sheet.js";
import { isQuantity, toNumber } from "./values.js";
import { noteRow, personHeading, totalRow } from "./words.js";

const numbered = /^(grid|grille|puzzle|board|example|exemple|week|semaine|roster) \d+$/i;
const maxCells = 4;

function wordsOf(line: Line): string[] {
  return (
    filled(line)
      .join(" ")
      .match(/(no[tn] )?[^\s:#=,()]+/gi) ?? []
  );
}

/** `width` is that of most lines. Any text may be a title, but only above a block. */
export function isCaption(line: Line, width: number, startsBlock: boolean): boolean {
  if (isComment(line)) return true;
  if (extent(line) > 2) return false;
  const words = wordsOf(line);
  if (numbered.test(words.join(" ")) || /^\[\p{L}+\]$/u.test(words.join())) return true;
  if (!startsBlock || !/^\p{L}{2}/u.test(words[0] ?? "")) return false;
  return line.cells.length === width
    ? extent(line) === 1 && words.length > 1
    : line.cells.length < width || width === 1;
}

/** The label that a caption gives, if the line is such a caption. */
export function captionLabel(line: Line, width: number): string | undefined {
  if (extent(line) > maxCells) return undefined;
  const words = wordsOf(line);
  const label = words.pop() ?? "";
  // "0000" is a row with no clue.
  if (!isLabel(label) || /^\d\d/.test(label)) return undefined;
  const before = words.join(" ");
  // 1 or "n" may be a cell of a grid, or the number in "Grid 1", so they need more of a sign.
  const isWord = toNumber(label) === undefined && label.length > 1;
  const isApart = extent(line) <= 2 && width !== 2;
  if (before === "") {
    const isAlone = isWord ? extent(line) === 1 || extent(line) < width : line.cells.length === 1;
    return isAlone ? label : undefined;
  }
  if (labelHeading.test(before)) return isApart ? label : undefined;
  return isWord && (numbered.test(before) || (isApart && width > 2)) ? label : undefined;
}

export const lastWord = (cells: string[]): string => wordsOf({ number: 0, cells }).at(-1) ?? "";

const usedRows = (frames: Frame[]) =>
  new Set(frames.flatMap(({ rows, headingRows }) => [...headingRows, ...rows]));

/** Gives each frame the few lines above it that are no other frame's, and no total or key. */
export function withCaptions(frames: Frame[], cells: string[][]): Frame[] {
  const used = usedRows(frames);
  return frames.map((frame, index) => {
    const [top = frame.rows[0]!] = frame.headingRows;
    const last = frames[index - 1];
    const isBelow = last && last.headingRows[0] === top && last.columns[0] === frame.columns[0];
    const start = isBelow ? frame.rows[0]! : top;
    const captionRows: number[] = [];
    for (const row of range(Math.min(start, 8)).map((step) => start - step - 1)) {
      const texts = cells[row]!.filter(Boolean);
      const isNote =
        [noteRow, totalRow, /=/].some((pattern) => pattern.test(texts[0] ?? "")) ||
        (texts.length > 2 && shareOf(texts, isQuantity) > 0.6);
      const isFirst = index === 0 || row < frames[0]!.rows[0]!;
      if (!isFirst && (isNote || (texts.length === 0 && captionRows.length > 0))) break;
      if (used.has(row) && !frame.headingRows.includes(row)) break;
      if (texts.length > 0 && !isNote && !used.has(row)) captionRows.unshift(row);
    }
    // The caption of the first of several rosters may stand under their one heading.
    const under = range(Math.max(0, frame.rows[0]! - start), start).filter(
      (row) => !used.has(row) && isPeriod(cells[row]!.find(Boolean) ?? ""),
    );
    return { ...frame, captionRows: [...captionRows, ...under] };
  });
}

/** What a frame is called: its captions, and its corner if that names a week or a month. */
export function captionOf(frame: Frame, cells: string[][]): string {
  const { columns, headingRows, headingColumns, captionRows } = frame;
  if (headingRows.length + captionRows.length === 0) return "";
  const [left, right] = [
    Math.min(columns[0]!, ...headingColumns),
    Math.max(...columns, ...headingColumns),
  ];
  const captions = captionRows.flatMap((row) => {
    const own = cells[row]!.slice(left, right + 1).filter(Boolean);
    return own.length > 0 ? own : cells[row]!.filter(Boolean);
  });
  const corner = headingRows.flatMap((row) =>
    headingColumns.flatMap((column) => cells[row]![column] || []),
  );
  const periods = corner.filter((text) => isPeriod(text) && !personHeading.test(text));
  return distinct([...captions, ...periods])
    .join(", ")
    .replace(/\s+/g, " ");
}

/** Captions with labels stand either all above their frames or all below. */
export function attachLabels(frames: Frame[], cells: string[][]): Frame[] {
  const used = usedRows(frames);
  const labelRows = range(cells.length).filter((row) => {
    const label = used.has(row)
      ? undefined
      : captionLabel({ number: row, cells: cells[row]!.filter(Boolean) }, Infinity);
    return label && /\p{L}{2}/u.test(label) && !noteRow.test(cells[row]!.find(Boolean)!);
  });
  const areAbove = labelRows[0]! < frames[0]!.rows[0]!;
  let next = 0;
  return frames.map((frame, index) => {
    const end = (areAbove ? frame : frames[index + 1])?.rows[0] ?? Infinity;
    const first = next;
    while (labelRows[next]! < end) next++;
    return first < next ? { ...frame, labelRow: labelRows[first] } : frame;
  });
}

/** The rows at the end of a table that are totals, a key or remarks. */
export function footOf(cells: string[][]): number[] {
  const maxLength = 20;
  const tail = range(
    Math.min(cells.length, 3 * maxLength),
    Math.max(0, cells.length - 3 * maxLength),
  );
  const rows = tail.filter((row) => cells[row]!.some(Boolean));
  const lines = rows.map((row) => cells[row]!.filter(Boolean));
  const width =
    mostCommon(lines.slice(0, Math.ceil(lines.length / 2)).map(({ length }) => length)) ?? 0;
  const isNote = ([first = "", other]: string[]) =>
    totalRow.test(first) ||
    noteRow.test(first) ||
    (!other && width > 1 && first.split(" ").length > 2);
  const start = lines.findIndex((line, at) => {
    const isLast = at > 2 && lines.length - at <= maxLength && isNote(line);
    const isValue = () => lines.slice(1, at).some((other) => other.includes(line[0]!));
    return (
      isLast && !isValue() && lines.slice(at).every((each) => isNote(each) || each.length < width)
    );
  });
  return start < 0 ? [] : rows.slice(start);
}
