import { cellCount } from "../../shape.js";
import type { Context } from "../context.js";
import { ReadError } from "../error.js";
import { areOnePair, isLabel, labelHeading, labelKey, likelyHeading } from "../labels.js";
import { cellAt, extent, filled, range, sampleSize, type Line } from "../sheet.js";
import { countsUp, isBlank, toNumber } from "../values.js";

/** A column's first cell, and what follows it. */
interface Head {
  text: string;
  /** It occurs nowhere in the lines below, nor among the model's values. */
  isNew: boolean;
  isLast: boolean;
  /** The distinct texts under it. */
  below: string[];
}

/** What a column suggests that the first line is. */
type Vote = "header" | "example" | undefined;

const maxTitles = 50;
/** With fewer lines than this, a value may be missing from them by chance. */
const minLines = 5;

function vocabulary(lines: Line[], { known }: Context): Set<string> {
  const texts = new Set(known.map(String));
  for (const { cells } of lines) for (const cell of cells) texts.add(cell);
  return new Set([...texts].map(labelKey));
}

/** How many lines at the top are titles: mostly empty, and starting with a text that is no value. */
export function countTitles(lines: Line[], width: number, used: number, context: Context): number {
  const isTitle = (line: Line, index: number) => {
    const [first = "", ...others] = filled(line);
    const isProse = context.reading.separator === " " && line.cells.length !== width;
    const isShort = line.cells.length < width && others.length < 2;
    if (!isProse && !isShort && others.length + 1 > used / 2) return false;
    if (extent(line) >= used - 1 && others.some(isLabel)) return false;
    if (kindOf(first, context) !== "name" || isLabel(first) || isBlank(first, context))
      return false;
    return !vocabulary(lines.slice(index + 1, sampleSize), context).has(labelKey(first));
  };
  const candidates = lines.slice(0, Math.min(maxTitles, lines.length - 1));
  const count = candidates.findIndex((line, index) => !isTitle(line, index));
  return count < 0 ? candidates.length : count;
}

/** Whether the first line names the columns, judged by how it differs from the lines below. */
export function hasHeader(lines: Line[], width: number, context: Context): boolean {
  const { options, say } = context;
  const [top] = lines;
  if (options.header !== undefined || !top) return options.header ?? false;
  const body = lines.slice(1, sampleSize).filter((line) => !repeats(line, top));
  const heads = headsOf(top, body, width, context);
  const vote = decisiveVote(heads, context) ?? majorityVote(heads, body, context);
  if (vote) return vote === "header";
  const choices = [true, false].map((header) => ({
    text: say.chooseHeader(header),
    options: { header },
  }));
  throw new ReadError("ambiguous-file", say.whetherHeader(top.number), {
    row: top.number,
    choices,
  });
}

/** Files that were joined repeat their header. */
export function repeats(line: Line, header: Line): boolean {
  return header.cells.every((cell, column) => cell === cellAt(line, column));
}

function headsOf(top: Line, body: Line[], width: number, context: Context): Head[] {
  const values = vocabulary(body, context);
  const heads = range(width).map((column) => {
    const text = cellAt(top, column);
    const below = [...new Set(body.map((line) => cellAt(line, column)))].filter(
      (cell) => !isBlank(cell, context),
    );
    return { text, isNew: !values.has(labelKey(text)), isLast: column === width - 1, below };
  });
  return heads.filter(({ text }) => !isBlank(text, context));
}

function kindOf(text: string, { shape }: Context): "number" | "board" | "name" {
  const isLongEnough =
    text.length >= 16 || (text.length > 3 && text.length === cellCount(shape ?? []));
  if (isLongEnough && /^[\d._*?-]+$|^(?=.*\d)([\dA-Z.]+|[\da-z.]+)$/.test(text)) return "board";
  return toNumber(text) === undefined ? "name" : "number";
}

/** The top cell is one of the labels under it. */
function isOwnLabel({ text, below }: Head): boolean {
  return below.every(isLabel) && below.some((cell) => areOnePair(cell, text));
}

/** The caller's names, and the column of labels, settle the matter whatever the others hold. */
function decisiveVote(heads: Head[], { options, names }: Context): Vote {
  const newNames = heads
    .filter(({ text, isNew }) => isNew && toNumber(text) === undefined)
    .map(({ text }) => text);
  const given = [options.label, ...(names ?? [])]
    .filter((name) => typeof name === "string")
    .map(labelKey);
  if (newNames.some((name) => given.includes(labelKey(name)))) return "header";
  for (const head of heads) {
    // "valid" may head the labels or be one. Only with no line below can it be either.
    if (labelHeading.test(head.text)) {
      if (head.below.length > 0 ? !isOwnLabel(head) : !isLabel(head.text)) return "header";
    } else if (
      isOwnLabel(head) &&
      (head.isLast || head.text.length > 1) &&
      !likelyHeading.test(head.text)
    ) {
      return "example";
    }
  }
  return undefined;
}

function majorityVote(heads: Head[], body: Line[], context: Context): Vote {
  const isNumber = ({ text }: Head) => toNumber(text) !== undefined;
  const numbers = heads.filter(isNumber);
  const voters = isNumbering(numbers) ? heads.filter((head) => !isNumber(head)) : heads;
  const votes = voters.map((head) => columnVote(head, context));
  if (voters.length < heads.length)
    votes.push(
      numberingVote(numbers, body, context) ?? (votes.includes("header") ? undefined : "example"),
    );
  const lead =
    votes.filter((vote) => vote === "header").length -
    votes.filter((vote) => vote === "example").length;
  if (lead !== 0) return lead > 0 ? "header" : "example";
  if (votes.some(Boolean)) return undefined;
  if (heads.length === 0) return "example";
  // With new names above names, only repetition tells: values recur, and headings do not.
  const below = body.flatMap(filled).filter((cell) => !isLabel(cell));
  return below.length > 0 && new Set(below).size * 2 <= below.length ? "header" : undefined;
}

function columnVote(head: Head, context: Context): Vote {
  const { text, isNew, below } = head;
  const kind = kindOf(text, context);
  if (labelHeading.test(text)) return undefined;
  if (below.length === 0)
    return kind !== "name" ||
      !isNew ||
      (isLabel(text) && text.length > 1 && !likelyHeading.test(text))
      ? "example"
      : undefined;
  if (!below.some((cell) => kindOf(cell, context) === kind)) return isNew ? "header" : "example";
  if (kind !== "name" || !isNew || isOwnLabel(head)) return "example";
  return below.every(isLabel) || likelyHeading.test(text) ? "header" : undefined;
}

/** 0, 1, 2, … or 1, 2, 3, …: the days of a month, or columns that pandas has no names for. */
function isNumbering(heads: Head[]): boolean {
  return heads.length >= 3 && countsUp(heads.map(({ text }) => text));
}

/** A permutation may be in order too, so it takes a number that could be no value where it stands. */
function numberingVote(numbers: Head[], body: Line[], context: Context): Vote {
  const isOutOfPlace = ({ isNew, isLast, below }: Head) => {
    if (below.length === 0) return false;
    if (
      isLast &&
      context.labels !== "none" &&
      below.every(isLabel) &&
      below.some((cell) => cell !== "1")
    )
      return true;
    return (
      isNew && (body.length >= minLines || below.every((cell) => toNumber(cell) === undefined))
    );
  };
  return numbers.some(isOutOfPlace) ? "header" : undefined;
}
