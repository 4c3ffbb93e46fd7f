import type { GivenKind, ModelVariable, SavedModel } from "../model.js";
import type { Given, Value } from "../types.js";
import type { Place } from "./error.js";
import { english, type Messages } from "./messages/en.js";
import { french } from "./messages/fr.js";
import type { Reading, ReadOptions, ReadRows, ReadRowsOptions } from "./types.js";

/** What a file holds, whatever its format. */
export interface Content extends Omit<ReadRows, "reading"> {
  sure?: boolean[];
}

/** What one reading is asked for, and its account of what it has decided so far. */
export interface Context {
  readonly options: ReadOptions & ReadRowsOptions;
  readonly labels: "required" | "optional" | "none";
  /** The shape that the caller or the model gives. */
  readonly shape: readonly number[] | undefined;
  /** The model's names for its variables, if it names them all. */
  readonly names: readonly string[] | undefined;
  /** The givens of the model, if it has any or stands on no board. */
  readonly needs: SavedModel["needs"];
  /** The model's values. */
  readonly known: readonly Value[];
  /** The names by which the model knows people. */
  readonly people: readonly string[];
  /** The empty columns left of the data, which column indexes do not count but messages do. */
  margin: number;
  /** The number of a sheet's first row: 0 where it holds the keys of JSON records. */
  firstRow: number;
  /** The sheet that is being read, if the workbook has several. */
  sheet?: string;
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
    shape: options.shape ?? (model?.needs ? undefined : model?.shape),
    needs: model && needsOf(model),
    names: names.length > 0 && names.length === variables.length ? names : undefined,
    known: [...new Set(values)],
    people: model ? peopleOf(model) : [],
    margin: 0,
    firstRow: 1,
    resumedAt: performance.now(),
    say: options.locale === "fr" ? french : english,
    reading: {
      format: "text",
      layout: "table",
      blocks: [],
      header: false,
      columns: [],
      ignored: [],
      rows: [],
      notes: [],
    },
  };
}

export function kindOf(given: Given): GivenKind {
  return typeof given === "object" ? (Object.keys(given)[0] as GivenKind) : "board";
}

function needsOf({ needs, given = {} }: SavedModel): SavedModel["needs"] {
  const kinds = Object.entries(given).map(([name, each]) => [name, kindOf(each)] as const);
  return needs ?? (kinds.length > 0 ? Object.fromEntries(kinds) : undefined);
}

/** The names on the model's board, and those that its rules single out. */
function peopleOf({ given, rules }: SavedModel): string[] {
  const search = (part: unknown): unknown[] => {
    if (typeof part !== "object" || part === null) return [];
    return "given" in part && part.given === "name" && "is" in part
      ? [part.is]
      : Object.values(part).flatMap(search);
  };
  const listed = typeof given?.name === "object" ? Object.values(given.name) : [];
  return [...listed, ...search(rules)].flat().filter((name) => typeof name === "string");
}

export function note(context: Context, sentence: string): void {
  context.reading.notes.push(sentence);
}

/** The place of a cell, from its line's number and its index in that line. */
export function placeAt({ margin, sheet }: Context, row: number, column: number): Place {
  return { sheet, row, column: margin + column + 1 };
}
