import type { StatedRule } from "../rules.js";

export interface AutoOptions {
  /** Rules to take as given. */
  confirmed?: readonly StatedRule[];
  /** Rules never to propose. */
  rejected?: readonly StatedRule[];
}

export interface AutoStats {
  /** Some rule is weak, none is strong, or fewer than three valid examples are independent. */
  needsMoreExamples: boolean;
}
