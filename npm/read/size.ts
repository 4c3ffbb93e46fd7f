import { limits } from "../limits.js";
import type { Context } from "./context.js";
import { ReadError } from "./error.js";

const readLimits = {
  ...limits,
  bytes: limits.fileBytes,
  lines: 3_000_000,
};

export type Quantity = "bytes" | "lines" | "examples" | "variables" | "values" | "cells" | "depth";

/** `spare` allows for what surrounds the examples, before they have been told apart from it. */
export function checkLimit({ say }: Context, quantity: Quantity, count: number, spare = 0): void {
  if (count > readLimits[quantity] + spare) {
    throw new ReadError("limit-exceeded", say.tooMany(quantity, readLimits[quantity]));
  }
}

export function checkSize(context: Context, examples: number, variables: number): void {
  checkLimit(context, "examples", examples);
  checkLimit(context, "variables", variables);
  checkLimit(context, "cells", examples * variables);
}

export function cellCount(shape: readonly number[]): number {
  return shape.reduce((product, size) => product * size, 1);
}
