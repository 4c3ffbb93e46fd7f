import type { Value } from "../types.js";
import { note, placeAt, type Context } from "./context.js";
import { ReadError, type Place } from "./error.js";
import { formulaError } from "./sheet.js";
import { checkLimit } from "./size.js";

/** How people, R, pandas, databases and spreadsheets write a missing value. */
export const blankMarks = "? . _ NA N/A n/a #N/A <NA> NaN nan NULL null".split(" ");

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

/** 0, 1, 2, … or 1, 2, 3, …. */
export function countsUp(texts: string[]): boolean {
  const start = texts[0] === "0" ? 0 : 1;
  return texts.every((text, index) => toNumber(text) === start + index);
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
  readonly #firstPlaces = new Map<string, Place>();

  constructor(context: Context) {
    this.#context = context;
    // The command line writes an apostrophe before a name that a spreadsheet would run.
    const spellings = ["'", ""].flatMap((prefix) =>
      context.known.map((value) => [`${prefix}${value}`, value] as const),
    );
    this.#known = new Map(spellings);
  }

  /** `row` and `column` are as `placeAt` takes them. */
  read(text: string, row: number, column: number): Value | null {
    const seen = this.#values.get(text);
    return seen === undefined ? this.#interpret(text, placeAt(this.#context, row, column)) : seen;
  }

  /** Settles what depends on the whole file, and notes what was not taken as written. */
  finish(rows: (Value | null)[][]): void {
    const context = this.#context;
    const changes = new Map<Value | null, Value | null>();
    // Among initials, NA is somebody's.
    const hasInitials = [...this.#firstPlaces.keys()].some(
      (name) => name !== "NA" && /^[A-Z]{2}$/.test(name),
    );
    if (
      this.#values.has("NA") &&
      isBlank("NA", context) &&
      !hasInitials &&
      !this.#known.has("NA")
    ) {
      changes.set("NA", null);
      this.#values.set("NA", null);
    }
    for (const [name, kept] of this.#misspellings(rows)) {
      changes.set(name, kept);
      note(context, context.say.spelling(name, kept));
    }
    for (const row of changes.size > 0 ? rows : []) {
      row.forEach(
        (value, index) => (row[index] = changes.has(value) ? (changes.get(value) ?? null) : value),
      );
    }
    for (const name of changes.keys()) {
      this.#distinct.delete(name as string);
      this.#firstPlaces.delete(name as string);
    }
    this.#noteOddities();
  }

  #interpret(text: string, place: Place): Value | null {
    const context = this.#context;
    if (formulaError.test(text))
      throw new ReadError("unreadable-file", context.say.formulaError(place, text), place);
    const isEmpty = text !== "NA" && isBlank(text, context);
    const value = this.#known.get(text) ?? (isEmpty ? null : (toNumber(text) ?? text.normalize()));
    this.#values.set(text, value);
    if (value !== null) checkLimit(context, "values", this.#distinct.add(value).size);
    if (typeof value === "string") this.#firstPlaces.set(value, place);
    return value;
  }

  #noteOddities(): void {
    const context = this.#context;
    const marks = [...this.#values.keys()].filter(
      (text) => text && this.#values.get(text) === null,
    );
    if (marks.length > 0) note(context, context.say.blanks(marks));
    const known = new Set(context.known);
    // 0 may yet turn out to be a blank.
    const unknown = [...this.#distinct].filter((value) => !known.has(value) && value !== 0);
    const [[name, place] = [], other] = this.#firstPlaces;
    if (known.size > 0) {
      if (unknown.length > 0) note(context, context.say.unknownValues(unknown.map(String)));
    } else if (name && place && !other && unknown.length > 2) {
      note(context, context.say.nameAmongNumbers(place, name));
    }
  }

  /** Pairs each rarer spelling of a name with the model's, or else with the most frequent. */
  #misspellings(rows: (Value | null)[][]): [name: string, kept: string][] {
    if (this.#context.options.mergeSpellings === false) return [];
    const groups = new Map<string, Set<string>>();
    for (const name of [...this.#known.values(), ...this.#distinct]) {
      // In a short code, such as a shift or a chess piece, case carries meaning.
      if (typeof name !== "string" || fold(name).length < 3) continue;
      groups.set(fold(name), (groups.get(fold(name)) ?? new Set<string>()).add(name));
    }
    const variants = [...groups.values()].filter(({ size }) => size > 1);
    const counts = new Map<Value | null, number>();
    for (const value of variants.length > 0 ? rows.flat() : [])
      counts.set(value, (counts.get(value) ?? 0) + 1);
    const weight = (name: string) =>
      this.#known.has(name) ? Number.MAX_SAFE_INTEGER : (counts.get(name) ?? 0);
    return variants.flatMap((group) => {
      const [kept = "", ...others] = [...group].sort((a, b) => weight(b) - weight(a));
      return others
        .filter((name) => !this.#known.has(name))
        .map((name): [string, string] => [name, kept]);
    });
  }
}
