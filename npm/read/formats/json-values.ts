import { cellCount } from "../../shape.js";
import type { Value } from "../../types.js";
import type { Context } from "../context.js";
import { ReadError } from "../error.js";
import { checkLimit, checkSize } from "../size.js";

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

/** Checks that each item holds values, as many as its shape or else as the first with none. */
export function valuesOf(
  items: unknown[],
  pathOf: (index: number) => string,
  context: Context,
  shapes: (number[] | undefined)[] = [],
): (Value | null)[][] {
  const width = flatten(
    items.find((_, index) => !shapes[index]),
    context,
  ).length;
  checkSize(context, items.length, width);
  const isValue = (cell: unknown): cell is Value | null =>
    cell === null || typeof cell === "string" || Number.isFinite(cell);
  return items.map((item, index) => {
    const cells = flatten(item, context);
    const shape = shapes[index];
    if (cells.length !== (shape ? cellCount(shape) : width)) {
      const reason = shape
        ? context.say.wrongLength(pathOf(index), cells.length, shape)
        : context.say.raggedJson(pathOf(index), cells.length, width);
      throw new ReadError("ragged-rows", reason);
    }
    if (cells.every(isValue)) return cells;
    const position = cells.findIndex((cell) => !isValue(cell));
    throw malformed(`${pathOf(index)}[${position}]`, "number | string | null", context);
  });
}
