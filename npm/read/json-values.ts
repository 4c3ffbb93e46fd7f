import type { Value } from "../types.js";
import type { Context } from "./context.js";
import { ReadError } from "./error.js";
import { checkLimit, checkSize } from "./size.js";

export function isRecord(json: unknown): json is Record<string, unknown> {
  return typeof json === "object" && json !== null && !Array.isArray(json);
}

export function malformed(path: string, expected: string, { say }: Context): ReadError {
  return new ReadError("unreadable-file", say.malformed(path, expected));
}

/** The leaves of nested arrays, in row-major order. */
export function flatten(json: unknown, context: Context): unknown[] {
  let leaves: unknown[] = Array.isArray(json) ? json : [json];
  for (let depth = 1; leaves.some(Array.isArray); leaves = leaves.flat())
    checkLimit(context, "depth", ++depth);
  return leaves;
}

/** Checks that each item holds values, and as many as the first. */
export function valuesOf(
  items: unknown[],
  pathOf: (index: number) => string,
  context: Context,
): (Value | null)[][] {
  const width = flatten(items[0], context).length;
  checkSize(context, items.length, width);
  const isValue = (cell: unknown): cell is Value | null =>
    cell === null || typeof cell === "string" || Number.isFinite(cell);
  return items.map((item, index) => {
    const cells = flatten(item, context);
    if (cells.length !== width) {
      throw new ReadError(
        "ragged-rows",
        context.say.raggedJson(pathOf(index), cells.length, width),
      );
    }
    if (cells.every(isValue)) return cells;
    const position = cells.findIndex((cell) => !isValue(cell));
    throw malformed(`${pathOf(index)}[${position}]`, "number | string | null", context);
  });
}
