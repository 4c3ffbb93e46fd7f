// One request to the core, from the caller's arguments to a result or a coded error.
import { platform } from "ruleseer:platform";
import { abortError, RuleseerError, type ErrorCode } from "../errors.js";
import { limits } from "../limits.js";
import type { CallOptions, Progress, Schema } from "../types.js";
import type { Reply } from "../worker/protocol.js";
import { onAbort } from "./abort.js";
import { boardOf, describe, invalid, type Batch } from "./pack.js";
import { Pool, type Task } from "./pool.js";

export interface Request {
  op: string;
  [field: string]: unknown;
}

/** A caller's options. Those not named here go to the core, which refuses any it does not know. */
export type Options = CallOptions & { onProgress?: (progress: Progress) => void };

type Answer = { result: unknown } | { error: { code: ErrorCode; message: string } };

const LONG_OPERATIONS = ["learn", "count"];

const pool = new Pool(platform);

/** The fields of a dataset or a description that the core takes as its schema. */
export function schemaOf(source: Schema, place: string): Schema {
  return { ...boardOf(source, place), variables: source.variables, axes: source.axes };
}

function checkOptions(options: Options): void {
  const refuse = (place: string, expected: string, found: unknown) =>
    new RuleseerError("invalid-option", invalid(place, expected, found).message);
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw refuse("options", "an object", options);
  }
  const { signal, onProgress } = options;
  if (signal != null && typeof signal.addEventListener !== "function") {
    throw refuse("options.signal", "an AbortSignal", signal);
  }
  if (onProgress != null && typeof onProgress !== "function") {
    throw refuse("options.onProgress", "a function", onProgress);
  }
}

/** JSON would drop a function and write NaN as null; as text, the core can name the mistake. */
function visible([name, value]: [string, unknown]): [string, unknown] {
  const lost = typeof value === "function" || (typeof value === "number" && !isFinite(value));
  return [name, lost ? describe(value) : value];
}

function serialise(request: Request): string {
  try {
    return JSON.stringify(request);
  } catch (cause) {
    throw cause instanceof RangeError
      ? new RuleseerError(
          "limit-exceeded",
          `The input is too large, or nests more than ${limits.depth} deep.`,
        )
      : new RuleseerError("invalid-input", `The input is not plain data: ${String(cause)}`, {
          cause,
        });
  }
}

function submit(job: Task["job"], long: boolean, { signal, onProgress }: Options): Promise<Reply> {
  if (signal?.aborted) return Promise.reject(abortError(signal));
  let stopped = false;
  let unsubscribe: (() => void) | undefined;
  return new Promise<Reply>((resolve, reject) => {
    const stop = (error: Error) => {
      stopped = true;
      reject(error);
      pool.cancel(task);
    };
    const report = (json: string) => {
      try {
        if (!stopped) onProgress?.(JSON.parse(json) as Progress);
      } catch (error) {
        stop(error as Error);
      }
    };
    const task: Task = { job, long, onProgress: report, resolve, reject };
    if (signal) unsubscribe = onAbort(signal, () => stop(abortError(signal)));
    pool.submit(task);
  }).finally(() => unsubscribe?.());
}

/** Sends a request, and resolves with its result and its bytes. */
export async function exchange(
  request: Request,
  options: Options = {},
  batch?: Batch,
): Promise<{ result: unknown; bytes: Uint8Array }> {
  checkOptions(options);
  const { signal, onProgress, locale = request.locale, ...rest } = options;
  const forCore = Object.entries(rest).filter(([, value]) => value !== undefined);
  const job = {
    request: serialise({
      ...request,
      locale,
      options: forCore.length > 0 ? Object.fromEntries(forCore.map(visible)) : undefined,
      rows: batch?.rows,
    }),
    cells: batch?.cells ?? new Int16Array(),
    labels: batch?.labels ?? new Uint8Array(),
    wantsProgress: onProgress != null,
  };
  const long = LONG_OPERATIONS.includes(request.op);
  const { json, bytes } = await submit(job, long, { signal, onProgress });
  const answer = JSON.parse(json) as Answer;
  if ("error" in answer) throw new RuleseerError(answer.error.code, answer.error.message);
  return { result: answer.result, bytes };
}

/** Sends a request, and resolves with its result. */
export async function call<Result>(
  request: Request,
  options?: Options,
  batch?: Batch,
): Promise<Result> {
  return (await exchange(request, options, batch)).result as Result;
}
