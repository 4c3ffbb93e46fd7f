/** Reading runs on the caller's thread, so a large file is read in slices with pauses between. */
import { abortError } from "../errors.js";
import type { Context } from "./context.js";

const sliceMs = 15;

/** Lets the page draw and take input if it has waited long enough, and heeds the signal. */
export async function pause(context: Context): Promise<void> {
  if (performance.now() - context.resumedAt > sliceMs) {
    // A timer would be slowed to one a second in a hidden tab.
    const { port1, port2 } = new MessageChannel();
    await new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
    port1.close();
    context.resumedAt = performance.now();
  }
  const { signal } = context.options;
  if (signal?.aborted) throw abortError(signal);
}

export async function mapWithPauses<Item, Result>(
  items: Item[],
  context: Context,
  convert: (item: Item, index: number) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    results.push(convert(item, results.length));
    if (results.length % (items.length > 10_000 ? 128 : 1) === 0) await pause(context);
  }
  return results;
}
