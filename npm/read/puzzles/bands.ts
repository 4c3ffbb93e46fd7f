/** Finds the runs of lines that hold grids, among captions, sizes and drawn lines. */
import { captionLabel } from "../captions.js";
import { verdictOf } from "../labels.js";
import { range } from "../sheet.js";
import { isSpelt, spell, textsOf, type Cell, type Page } from "./page.js";

/** A line such as "9 9", "9x9", or "9 9 2" where the puzzle has a number of its own. */
export interface Header {
  shape: [number, number];
  number?: number;
  row: number;
}

/** Consecutive lines, which hold one block or several side by side. */
export interface Band {
  rows: Cell[][];
  header?: Header;
}

const captionWord = /\b(puzzle|probl[eè]m|solution|solved|answer|réponse|grid|grille|region)/i;
const numbering = /^#? ?\d{1,3}[.):]?$/;
/** Blocks side by side may each have the header. */
const sizes = /^([1-9]\d+|[2-9])(?: ?[x×] ?| )([1-9]\d+|[2-9])(?: (\d+))??(?: \1\D+\2(?: \d+)?)*$/;
/** A shorter string could as well be a row. */
const minStringSide = 6;

const wordsOf = (cells: Cell[] = []): Cell[] => cells.filter(({ text }) => text);

/** `invalid` is the row of a caption that calls its grid so. */
export function findBands(page: Page): { bands: Band[]; invalid?: number } {
  const bands: Band[] = [];
  let open: Band | undefined;
  let header: Header | undefined;
  let invalid: number | undefined;
  for (const [index, cells] of page.cells.entries()) {
    const words = wordsOf(cells);
    const text = textsOf(words).join(" ");
    const [before, after] = [open?.rows.at(-1), page.cells[index + 1] ?? []];
    const fitsIn = [before, after].some((other) => areAlike(words, wordsOf(other)));
    const found = header ? undefined : readHeader(cells, before, after);
    if (isRule(text, fitsIn)) {
      // Between boxes it is part of a drawing. Elsewhere it stands between two blocks.
      if (!/[|\u2502\u2503\u2551]/.test(page.lines[index - 1] ?? "")) open = undefined;
    } else if (text === "" || found) {
      [open, header] = [undefined, found ?? header];
    } else if (isCaption(text, words.length, fitsIn, open === undefined)) {
      const label = captionLabel({ number: index + 1, cells: [text] }, Infinity);
      if (verdictOf(label ?? "") === false) invalid ??= index + 1;
      open = undefined;
    } else {
      if (!open) bands.push((open = { rows: [], header }));
      open.rows.push(cells);
      header = undefined;
    }
  }
  return { bands: bands.flatMap(page.delimiter ? withoutPadding : spellOut), invalid };
}

/** Whether two lines could be rows of one grid. */
function areAlike(words: Cell[], others: Cell[]): boolean {
  const hasLength = ({ text }: Cell, index: number) => text.length === others[index]?.text.length;
  return words.length === others.length && (words.length > 3 || words.every(hasLength));
}

/** "-----" may also be a row with no clue. */
function isRule(text: string, fitsIn: boolean): boolean {
  if (!/^[-=+:*\s\u2500-\u257f]+$/.test(text)) return false;
  return /--\+|\+--|==|[\u2500\u2550]{2}/.test(text) || (text.includes("--") && !fitsIn);
}

/** "AABBC" may be a row, and "Akari" may not. */
function isCaption(text: string, words: number, fitsIn: boolean, startsBand: boolean): boolean {
  if (captionWord.test(text) || (numbering.test(text) && !fitsIn)) return true;
  if (/\p{Lu}\p{Ll}{2}/u.test(text)) return words <= 3 || !fitsIn;
  return /\p{L}{3}/u.test(text) && !fitsIn && (startsBand || /valid/i.test(text));
}

/** Two or three numbers may also be a narrow grid's row, the clues above one, or a row of clues. */
function readHeader(cells: Cell[], before: Cell[] | undefined, after: Cell[]): Header | undefined {
  const [, height, width, number] = sizes.exec(textsOf(cells).join(" ").trim()) ?? [];
  const [first] = wordsOf(cells);
  if (!first || !height) return undefined;
  const count = (line: Cell[] = []) =>
    wordsOf(areSpelt([line]) ? line.flatMap(spell) : line).length;
  const isAboveGrid =
    wordsOf(after).length === 0
      ? before === undefined
      : after.filter(({ left }) => left >= first.left)[1]?.text !== "" &&
        first.left <= wordsOf(after)[0]!.left;
  if (!isAboveGrid || [before, after].some((line) => count(line) === count(cells)))
    return undefined;
  const header: Header = { shape: [Number(height), Number(width)], row: first.row };
  return number ? { ...header, number: Number(number) } : header;
}

const areSpelt = (rows: Cell[][]) => rows.every((row) => textsOf(row).every(isSpelt));

export const usedColumns = ({ rows }: Band): Set<number> =>
  new Set(rows.flatMap((row) => wordsOf(row).map(({ left }) => left)));

/** A spreadsheet pads its rows to the widest one. */
function withoutPadding(band: Band): Band[] {
  const used = [...usedColumns(band)].sort((a, b) => a - b);
  return [{ ...band, rows: band.rows.map((row) => row.slice(used[0], used.at(-1)! + 1)) }];
}

/** Rows such as "53..7...." hold a cell in each character, and a long word holds a whole square. */
function spellOut({ rows, header }: Band): Band[] {
  if (!areSpelt(rows)) return [{ rows, header }];
  const words = rows.flat().map(spell);
  const length = words[0]!.length;
  const side = Math.sqrt(length);
  if (!Number.isInteger(side) || side < minStringSide || rows.length === length) {
    return [{ rows: rows.map((row) => row.flatMap(spell)), header }];
  }
  return words.map((cells) => ({ rows: chunks(cells, side) }));
}

export function chunks<Item>(items: Item[], size: number): Item[][] {
  return range(Math.ceil(items.length / size)).map((index) =>
    items.slice(index * size, (index + 1) * size),
  );
}
