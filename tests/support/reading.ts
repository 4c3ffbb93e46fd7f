import { readExamples, type ReadError, type ReadInput, type ReadOptions } from "ruleseer";

export async function valuesOf(input: ReadInput, options?: ReadOptions) {
  return (await readExamples(input, options)).examples.map(({ values }) => values);
}

export async function labelsOf(input: ReadInput, options?: ReadOptions) {
  return (await readExamples(input, options)).examples.map(({ valid }) => valid);
}

/** The error that reading must end in. */
export function failure(input: ReadInput, options?: ReadOptions): Promise<ReadError> {
  return readExamples(input, options).then(
    (data) => Promise.reject(new Error(`The file was read as ${JSON.stringify(data)}`)),
    (error: ReadError) => error,
  );
}
