import { RuleseerError } from "../errors.js";
import { isShape } from "../shape.js";
import type { JoinOptions, ReadOptions, ReadRowsOptions } from "./types.js";

type Check = [accepts: (value: unknown) => boolean, expected: string];

const isText = (value: unknown) => typeof value === "string";
const isColumn = (value: unknown) => isText(value) || Number.isInteger(value);
const listOf = (accepts: Check[0]) => (value: unknown) =>
  Array.isArray(value) && value.every(accepts);
const flag: Check = [(value) => typeof value === "boolean", "true or false"];
const oneOf = (...names: string[]): Check => [
  (value) => names.includes(value as string),
  names.map((name) => `"${name}"`).join(" or "),
];

const isBlock = oneOf("cells", "regions", "corners", "solution");
const isSide = oneOf("top", "bottom", "left", "right");
const areParts = (value: unknown) =>
  listOf((part) => isSide[0](part) || isBlock[0](part))(value) &&
  (value as string[]).some(isBlock[0]);

const isIndex = (value: unknown) => Number.isInteger(value) && (value as number) >= 0;
const areIndexes = (value: unknown) =>
  listOf(isIndex)(value) && new Set(value as []).size === (value as []).length;
const isFrame = (value: unknown) => {
  const { rows, columns, ...others } = (value ?? {}) as Record<string, unknown>;
  const fits = ([name, part]: [string, unknown]) =>
    /^(heading(Row|Column)|captionRow)s$/.test(name)
      ? areIndexes(part ?? [])
      : /^(sheet|label(Row|Column))$/.test(name) && isIndex(part ?? 0);
  const hasBody = [rows, columns].every((part) => areIndexes(part) && (part as []).length > 0);
  return hasBody && Object.entries(others).every(fits);
};

const shared = {
  label: [isColumn, "a column's name or index"],
  positive: [(value) => ["string", "number", "boolean"].includes(typeof value), "a label"],
  header: flag,
  layout: oneOf("table", "strings", "grids", "assignments", "matches", "puzzles"),
  blocks: [listOf(isFrame), "a list of blocks, each with rows and columns, as indexes from 0"],
  pivot: [
    (value) => listOf(isColumn)(value) && (value as unknown[]).length === 3,
    "a list of three columns",
  ],
  empty: [(value) => value === null || isText(value) || Number.isFinite(value), "a value or null"],
  parts: [areParts, `a list of blocks (${isBlock[1]}) and of any sides (${isSide[1]})`],
  shape: [isShape, "a list of sizes, such as [9, 9]"],
  ignore: [listOf(isColumn), "a list of columns' names or indexes"],
  blank: [listOf(isText), "a list of texts"],
  mergeSpellings: flag,
  separator: [(value) => isText(value) && /^[^"\r\n]$/u.test(value), "one character"],
  sheet: [isColumn, "a sheet's name or index"],
  signal: [
    (value) => typeof (value as AbortSignal | null)?.aborted === "boolean",
    "an AbortSignal",
  ],
  locale: oneOf("en", "fr"),
} satisfies Record<string, Check>;

export const exampleOptions: Record<keyof ReadOptions, Check> = { ...shared, allValid: flag };

export const rowOptions: Record<keyof ReadRowsOptions, Check> = {
  ...shared,
  model: [(value) => isShape((value as ReadRowsOptions["model"] | null)?.shape), "a model"],
};

export const joinOptions: Record<keyof JoinOptions, Check> = {
  names: [listOf(isText), "a list of texts"],
  mergeSpellings: flag,
  locale: shared.locale,
};

export function checkOptions(options: unknown, checks: Record<string, Check>): void {
  if (typeof options !== "object" || options === null) {
    throw new RuleseerError("invalid-option", "The options must be an object.");
  }
  for (const [name, value] of Object.entries(options)) {
    const check = Object.hasOwn(checks, name) ? checks[name] : undefined;
    if (!check) {
      const known = Object.keys(checks).join(", ");
      throw new RuleseerError(
        "unknown-option",
        `Unknown option "${name}". The options are ${known}.`,
      );
    }
    const [accepts, expected] = check;
    if (value !== undefined && !accepts(value)) {
      throw new RuleseerError("invalid-option", `The option "${name}" must be ${expected}.`);
    }
  }
}
