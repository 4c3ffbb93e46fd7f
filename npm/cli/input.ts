import { readFile, stat } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { getSystemErrorMap } from "node:util";
import { limits, loadModel, ReadError, RuleseerError, type Model, type Reading } from "../index.js";
import type { SharedFlags } from "./arguments.js";
import { inform, warn } from "./terminal.js";

export const standardStream = "-";

/** A system error in plain words, such as "no such file or directory". */
export function causeOf(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}

export const titleOf = (path: string) => (path === standardStream ? "standard input" : path);

/** Hands a file's bytes to `parse`, and adds its name to any error. */
async function withFile<T>(path: string, parse: (bytes: Uint8Array) => Promise<T>): Promise<T> {
  try {
    return await parse(await readBytes(path));
  } catch (error) {
    if (error instanceof ReadError)
      throw new ReadError(error.code, `${titleOf(path)}: ${error.reason}`, error);
    const code = error instanceof RuleseerError ? error.code : "unreadable-file";
    throw new RuleseerError(code, `${titleOf(path)}: ${causeOf(error)}`);
  }
}

async function readBytes(path: string): Promise<Uint8Array> {
  if (path === standardStream) return buffer(process.stdin);
  if ((await stat(path)).size > limits.fileBytes) {
    throw new RuleseerError(
      "limit-exceeded",
      `The file is over the limit of ${limits.fileBytes / 2 ** 20} MiB.`,
    );
  }
  return readFile(path);
}

/** Reads examples or rows, and tells the user how. */
export async function readData<T extends { reading: Reading }>(
  path: string,
  flags: SharedFlags,
  read: (bytes: Uint8Array) => Promise<T>,
): Promise<T> {
  const data = await withFile(path, read);
  inform(flags, `${titleOf(path)}: ${data.reading.notes.join(" ")}`);
  return data;
}

/** Verdicts and solutions are no surer than the rules. */
export function warnIfUnsure({ needsMoreExamples }: Model): void {
  if (needsMoreExamples)
    warn("The model is not sure: it needs more examples, and other rules may fit as well.");
}

export function readModel(path: string, { locale }: SharedFlags): Promise<Model> {
  return withFile(path, (bytes) => {
    let saved: unknown;
    try {
      saved = JSON.parse(new TextDecoder().decode(bytes));
    } catch (error) {
      throw new RuleseerError(
        "invalid-model",
        `A model is the JSON that "learn -o" saves. ${causeOf(error)}`,
      );
    }
    return loadModel(saved, { locale });
  });
}
