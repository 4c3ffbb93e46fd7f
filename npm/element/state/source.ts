// What a visitor's file holds.

import {
  limits,
  loadModel,
  readExamples,
  readSheets,
  type Board,
  type Locale,
  type Model,
  type ReadDataset,
  type ReadOptions,
  type SavedModel,
} from "../../index.js";
import { WorkError } from "./errors.js";
import { checksum } from "./fingerprint.js";
import type { Puzzle } from "./puzzle.js";

export type Content = { data: ReadDataset; model?: never } | { model: Model; data?: never };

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
  return { data: await readExamples(source, { ...options, ...call }) };
}

/** The same file again has the same id, and so goes on from where the visitor left it. */
export async function bytesOf(source: File | string) {
  const bytes = await new Blob([source]).arrayBuffer();
  const name = typeof source === "string" ? undefined : source.name;
  return { id: `${checksum(new Uint8Array(bytes))}:${name ?? ""}`, name, bytes };
}

/** Several files as one, whose blocks are their sheets. */
export async function stackFiles(files: File[], name: string, locale: Locale): Promise<File> {
  const quoted = (cell: string) =>
    /[",\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
  const inOrder = files.toSorted((a, b) => a.name.localeCompare(b.name, locale, { numeric: true }));
  const sheets = await Promise.all(inOrder.map((file) => readSheets(file, { locale })));
  const unstacked = inOrder.find((_, index) => sheets[index]?.length === 0);
  if (unstacked) throw new WorkError("no-sheet", unstacked.name);
  const blocks = sheets
    .flat()
    .filter(({ hidden }) => !hidden)
    .map(({ cells }) =>
      cells
        .map((row) => row.map(quoted).join())
        .join("\n")
        .trimEnd(),
    );
  return new File([blocks.join("\n\n")], name);
}

/** Words that head every row or column, such as names and weekdays. Single letters are clues. */
function labelsOf(given: Board["given"], kind: "rows" | "columns"): string[] | undefined {
  const lists = Object.values(given ?? {}).map((each) => (each as Record<string, unknown[]>)[kind]);
  const isWord = (clue: unknown) => typeof clue === "string" && clue.length > 1;
  return lists.find((list): list is string[] => list?.every(isWord) ?? false);
}

/** The board that a model is about. Values that were only seen count as its domain. */
export function boardOfModel({
  shape,
  axes,
  domain,
  seen,
  variables,
  given,
}: Omit<SavedModel, "format" | "version" | "rules">): Puzzle {
  const own = variables?.map(({ name, domain, seen }, cell) => ({
    name: name ?? `x${cell + 1}`,
    domain: domain ?? seen,
  }));
  const [labels] = Object.values(given ?? {}).flatMap((each) =>
    typeof each === "object" && "regions" in each ? [each.regions] : [],
  );
  const distinct = [...new Set(labels)];
  const regions = labels?.map((label) => distinct.indexOf(label));
  const [rowLabels, columnLabels] = [labelsOf(given, "rows"), labelsOf(given, "columns")];
  return { shape, axes, domain: domain ?? seen, variables: own, regions, rowLabels, columnLabels };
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
