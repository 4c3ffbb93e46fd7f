import type { FromWorker, ToWorker } from "../worker/protocol.js";

export interface Thread {
  post(message: ToWorker, transfer?: ArrayBuffer[]): void;
  /** Says whether the thread keeps a Node process from exiting. */
  keepAlive(needed: boolean): void;
  terminate(): void;
}

/** How one entry of the package gets its WebAssembly and its workers. */
export interface Platform {
  compile(): Promise<WebAssembly.Module>;
  /** A thread that dies reports a `failure` to the listener. */
  spawn(listener: (message: FromWorker) => void): Thread;
}
