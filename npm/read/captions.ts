/** The lines that stand between grids: "Grid 3", "valid", "# Week 2: invalid", "label: 1". */
import { isLabel, labelHeading } from "./labels.js";
import { extent, filled, isComment, type Line } from "./sheet.js";
import { toNumber } from "./values.js";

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
  if (numbered.test(words.join(" "))) return true;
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
  if (!isLabel(label)) return undefined;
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
