import {
  learn,
  loadModel,
  type Given,
  type LearnOptions,
  type SavedModel,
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

/** Rules as they are shown. */
export interface Placement {
  model: Model;
  /** The model on a board. It is missing if the model needs one and none is at hand. */
  placed?: Model;
  /** The cell groups of each rule on that board. */
  scopes: number[][][];
}

/** A result of `learn` as plain data, with the board that was chosen for a model that needs one. */
export type SavedFindings = Omit<LearnResult, "model"> & { model: SavedModel; board?: Board };

export interface Findings extends Omit<SavedFindings, "model">, Placement {
  /** The rules of `maybe`, if there are any. */
  possible?: Placement;
}

/** How far the learner itself trusts its result. */
export type Confidence = "sure" | "needsMoreExamples" | "missingRule";

export function confidenceOf({ stats }: Pick<LearnResult, "stats">): Confidence {
  if ("missingRule" in stats && stats.missingRule) return "missingRule";
  return "needsMoreExamples" in stats && stats.needsMoreExamples ? "needsMoreExamples" : "sure";
}

/** The example that stands for them all. */
export const shownExample = ({ examples }: Dataset) =>
  examples.find(({ valid }) => valid) ?? examples[0];

export async function place(
  model: Model,
  board: Board | undefined,
  { step }: Run,
): Promise<Placement> {
  const placed = board ? await step(model.on(board)) : model;
  if (placed.needs) return { model, scopes: [] };
  return { model, placed, scopes: await step(placed.scopes()) };
}

export async function findRules(
  data: Dataset,
  options: LearnOptions & { locale: Locale },
  run: Run,
): Promise<Findings> {
  const { signal, onProgress, step } = run;
  const result = await step(learn(data, { ...options, signal, onProgress }));
  const { shape, domain, given } = { ...data, ...shownExample(data) };
  const board = result.model.needs && { shape, domain, given };
  return placeFindings({ ...result, board }, options.locale, run);
}

export function saveFindings({ model, placed, scopes, possible, ...result }: Findings) {
  return { ...result, model: model.toJSON() };
}

export async function loadFindings(saved: SavedFindings, locale: Locale, run: Run) {
  const model = await run.step(loadModel(saved.model, { locale }));
  return placeFindings({ ...saved, model }, locale, run);
}

async function placeFindings(
  result: LearnResult & { board?: Board },
  locale: Locale,
  run: Run,
): Promise<Findings> {
  const { model, maybe, board } = result;
  const findings = { ...result, ...(await place(model, board, run)) };
  if (maybe.length === 0) return findings;
  const others = { ...model.toJSON(), needs: board && kindsOf(board), rules: maybe };
  const possible = await place(await run.step(loadModel(others, { locale })), board, run);
  return { ...findings, possible };
}

export function kindsOf({ given = {} }: Board): SavedModel["needs"] {
  const kindOf = (each: Given) => (typeof each === "object" ? Object.keys(each)[0] : "board");
  const kinds = Object.entries(given).map(([name, each]) => [name, kindOf(each)]);
  return Object.fromEntries(kinds) as SavedModel["needs"];
}
