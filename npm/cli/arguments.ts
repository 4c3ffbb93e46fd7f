import { InvalidArgumentError } from "commander";
import { limits, type Locale, type ReadOptions, type SearchOptions, type Value } from "../index.js";
import { indexesOf, range } from "../read/sheet.js";

export interface SharedFlags {
  locale?: Locale;
  quiet?: boolean;
}

export interface SearchFlags extends SharedFlags {
  seed?: number;
  timeLimit?: number;
}

export interface BoardFlags extends SharedFlags {
  shape?: number[];
  domain?: Value[];
}

export interface ReadFlags
  extends SharedFlags, Omit<ReadOptions, "shape" | "allValid" | "empty" | "blocks"> {
  keepSpellings?: boolean;
  empty?: Value | false;
  body?: ReadOptions["blocks"];
}

export function readOptions(flags: ReadFlags): Omit<ReadOptions, "allValid"> {
  const { label, positive, header, layout, parts, pivot, ignore, blank, sheet, locale } = flags;
  return {
    ...{ label, positive, header, layout, parts, pivot, ignore, blank, sheet, locale },
    blocks: flags.body,
    empty: flags.empty === false ? null : flags.empty,
    separator: flags.separator === "\\t" ? "\t" : flags.separator,
    mergeSpellings: flags.keepSpellings ? false : flags.mergeSpellings,
  };
}

export function searchOptions({ seed, timeLimit }: SearchFlags): SearchOptions {
  return { seed, timeLimitMs: timeLimit === undefined ? undefined : Math.ceil(timeLimit * 1000) };
}

/** The flags that stand for these options, ready to be pasted into a shell. */
export function flagsOf(options: ReadOptions): string {
  const flags = Object.entries(options).map(([name, value]: [string, unknown]) => {
    const flag = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    if (name === "mergeSpellings" && !value) return "--keep-spellings";
    if (typeof value === "boolean" || value === null) return value ? `--${flag}` : `--no-${flag}`;
    const text = (value as Value | Value[]).toString();
    return `--${flag} ${/^[\p{L}\d_.,+-]+$/u.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`}`;
  });
  return flags.join(" ");
}

function parseInteger(text: string, least: number): number {
  if (/^\d{1,15}$/.test(text) && Number(text) >= least) return Number(text);
  throw new InvalidArgumentError(`Give a whole number, ${least} or more.`);
}

export const parseCount = (text: string) => parseInteger(text, 1);
export const parseSeed = (text: string) => parseInteger(text, 0);

export function parseSeconds(text: string): number {
  const [, amount, unit] = /^(\d*\.?\d+) ?(ms|s)?$/.exec(text) ?? [];
  if (Number(amount) > 0) return Number(amount) / (unit === "ms" ? 1000 : 1);
  throw new InvalidArgumentError(
    "Give a time in seconds, such as 2.5, or in milliseconds, such as 300ms.",
  );
}

export function parseShape(text: string): number[] {
  const sizes = text.split(/\s*[x×,*]\s*/i);
  if (sizes.every((size) => /^[1-9]\d{0,8}$/.test(size))) return sizes.map(Number);
  throw new InvalidArgumentError("Give sizes such as 9x9 or 7x3x2.");
}

export function parseList(text: string): string[] {
  return text
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean);
}

export function parseValues(text: string): Value[] {
  return parseList(text).flatMap((item): Value[] => {
    const [, low, high] = /^(-?\d+)\.\.(-?\d+)$/.exec(item)?.map(Number) ?? [];
    if (low === undefined || high === undefined) return [parseValue(item)];
    if (high < low || high - low >= limits.values) {
      throw new InvalidArgumentError(
        `A range must rise, and hold at most ${limits.values} values.`,
      );
    }
    return Array.from({ length: high - low + 1 }, (_, step) => low + step);
  });
}

export const parseValue = (text: string): Value =>
  /^-?\d+(\.\d+)?$/.test(text) ? Number(text) : text.normalize();

/** Ranges of cells, such as "B3:H8,B12:H17". */
export function parseRanges(text: string): ReadOptions["blocks"] {
  return parseList(text.toUpperCase()).map((item) => {
    const isRange = /^[A-Z]{1,3}[1-9]\d{0,6}:[A-Z]{1,3}[1-9]\d{0,6}$/.test(item);
    const [top = 0, left = 0, bottom = 0, right = 0] = item.split(":").flatMap(indexesOf);
    if (!isRange || bottom < top || right < left)
      throw new InvalidArgumentError("Give ranges such as B3:H8,B12:H17.");
    return { rows: range(bottom - top + 1, top), columns: range(right - left + 1, left) };
  });
}

export function parseJsonObject(text: string): object {
  if (!text.trimStart().startsWith("{")) throw new InvalidArgumentError("Give a JSON object.");
  try {
    return JSON.parse(text) as object;
  } catch (error) {
    throw new InvalidArgumentError((error as Error).message);
  }
}
