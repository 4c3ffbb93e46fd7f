// The messages between the page and a worker. A worker has at most one job at a time.

export interface Job {
  /** JSON for the core; see src/api/api.hpp. */
  request: string;
  cells: Int16Array<ArrayBuffer>;
  labels: Uint8Array<ArrayBuffer>;
  wantsProgress: boolean;
}

export interface Reply {
  json: string;
  bytes: Uint8Array<ArrayBuffer>;
}

export type ToWorker = { type: "start"; module: WebAssembly.Module } | { type: "job"; job: Job };

export type FromWorker =
  | { type: "ready" }
  | { type: "progress"; json: string }
  | { type: "reply"; reply: Reply; heapBytes: number }
  /** The worker is of no more use. */
  | { type: "failure"; reason: string; code?: "out-of-memory" };
