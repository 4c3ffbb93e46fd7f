import type { Operator, Relation, ScopeFamily } from "../rules.js";

/**
 * The constraints that a learner may choose from. A relation without `scopes` is tried on every
 * choice of as many cells as it takes, or of three if it takes any number.
 */
export type Bias = (Operator | Relation | { relation: Relation; scopes?: ScopeFamily })[];
