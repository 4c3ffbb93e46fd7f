// What a visitor's file holds.

import {
  limits,
  loadModel,
  readExamples,
  ReadError,
  type Locale,
  type Model,
  type ReadChoice,
  type ReadDataset,
  type ReadOptions,
} from "../../index.js";
import type { Puzzle } from "./puzzle.js";

export type Content =
  | { data: ReadDataset }
  | { model: Model }
  /** The reader needs a choice before it can go on. */
  | { question: { message: string; choices: readonly ReadChoice[] } };

/** The `format` of a file that Ruleseer wrote. */
export async function formatOf(source: Blob): Promise<unknown> {
  try {
    if (source.size > limits.fileBytes || !/^\s*\{/.test(await source.slice(0, 64).text()))
      return undefined;
    return (JSON.parse(await source.text()) as { format?: unknown }).format;
  } catch {
    // The reader will say what is wrong with it.
    return undefined;
  }
}

export async function readContent(
  source: Blob,
  options: ReadOptions,
  call: { locale: Locale; signal: AbortSignal },
): Promise<Content> {
  if ((await formatOf(source)) === "ruleseer-model") {
    return { model: await loadModel(JSON.parse(await source.text()), call) };
  }
  try {
    return { data: await readExamples(source, { ...options, ...call }) };
  } catch (error) {
    if (!(error instanceof ReadError) || error.choices.length === 0) throw error;
    return { question: { message: error.reason, choices: error.choices } };
  }
}

/** The board that a model is about. Values that were only seen count as its domain. */
export function boardOfModel({ shape, axes, domain, seen, variables, given }: Model): Puzzle {
  const own = variables?.map(({ name, domain, seen }, cell) => ({
    name: name ?? `x${cell + 1}`,
    domain: domain ?? seen,
  }));
  const [labels] = Object.values(given ?? {}).flatMap((each) =>
    typeof each === "object" && "regions" in each ? [each.regions] : [],
  );
  const distinct = [...new Set(labels)];
  const regions = labels?.map((label) => distinct.indexOf(label));
  return { shape, axes, domain: domain ?? seen, variables: own, regions };
}

/** The same for examples that nothing has been learned from. */
export function boardOfData({ shape, axes, domain, variables, examples }: ReadDataset): Puzzle {
  const seen = () =>
    [...new Set(examples.flatMap(({ values }) => values.filter((value) => value !== null)))].sort(
      (a, b) => String(a).localeCompare(String(b), "en", { numeric: true }),
    );
  return {
    shape: shape ?? [examples[0]?.values.length ?? 0],
    axes,
    domain: domain ?? seen(),
    variables,
  };
}
