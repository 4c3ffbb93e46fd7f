import {
  learn,
  type Board,
  type Dataset,
  type LearnResult,
  type Locale,
  type Method,
  type Model,
} from "../../index.js";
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

export interface Placement {
  /** The model on a board. It is missing if the model needs one and none is at hand. */
  placed?: Model;
  /** The cell groups of each rule on that board. */
  scopes: number[][][];
}

export interface Findings extends LearnResult, Placement {
  /** The board that was chosen for a model that needs one. */
  board?: Board;
}

/** The example that stands for them all. */
export const shownExample = ({ examples }: Dataset) =>
  examples.find(({ valid }) => valid) ?? examples[0];

export async function place(
  model: Model,
  board: Board | undefined,
  { signal, step }: Run,
): Promise<Placement> {
  const placed = board ? await step(model.on(board, { signal })) : model;
  return placed.needs ? { scopes: [] } : { placed, scopes: await step(placed.scopes({ signal })) };
}

export async function findRules(
  data: Dataset,
  options: { method: Method; locale: Locale },
  run: Run,
): Promise<Findings> {
  const { signal, onProgress, step } = run;
  const result = await step(learn(data, { ...options, signal, onProgress }));
  const { shape, domain, given } = { ...data, ...shownExample(data) };
  const board = result.model.needs && { shape, domain, given };
  return { ...result, board, ...(await place(result.model, board, run)) };
}
