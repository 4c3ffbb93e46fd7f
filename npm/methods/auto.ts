import type { StatedRule } from "../rules.js";

export interface AutoOptions {
  /** Rules to take as given. */
  confirmed?: readonly StatedRule[];
  /** Rules never to propose. */
  rejected?: readonly StatedRule[];
}

export interface AutoStats {
  /** Some rule is not strong, another nearly pays, the examples are very few, or a rule is missing. */
  needsMoreExamples: boolean;
  /** Invalid examples are left unexplained, or puzzles have other solutions. */
  missingRule: boolean;
}
