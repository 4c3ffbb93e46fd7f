import type { Value } from "../types.js";
import { note, placeAt, type Context } from "./context.js";
import { ReadError, type Place } from "./error.js";
import { formulaError, tally, unsaved } from "./sheet.js";
import { checkLimit } from "./size.js";
import { respellValues } from "./spellings.js";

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

/** A number, a share or a length of time. */
export const isQuantity = (text: string): boolean => /^[-+]?[\d.,:]*\d ?[%h]?$/.test(text);

/** Without the apostrophe that keeps a spreadsheet from running a name. */
export const unguarded = (text: string): string => text.replace(/^'(?=[=+\-@])/, "").normalize();

export function checkFormula(text: string, place: Place, { say }: Context): void {
  if (!formulaError.test(text)) return;
  const reason = text === unsaved ? say.unsavedFormula(place) : say.formulaError(place, text);
  throw new ReadError("unreadable-file", reason, place);
}

/** "8:00" and "08:00:00" are one time. */
const asTime = (text: string) =>
  text.replace(
    /^(\d\d?)(:[0-5]\d)(:00)?$/,
    (_, hours: string, minutes: string) => hours.padStart(2, "0") + minutes,
  );

/** Turns cells into values. Each distinct text is interpreted once, which keeps large files fast. */
export class ValueReader {
  readonly #context: Context;
  readonly #values = new Map<string, Value | null>();
  /** A model's values read as themselves, even if they look like a number or a blank. */
  readonly #known: Map<string, Value>;
  readonly #distinct = new Set<Value>();
  readonly #firstPlaces = new Map<string, Place>();

  readonly #isRoster: boolean;

  constructor(context: Context, isRoster = false) {
    this.#context = context;
    this.#isRoster = isRoster;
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
    const names = [...this.#firstPlaces.keys()];
    for (const change of respellValues(names, () => tally(rows.flat()), this.#isRoster, context))
      changes.set(...change);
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
    checkFormula(text, place, context);
    const isEmpty = text !== "NA" && isBlank(text, context);
    const { empty = null } = context.options;
    const value =
      this.#known.get(text) ??
      (text === "" ? empty : isEmpty ? null : (toNumber(text) ?? asTime(text.normalize())));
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
    if (this.#isRoster && context.labels !== "optional" && this.#values.has(""))
      note(context, context.say.empty(this.#values.get("")!));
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
}
