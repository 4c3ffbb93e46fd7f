import type {
  JoinedDataset,
  JoinOptions,
  Sheet,
  ReadDataset,
  ReadInput,
  ReadOptions,
  ReadRows,
  ReadRowsOptions,
} from "./types.js";

export { ReadError } from "./error.js";

/**
 * Reads labelled examples from CSV, TSV, xlsx, JSON, blocks of grids or one-line puzzle strings.
 * Where a wrong guess would change the result, it rejects with a `ReadError` that lists choices.
 */
export async function readExamples(
  input: ReadInput,
  options: ReadOptions = {},
): Promise<ReadDataset> {
  return (await import("./read.js")).readExamples(input, options);
}

/** Reads rows to check or to complete, from the same kinds of file. Labels are optional. */
export async function readRows(input: ReadInput, options: ReadRowsOptions = {}): Promise<ReadRows> {
  return (await import("./read.js")).readRows(input, options);
}

/** The cells of a file, to which `reading.blocks` refers. JSON has none. */
export async function readSheets(input: ReadInput, options: ReadOptions = {}): Promise<Sheet[]> {
  return (await import("./read.js")).readSheets(input, options);
}

/** Makes one data set of several files, with one spelling of each name. */
export async function joinExamples(
  files: readonly ReadDataset[],
  options: JoinOptions = {},
): Promise<JoinedDataset> {
  return (await import("./read.js")).joinExamples(files, options);
}
