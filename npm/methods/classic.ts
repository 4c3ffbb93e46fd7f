export type ClassicMethods = Record<
  "conacq" | "valiant" | "bayesacq" | "seqacq" | "classacq",
  { options: object; stats: object }
>;
