export interface WeightedOptions {
  /** What a bit of weight must save over all the examples, in bits. More gives fewer rules. */
  penalty?: number;
}
