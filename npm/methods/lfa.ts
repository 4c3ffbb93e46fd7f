import type { Value } from "../types.js";

export type LfaOptions = object;

/** One relation of an LFA network, with its ordered scopes. A scope may repeat a variable. */
export type LfaRelation = { scopes: number[][] } & (
  | { forbidden: Value[][]; allowed?: undefined }
  /** Given instead when thousands of tuples are forbidden and fewer are allowed. */
  | { allowed: Value[][]; forbidden?: undefined }
);

export interface LfaStats {
  /** The size of the network, summed over its relations. */
  language: { relations: number; arity: number; scopes: number; forbiddenTuples: number };
  /**
   * The languages in order, up to that of the network. One is "refuted" when it is proved to have
   * no network, and "skipped" when the budget did not settle it.
   */
  walk: { relations: number; arity: number; outcome: "refuted" | "skipped" | "found" }[];
  /** The network as found, before it is worded. Empty past 100,000 scopes and tuples. */
  network: LfaRelation[];
}
