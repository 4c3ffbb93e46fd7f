// Any number of calls can share a signal, but Node warns of a leak at its eleventh listener. So a
// signal gets one listener, which serves them all.

const subscribers = new WeakMap<AbortSignal, Set<() => void>>();

function notify(this: AbortSignal): void {
  for (const callback of subscribers.get(this) ?? []) callback();
}

/** Calls back when the signal aborts. Returns the function that cancels this. */
export function onAbort(signal: AbortSignal, callback: () => void): () => void {
  const callbacks = subscribers.get(signal) ?? new Set();
  subscribers.set(signal, callbacks);
  if (callbacks.size === 0) signal.addEventListener("abort", notify);
  callbacks.add(callback);
  return () => {
    callbacks.delete(callback);
    if (callbacks.size === 0) signal.removeEventListener("abort", notify);
  };
}
