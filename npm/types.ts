/** What a cell holds: a number or a name. */
export type Value = number | string;

/** One value for each variable, in row-major order; `null` is a blank cell. */
export type Row = readonly (Value | null)[];

/** The language of rule sentences and explanations. */
export type Locale = "en" | "fr";

export interface Example {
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
export interface Schema {
  /** The values that every variable may take. A declared domain binds. */
  domain?: Value[];
  variables?: Variable[];
  /** The sizes of the board's dimensions, row-major, such as `[9, 9]`. */
  shape?: number[];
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
