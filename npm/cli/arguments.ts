import { InvalidArgumentError } from "commander";
import { limits, type Locale, type ReadOptions, type SearchOptions, type Value } from "../index.js";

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
  extends SharedFlags, Omit<ReadOptions, "mergeSpellings" | "shape" | "allValid"> {
  keepSpellings?: boolean;
}

export function readOptions(flags: ReadFlags): Omit<ReadOptions, "allValid"> {
  const { label, positive, header, layout, parts, ignore, blank, sheet, locale } = flags;
  const separator = flags.separator === "\\t" ? "\t" : flags.separator;
  return {
    label,
    positive,
    header,
    layout,
    parts,
    ignore,
    blank,
    separator,
    sheet,
    locale,
    mergeSpellings: flags.keepSpellings ? false : undefined,
  };
}

export function searchOptions({ seed, timeLimit }: SearchFlags): SearchOptions {
  return { seed, timeLimitMs: timeLimit === undefined ? undefined : Math.ceil(timeLimit * 1000) };
}

/** The flags that stand for these options, ready to be pasted into a shell. */
export function flagsOf(options: ReadOptions): string {
  const flags = Object.entries(options).map(([name, value]: [string, unknown]) => {
    const flag = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    if (typeof value === "boolean") return value ? `--${flag}` : `--no-${flag}`;
    const text = String(value);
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
    if (low === undefined || high === undefined)
      return [/^-?\d+(\.\d+)?$/.test(item) ? Number(item) : item.normalize()];
    if (high < low || high - low >= limits.values) {
      throw new InvalidArgumentError(
        `A range must rise, and hold at most ${limits.values} values.`,
      );
    }
    return Array.from({ length: high - low + 1 }, (_, step) => low + step);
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
