import type { Value } from "../types.js";
import { note, type Context } from "./context.js";
import { ReadError } from "./error.js";
import { formulaError } from "./sheet.js";
import { checkLimit } from "./size.js";

/** How people, R, pandas, databases and spreadsheets write a missing value. */
const blankMarks = [
  "?",
  ".",
  "_",
  "NA",
  "N/A",
  "n/a",
  "#N/A",
  "<NA>",
  "NaN",
  "nan",
  "NULL",
  "null",
];

/** "1,234" stays text, as its comma may group thousands. "1E5" does, as it may be a room. */
const numeral =
  /^[+-]?(\d+([.]\d*|,\d{1,2}|,\d{4,})?|\.\d+)((?<=[.,]\d*)e[+-]?\d+|e[+-]\d+|e0+)?$/i;

export function toNumber(text: string): number | undefined {
  const plain = text.normalize("NFKC").replace("\u2212", "-");
  if (!numeral.test(plain)) return undefined;
  // Adding zero turns -0 into 0.
  const number = Number(plain.replace(",", ".")) + 0;
  return Math.abs(number) <= Number.MAX_SAFE_INTEGER ? number : undefined;
}

export function isBlank(text: string, { options }: Context): boolean {
  return text === "" || (options.blank ?? blankMarks).includes(text);
}

/** One key for the spellings of a name: its case, its width and a final full stop do not count. */
export function fold(text: string): string {
  return text.normalize("NFKC").toLowerCase().replace(/\.$/, "");
}

/** Turns cells into values. Each distinct text is interpreted once, which keeps large files fast. */
export class ValueReader {
  readonly #context: Context;
  readonly #values = new Map<string, Value | null>();
  /** A model's values read as themselves, even if they look like a number or a blank. */
  readonly #known: Map<string, Value>;
  readonly #distinct = new Set<Value>();
  readonly #firstPlaces = new Map<string, { row: number; column: number }>();

  constructor(context: Context) {
    this.#context = context;
    // The command line writes an apostrophe before a name that a spreadsheet would run.
    const spellings = ["'", ""].flatMap((prefix) =>
      context.known.map((value) => [`${prefix}${value}`, value] as const),
    );
    this.#known = new Map(spellings);
  }

  /** `row` and `column` count from 1. */
  read(text: string, row: number, column: number): Value | null {
    const seen = this.#values.get(text);
    if (seen !== undefined) return seen;
    if (formulaError.test(text)) {
      throw new ReadError(
        "unreadable-file",
        this.#context.say.formulaError({ row, column }, text),
        { row, column },
      );
    }
    const value =
      this.#known.get(text) ??
      (isBlank(text, this.#context) ? null : (toNumber(text) ?? text.normalize()));
    this.#values.set(text, value);
    if (value !== null) checkLimit(this.#context, "values", this.#distinct.add(value).size);
    if (typeof value === "string") this.#firstPlaces.set(value, { row, column });
    return value;
  }

  /** Merges spellings in the rows that were read, and notes what was not taken as written. */
  finish(rows: (Value | null)[][]): void {
    const { say, options } = this.#context;
    const marks = [...this.#values].flatMap(([text, value]) =>
      value === null && text ? [text] : [],
    );
    if (marks.length > 0) note(this.#context, say.blanks(marks));
    const [stray, ...otherNames] = this.#firstPlaces;
    if (stray && otherNames.length === 0 && this.#distinct.size > 2 && !this.#known.has(stray[0])) {
      note(this.#context, say.nameAmongNumbers(stray[1], stray[0]));
    }
    if (options.mergeSpellings !== false) this.#mergeSpellings(rows);
  }

  #mergeSpellings(rows: (Value | null)[][]): void {
    const groups = new Map<string, Set<string>>();
    for (const name of [...this.#known.values(), ...this.#distinct]) {
      // In a short code, such as a shift or a chess piece, case carries meaning.
      if (typeof name !== "string" || fold(name).length < 3) continue;
      groups.set(fold(name), (groups.get(fold(name)) ?? new Set<string>()).add(name));
    }
    const variants = [...groups.values()].filter(({ size }) => size > 1);
    if (variants.length === 0) return;
    const counts = new Map<Value | null, number>();
    for (const row of rows)
      for (const value of row) counts.set(value, (counts.get(value) ?? 0) + 1);
    const weight = (name: string) =>
      this.#known.has(name) ? Number.MAX_SAFE_INTEGER : (counts.get(name) ?? 0);
    const renamed = new Map<Value | null, string>();
    for (const group of variants) {
      const [kept = "", ...others] = [...group].sort((a, b) => weight(b) - weight(a));
      for (const name of others.filter((other) => !this.#known.has(other))) {
        renamed.set(name, kept);
        note(this.#context, this.#context.say.spelling(name, kept));
      }
    }
    for (const row of rows)
      row.forEach((value, index) => (row[index] = renamed.get(value) ?? value));
  }
}
