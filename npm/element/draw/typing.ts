import type { Row, Value } from "../../index.js";
import { domainOf, type Puzzle } from "../state/puzzle.js";

/** After this long, a value that is typed in full, such as 1, no longer grows into another, 12. */
const pauseMs = 900;

/** A grid and its cursor. */
export interface Entry {
  values: Row;
  cursor: number;
}

/** Letters that may spell a value, with the grid as it was before the first of them. */
interface Word extends Entry {
  letters: string;
}

/** Without case and accents. */
const plain = (value: Value) => String(value).normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** Sets a cell, and goes on to the next if that is blank, so that a grid is typed in one go. */
export function enter({ values, cursor }: Entry, value: Value | null): Entry {
  const onward = value !== null && values[cursor + 1] === null;
  return { values: values.with(cursor, value), cursor: cursor + Number(onward) };
}

/**
 * Turns keys into values. A value is entered as soon as its first letters single it out, but it may
 * also be typed in full: "de" enters Dev and Emma, and a "v" after that takes Emma back.
 */
export class Typing {
  /** The readings of the latest keys that are still open, longest first. */
  private words: Word[] = [];
  /** The one that the grid shows, while it could still become another value. */
  private unsettled?: Word;
  private time = 0;

  /** Ends the word, as when the cursor is moved. */
  reset(): void {
    this.words = [];
    this.unsettled = undefined;
  }

  /** The grid after a key. It is missing if the key is part of no value, and ends none. */
  type(puzzle: Puzzle, entry: Entry, key: string, time: number): Entry | undefined {
    const matches = ({ cursor, letters }: Word) =>
      domainOf(puzzle, cursor).filter((value) => plain(value).startsWith(letters));
    const whole = (word: Word) => matches(word).find((value) => plain(value) === word.letters);
    const { unsettled } = this;
    const earlier = this.words.filter(
      (word) => time - this.time < pauseMs || whole(word) === undefined,
    );
    const words = [...earlier, { ...entry, letters: "" }]
      .map((word) => ({ ...word, letters: word.letters + plain(key) }))
      .filter((word) => matches(word).length > 0);
    const word =
      words.find((each) => whole(each) !== undefined || each.values === unsettled?.values) ??
      words.at(-1);
    this.time = time;
    if (!word) return /[\s,;]/.test(key) ? this.endWord(entry) : undefined;

    const found = matches(word);
    const value = whole(word) ?? found[0] ?? null;
    this.words = words.slice(0, words.indexOf(word) + 1);
    this.unsettled = found.length > 1 ? word : undefined;
    return this.unsettled ? { ...enter(word, value), cursor: word.cursor } : enter(word, value);
  }

  private endWord(entry: Entry): Entry | undefined {
    const { words, unsettled } = this;
    this.reset();
    if (unsettled) return enter(entry, entry.values[entry.cursor] ?? null);
    return words.length > 0 ? entry : undefined;
  }
}
