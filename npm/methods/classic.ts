import type { Relation } from "../rules.js";
import type { Value } from "../types.js";
import type { Bias } from "./bias.js";

export type { Bias };

export interface BiasOptions {
  /** Defaults to comparisons, simple distances and classes on every pair, and "is not v". */
  bias?: Bias;
}

export interface ConacqStats {
  candidates: { certain: number; possible: number; refuted: number };
  /** For each entry of the bias, the cells of the candidates that stand. The rest are refuted. */
  versionSpace: {
    relation: Relation;
    certain: number[][];
    possible: number[][];
    refuted: number;
  }[];
  /** Whether the whole bias was examined. If not, no candidate is called certain. */
  complete: boolean;
}

export interface ValiantOptions {
  /** The most cells in a constraint. Defaults to 3 where the examples allow, or else to 2. */
  arity?: number;
}

export interface BayesAcqOptions extends BiasOptions {
  /**
   * How many times more often invalid examples than valid ones must break a candidate. Defaults to
   * the factor whose rules misjudge the fewest examples.
   */
  factor?: number;
  /** The violations imagined in each class. Defaults to 0.1. */
  smoothing?: number;
}

export interface SeqAcqOptions extends BiasOptions {
  /** The valid examples that reject a candidate which they break. Defaults to 30. */
  rejectAfter?: number;
  /** The invalid examples that accept it. Defaults to 220, or more when most examples are invalid. */
  acceptAfter?: number;
}

export interface StatisticalStats {
  candidates: { examined: number; accepted: number };
  /** Whether the whole bias was examined. */
  complete: boolean;
  /** The factor that was used; by `seqacq`, for the candidates that its scan left undecided. */
  factor: number;
}

export interface ClassAcqOptions {
  /** A decision tree (the default), a linear SVM, nearest neighbour, or the valid rows' hull. */
  classifier?: "tree" | "svm" | "nearest" | "hull";
  maxDepth?: number;
  /** The fewest examples in a leaf. Defaults to 1. */
  minLeaf?: number;
  /** With another classifier than the tree, the most rules. Defaults to 5,000. */
  maxLeaves?: number;
}

/** A leaf; or a test, whose `yes` and `no` are indexes of nodes. */
export type TreeNode = { examples: number } & (
  { valid: boolean } | { cell: number; values: Value[]; yes: number; no: number }
);

export interface ClassicMethods {
  conacq: { options: BiasOptions; stats: ConacqStats };
  valiant: { options: ValiantOptions; stats: { arity: number } };
  bayesacq: { options: BayesAcqOptions; stats: StatisticalStats };
  seqacq: { options: SeqAcqOptions; stats: StatisticalStats };
  /** The first node of the tree is its root. Other classifiers leave it empty. */
  classacq: { options: ClassAcqOptions; stats: { tree: TreeNode[] } };
}
