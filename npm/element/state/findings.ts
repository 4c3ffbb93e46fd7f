import { learn, type Dataset, type LearnResult, type Locale, type Method } from "../../index.js";
import type { Run } from "./task.js";

export const methods: readonly Method[] = [
  "auto",
  "tacq",
  "lfa",
  "conacq",
  "valiant",
  "bayesacq",
  "seqacq",
  "classacq",
];

/** The result of learning, with the cell groups of each rule. */
export interface Findings extends LearnResult {
  scopes: number[][][];
}

export async function findRules(
  data: Dataset,
  options: { method: Method; locale: Locale },
  { signal, onProgress, step }: Run,
): Promise<Findings> {
  const result = await step(learn(data, { ...options, signal, onProgress }));
  return { ...result, scopes: await step(result.model.scopes({ signal })) };
}
