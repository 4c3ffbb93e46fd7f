import type { ModelVariable, SavedModel } from "../model.js";
import type { Schema, Value } from "../types.js";
import type { Place } from "./error.js";
import { english, type Messages } from "./messages/en.js";
import { french } from "./messages/fr.js";
import type { Reading, ReadOptions } from "./types.js";

/** What a file holds, whatever its format. */
export interface Content extends Schema {
  rows: (Value | null)[][];
  labels?: boolean[];
  sure?: boolean[];
}

/** What one reading is asked for, and its account of what it has decided so far. */
export interface Context {
  readonly options: ReadOptions;
  readonly labels: "required" | "optional" | "none";
  /** The shape that the caller or the model gives. */
  readonly shape: readonly number[] | undefined;
  /** The model's names for its variables, if it names them all. */
  readonly names: readonly string[] | undefined;
  /** The model's values. */
  readonly known: readonly Value[];
  /** The empty columns left of the data, which column indexes do not count but messages do. */
  margin: number;
  /** When the last pause ended. */
  resumedAt: number;
  readonly say: Messages;
  readonly reading: Reading;
}

export function createContext(
  options: ReadOptions,
  labels: Context["labels"],
  model?: SavedModel,
): Context {
  const variables = model?.variables ?? [];
  const names = variables.flatMap(({ name }) => name ?? []);
  const values = [model ?? {}, ...variables].flatMap(
    (owner: ModelVariable) => owner.domain ?? owner.seen ?? [],
  );
  return {
    options,
    labels,
    shape: options.shape ?? model?.shape,
    names: names.length > 0 && names.length === variables.length ? names : undefined,
    known: [...new Set(values)],
    margin: 0,
    resumedAt: performance.now(),
    say: options.locale === "fr" ? french : english,
    reading: {
      format: "text",
      layout: "table",
      header: false,
      columns: [],
      ignored: [],
      rows: [],
      notes: [],
    },
  };
}

export function note(context: Context, sentence: string): void {
  context.reading.notes.push(sentence);
}

/** The place of a cell, from its line's number and its index in that line. */
export function placeAt({ margin }: Context, row: number, column: number): Required<Place> {
  return { row, column: margin + column + 1 };
}
