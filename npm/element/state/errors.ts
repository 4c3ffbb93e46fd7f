import { RuleseerError } from "../../index.js";
import type { Messages } from "../text/index.js";

/** Says why a puzzle or some work is refused. `place` is the path of the faulty field. */
export class WorkError extends Error {
  constructor(
    readonly code: "invalid-input" | "newer-version" | "limit-exceeded" | "no-sheet",
    readonly place: string,
  ) {
    super(`${code}: ${place}`);
  }
}

export function describeError(
  error: unknown,
  { errors }: Messages,
): { code: string; message: string } {
  if (error instanceof WorkError) {
    const { code, place } = error;
    const damagedLink = code === "invalid-input" && place === "link";
    return { code, message: damagedLink ? errors.link : errors[code](place) };
  }
  const code = error instanceof RuleseerError ? error.code : "internal";
  return { code, message: error instanceof Error ? error.message : String(error) };
}
