import type { Value } from "../../index.js";
import { boardLimits, range } from "./puzzle.js";

const integer = "-?(?:0|[1-9]\\d{0,8})";
const through = "(?:\\s*(?:[-–—…]|\\.\\.+)\\s*|\\s+(?:to|à)\\s+)";
const span = `(${integer}|[a-zA-Z])${through}(${integer}|[a-zA-Z])`;

/**
 * Reads "1 to 5", "1-6, 8", "a b c" or "Early shift, Late shift". What is between double quotes
 * stays as it is. It is empty if there are too many values.
 */
export function parseValues(typed: string): Value[] {
  const separated = /[,;]/.test(typed.replace(/["“].*?["”]/g, ""));
  const item = separated
    ? /\s*["“].*?["”]|[^,;]+/g
    : new RegExp(`["“].*?["”]|${span}(?!\\S)|\\S+`, "g");
  const items = typed.match(item)?.map((each) => each.trim()) ?? [];
  const values = [...new Set(items.flatMap(valuesOf).filter((value) => value !== ""))];
  return values.length > boardLimits.values ? [] : values;
}

function valuesOf(item: string): Value[] {
  if (/^["“].*["”]$/.test(item)) return [item.slice(1, -1)];
  if (new RegExp(`^${integer}$`).test(item)) return [Number(item)];
  const [, from = "", to = ""] = new RegExp(`^${span}$`).exec(item) ?? [];
  const between = (first: number, last: number) =>
    range(Math.min(last - first, boardLimits.values) + 1, first);
  if (Number(from) < Number(to)) return between(Number(from), Number(to));
  if (/^([a-z]{2}|[A-Z]{2})$/.test(from + to) && from < to) {
    return between(from.charCodeAt(0), to.charCodeAt(0)).map((code) => String.fromCharCode(code));
  }
  return [item];
}
