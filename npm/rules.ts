// The public form of a rule. docs/rules.md says what each part means.
import type { Value } from "./types.js";

export type Operator = "=" | "!=" | "<" | "<=" | ">" | ">=";

/** A question about one cell. With `not`, its opposite. */
export type Test = { not?: boolean } & (
  | { values: Value[] }
  | { modulus: number; remainder: number }
  | { own: Operator; offset?: number }
  | { given: string; is?: Value | Value[] }
  | { region: string }
  | { place: "border" | "corner" | "centre" | "top" | "bottom" | "left" | "right" | "diagonal" }
);

/** What a measure is compared with: a constant, or ⌊factor × base ÷ divisor⌋ + offset. */
export type Term =
  | number
  | ({ offset?: number; factor?: number; divisor?: number } & (
      | { given: string | string[] }
      | { base: "own" | "size" | "share" | "average" | "rows" | "columns" | "cells" | "other" }
      | { of: Test[] }
    ));

/** Named moves, or a list of `[down, right]`. */
export type Moves =
  | "sides"
  | "around"
  | "diagonals"
  | "knight"
  | "row"
  | "column"
  | "left"
  | "right"
  | "up"
  | "down"
  | "rightAndDown"
  | number[][];

/** The way from an anchor to the cells that are measured. */
export type Selection =
  | { type: "neighbours"; moves: Moves; self?: boolean }
  | { type: "rays"; moves: Moves; until?: Test[]; reach?: Term; self?: boolean; apart?: boolean }
  | { type: "distant"; moves: Moves; reach: Term }
  | { type: "area"; through: Test[]; self?: boolean }
  | { type: "region"; given: string; self?: boolean }
  | { type: "others" }
  | { type: "backwards" }
  | { type: "between"; marks: Test[] }
  | { type: "stretches"; walls: Test[] };

/** Which of the selected cells a measure takes, and what it reads in them. */
export interface MeasuredCells {
  /** Short for the test `{ values }`. */
  values?: Value[];
  of?: Test[];
  reads?: "value" | "position" | "distance" | { given: string };
}

/** A measure of the selected cells, op a term. */
export interface Measure extends MeasuredCells {
  type:
    | "count"
    | "sum"
    | "product"
    | "largest"
    | "smallest"
    | "range"
    | "ratio"
    | "distinct"
    | "repeats"
    | "first"
    | "visible"
    | "runs"
    | "longestRun"
    | "shortestRun"
    | "longestSequence"
    | "areas";
  op: Operator;
  value: Term;
  modulus?: number;
  /** What every cell beyond the edge of the board holds. */
  edge?: Value;
  /** For "largest": a number below this breaks the rule too. */
  from?: number;
}

/** What a rule demands of a scope. One on one or two cells applies to each cell or pair of it. */
export type Relation =
  | Measure
  | ({ type: "allDifferent" } & MeasuredCells)
  | { type: "compare"; op: Operator }
  | { type: "difference"; op: Operator; value: number | "gap"; absolute?: boolean }
  | { type: "class"; same: boolean; divisor: number; origin?: number }
  | { type: "class"; same: boolean; modulus: number; origin?: number }
  | { type: "class"; same: boolean; classes: Value[][] }
  | { type: "notAllEqual" }
  | { type: "sum"; op: Operator; value: number; weights?: number[] }
  | { type: "count"; values: Value[]; op: Operator; value: number; each?: boolean }
  | { type: "compareDifferences"; op: Operator; absolute?: boolean }
  | { type: "combination"; forbidden: Value[][] }
  | { type: "differentSequences" }
  | { type: "table"; forbidden: Value[][]; arity?: number }
  | { type: "table"; allowed: Value[][]; arity?: number };

/** How the second cell's index relates to the first's, along one axis. */
export interface AxisLink {
  index: "any" | "same" | "different" | "next" | "cyclicNext";
  from?: number[];
  to?: number[];
}

/** An attribute of the cell at a position in a scope. */
export interface AttributeOf {
  position: number;
  attribute: number;
}

/** left op right + offset. */
export interface Condition {
  left: AttributeOf;
  op: Operator;
  right: AttributeOf;
  offset?: number;
}

/** The families that see the cells as a grid. */
export type GridFamily = { shape?: number[] } & (
  | { type: "rows" }
  | { type: "columns" }
  | {
      type: "blocks";
      size: number[];
      step?: number[];
      start?: number[];
      spacing?: number[];
      wrap?: boolean;
    }
  | { type: "diagonals"; which?: "main" | "all" | "broken"; slope?: "both" | "falling" | "rising" }
  | { type: "offsets"; offsets: number[][]; wrap?: boolean }
  | { type: "axisPairs"; links: AxisLink[] }
  | { type: "corners" }
  | { type: "mirrors"; flip: "leftRight" | "upDown" | "halfTurn" | "diagonal" | "quarterTurn" }
);

/** Where a rule applies. A scope is a list of cells, numbered row-major from 0. */
export type ScopeFamily =
  | GridFamily
  | { type: "listed"; cells: number[][] }
  | { type: "all" }
  | { type: "cells" }
  | { type: "regions"; given: string; touching?: boolean }
  | { type: "positions"; weights: number[]; value?: number; repeats?: boolean }
  | { type: "where"; arity: number; attributes: number[][]; conditions: Condition[] }
  | { type: "union"; of: ScopeFamily[] }
  | { type: "runs"; of: ScopeFamily[]; length: number; wrap?: boolean }
  | { type: "subsets"; of: ScopeFamily[]; size: number }
  | { type: "pairsOf"; of: ScopeFamily[] };

/** How well the examples support a rule. */
export interface Evidence {
  /** A weak rule may be a coincidence, or is kept only so that the model fits. */
  strength: "strong" | "moderate" | "weak";
  /** What the rule saves in describing the examples, less what it takes to state. */
  bits: number;
  /** How many invalid examples break it. */
  rejects: number;
}

/** What makes a rule a habit: a valid row may break it, at a cost. */
export interface Soft {
  /** The cost of each breach, in bits, from 0.01 to 1,000,000. */
  weight: number;
  /** It held in `held` of the `of` places where it was seen. */
  held?: number;
  of?: number;
}

export interface Rule {
  relation: Relation;
  scopes: ScopeFamily;
  /** Guards: the rule only applies at the anchors that pass them all. */
  where?: Test[];
  /** Each value of the board is an anchor too, with each scope. */
  eachValue?: boolean;
  /** The comparison must hold at one anchor at least, rather than at each. */
  some?: boolean;
  select?: Selection;
  soft?: Soft;
  /** The rule as a sentence. */
  text: string;
  /** The sentence with its lists in full, where `text` ends one with "and 21 others". */
  fullText?: string;
  evidence?: Evidence;
  /** From an interview, "inferred" or "confirmed"; from conacq, "certain" or "possible". */
  standing?: "inferred" | "confirmed" | "certain" | "possible";
}

/** A rule written by hand, which needs no sentence. */
export type StatedRule = Omit<Rule, "text"> & { text?: string };
