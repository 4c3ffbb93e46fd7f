import { call, schemaOf, type Options } from "./engine/call.js";
import { packDataset } from "./engine/pack.js";
import type { AutoOptions, AutoStats } from "./methods/auto.js";
import type { ClassicMethods } from "./methods/classic.js";
import type { LfaOptions, LfaStats } from "./methods/lfa.js";
import type { TacqOptions, TacqStats } from "./methods/tacq.js";
import type { WeightedOptions } from "./methods/weighted.js";
import { Model, type SavedModel } from "./model.js";
import type { Rule } from "./rules.js";
import type { Dataset, Progress, SearchOptions, Value } from "./types.js";

/** What each method adds to the options and the statistics of `learn`. */
export interface Methods extends ClassicMethods {
  auto: { options: AutoOptions; stats: AutoStats };
  lfa: { options: LfaOptions; stats: LfaStats };
  tacq: { options: TacqOptions; stats: TacqStats };
  weighted: { options: WeightedOptions; stats: object };
}

export type Method = keyof Methods;

export type LearnOptions<M extends Method = Method> = SearchOptions & {
  /** Defaults to "auto". */
  method?: M;
  onProgress?: (progress: Progress) => void;
  /**
   * Learns a second time without a fifth of the examples, for `stats.heldBack`. Defaults to true
   * for conacq, valiant, bayesacq, seqacq and classacq.
   */
  holdBack?: boolean;
} & Methods[M]["options"];

export type LearnStatus =
  /** Fits every example, and the method's optimum is proved. */
  | "optimal"
  /** Fits every example; the best found within the budget. */
  | "consistent"
  /** Fits every example except the suspects. */
  | "noisy"
  /** No model of this method fits; the suspects are a minimal conflicting set. */
  | "contradictory"
  /** The budget ended before any model fitted; the model is the closest so far. */
  | "unfinished";

export type LearnStats<M extends Method = Method> = {
  method: M;
  examples: number;
  /** The computation done, in units that are the same on every machine. */
  work: number;
  elapsedMs: number;
  /**
   * The share of held-back examples that the method judged rightly, and the share that always
   * giving the commoner label would. It needs about 50 examples.
   */
  heldBack?: { examples: number; accuracy: number; baseline: number };
} & Methods[M]["stats"];

export interface LearnResult<M extends Method = Method> {
  model: Model;
  status: LearnStatus;
  /** Indexes into the dataset's examples. */
  suspects: number[];
  /** A few rules that fit the examples, and are left out of the model only for lack of evidence. */
  maybe: Rule[];
  stats: LearnStats<M>;
}

function callWithData<Result>(op: string, data: Dataset, options?: Options): Promise<Result> {
  const schema = schemaOf(data, "The dataset");
  const { batch, boards } = packDataset(data);
  return call({ op, schema, examples: boards }, options, batch);
}

/** Learns rules from labelled examples. */
export async function learn<M extends Method = "auto">(
  data: Dataset,
  options?: LearnOptions<M>,
): Promise<LearnResult<M>> {
  type Learned = Omit<LearnResult<M>, "model"> & { model: SavedModel };
  const learned = await callWithData<Learned>("learn", data, options);
  return { ...learned, model: new Model(learned.model, options?.locale) };
}

/** The row whose label would teach the default method most. */
export async function suggest(
  data: Dataset,
  options?: SearchOptions & AutoOptions,
): Promise<Value[]> {
  return (await callWithData<{ row: Value[] }>("suggest", data, options)).row;
}
