import { RuleseerError, type Locale } from "../../index.js";
import { WorkError } from "../state/work.js";
import { en } from "./en.js";
import { fr } from "./fr.js";

/** Every word that the element shows, except the sentences of rules, which the core writes. */
export type Messages = typeof en;

export const messages: Record<Locale, Messages> = { en, fr };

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
