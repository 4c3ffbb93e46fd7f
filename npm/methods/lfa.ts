import type { Value } from "../types.js";

export type LfaOptions = object;

export interface LfaStats {
  /** The size of the network, summed over its relations. */
  language: { relations: number; arity: number; scopes: number; forbiddenTuples: number };
  /** The languages tried, in order. */
  walk: { relations: number; arity: number; outcome: "refuted" | "skipped" | "found" }[];
  /** The network as found, before it is worded. */
  network: { forbidden: Value[][]; scopes: number[][] }[];
}
