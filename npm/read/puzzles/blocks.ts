/** Cuts bands into blocks, each of which is one grid. */
import { mostCommon, range } from "../sheet.js";
import { chunks, usedColumns, type Band } from "./bands.js";
import type { Cell } from "./page.js";

export interface Block extends Band {
  /** The lines of clues between the header and the grid. */
  listed?: Cell[][];
}

/** The blocks of a band that has `count` of them side by side, or else the band whole. */
export function splitBeside(band: Band, count: number): Block[] {
  const used = usedColumns(band);
  const rows = band.rows.map((row) => row.filter(({ left }) => used.has(left)));
  const width = mostCommon(rows.map(({ length }) => length)) ?? 0;
  const full = rows.filter(({ length }) => length === width);
  const cuts = findGutters(full, count);
  if (!cuts) return [band];
  // A block may be taller than its neighbour, and then a line's cells go by where they are seen.
  const blockOf = (row: Cell[], index: number) =>
    cuts.filter((cut) =>
      row.length === width ? index >= cut : row[index]!.right > full[0]![cut]!.left,
    ).length;
  return range(count).map((block) => ({
    rows: rows
      .map((row) => row.filter((_, index) => blockOf(row, index) === block))
      .filter((row) => row.some(({ text }) => text)),
    header: band.header,
  }));
}

/** The columns at which blocks start: after even shares if gaps allow, or else the widest gaps. */
function findGutters(rows: Cell[][], count: number): number[] | undefined {
  const width = rows[0]?.length ?? 0;
  const gaps = range(width).map((column) =>
    rows.reduce(
      (least, row) => Math.min(least, row[column]!.left - (row[column - 1]?.right ?? NaN)),
      Infinity,
    ),
  );
  const byGap = range(width)
    .slice(1)
    .sort((a, b) => gaps[b]! - gaps[a]!);
  const isWide = (column: number) => gaps[column]! > gaps[byGap.at(-1)!]!;
  const even = range(count - 1).map((index) => ((index + 1) * width) / count);
  return [even, byGap.slice(0, count - 1)].find(
    (cuts) => cuts.length === count - 1 && cuts.every(isWide),
  );
}

/** Under a header, `listed` lines of clues and several grids may follow one another with no gap. */
export function splitBelow(band: Band, listed: number): Block[] {
  const { rows, header } = band;
  if (!header || rows.length === header.shape[0]) return [band];
  const [height, width] = header.shape;
  const grids = rows.slice(listed);
  const isWhole = grids.length % height === 0 && (grids[0]?.length ?? width) === width;
  if (rows.length < listed || !isWhole) return [band];
  const [first = [], ...others] = chunks(grids, height);
  return [
    { rows: first, header, ...(listed > 0 && { listed: rows.slice(0, listed) }) },
    ...others.map((rows) => ({ rows })),
  ];
}
