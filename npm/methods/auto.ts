import type { StatedRule } from "../rules.js";

export interface AutoOptions {
  /** Rules to take as given. */
  confirmed?: readonly StatedRule[];
  /** Rules never to propose. */
  rejected?: readonly StatedRule[];
}

export interface AutoStats {
  /** Some rules are kept only so that the model fits. */
  needsMoreExamples: boolean;
}
