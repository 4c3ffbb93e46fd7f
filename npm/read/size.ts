import { limits } from "../limits.js";
import type { Context } from "./context.js";
import { ReadError } from "./error.js";
import type { Quantity } from "./messages/en.js";

const readLimits = {
  ...limits,
  bytes: limits.fileBytes,
  lines: 3_000_000,
  puzzleBytes: 4 * 2 ** 20,
};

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
