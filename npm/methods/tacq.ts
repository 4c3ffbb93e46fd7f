import type { LfaOptions, LfaStats } from "./lfa.js";

export type TacqOptions = LfaOptions;

export interface TacqStats extends LfaStats {
  /** The size of the template. */
  template: { attributes: number; rules: number };
  /** Each attribute's value for every variable. */
  attributes: number[][];
}
