/** What a cell holds: a number or a name. */
export type Value = number | string;

/** One value for each variable, in row-major order; `null` is a blank cell. */
export type Row = readonly (Value | null)[];

/** The language of rule sentences and explanations. */
export type Locale = "en" | "fr";

/** Something known about a board before it is filled. `null` stands where there is no clue. */
export type Given =
  /** One for the whole board, such as the number of mines. */
  | Value
  /** One for each cell. */
  | { cells: (Value | null)[] }
  /** One for each row: a clue, a list of clues, a person's name. */
  | { rows: (Value | Value[] | null)[] }
  | { columns: (Value | Value[] | null)[] }
  /** One for each of the (height + 1) × (width + 1) corners of the cells. */
  | { corners: (Value | null)[] }
  /** A label for each cell. Cells with the same label form a region. */
  | { regions: Value[] }
  /** Lists of cells, such as the edges of a graph. */
  | { groups: number[][] };

/** What a row fills in. */
export interface Board {
  /** The sizes of the board's dimensions, row-major, such as `[9, 9]`. */
  shape?: number[];
  /** The values that every variable may take. A declared domain binds. */
  domain?: Value[];
  /** Clues, regions and the like, by the names that sentences call them. */
  given?: Record<string, Given>;
}

/** A labelled row. The fields of its board override the dataset's. */
export interface Example extends Board {
  values: (Value | null)[];
  valid: boolean;
  /** The label is certain, so the learner never overrules it. */
  sure?: boolean;
}

export interface Variable {
  name: string;
  /** The values of this variable, when they differ from the shared domain. */
  domain?: Value[];
}

/** What is known about the variables before any example. */
export interface Schema extends Board {
  variables?: Variable[];
  /** Names of the dimensions of `shape`, for wording, such as `["day", "shift"]`. */
  axes?: string[];
}

export interface Dataset extends Schema {
  examples: Example[];
}

export interface Progress {
  /** What the search is doing. */
  phase: string;
  /** An estimate of the share done, from 0 to 1. */
  fraction: number;
  [detail: string]: unknown;
}

/** Options that every call takes. */
export interface CallOptions {
  /** Aborting it stops the work and rejects the call with an `AbortError`. */
  signal?: AbortSignal;
  /** Defaults to English, or for a model's methods to the language of its rules. */
  locale?: Locale;
}

/** Options of the calls that search. */
export interface SearchOptions extends CallOptions {
  /** The same seed gives the same result on every machine. */
  seed?: number;
  /** Replaces the default budget, which counts work and so does not depend on the machine. */
  timeLimitMs?: number;
}
