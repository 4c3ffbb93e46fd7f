// Node. Everything is inlined here too, so the package survives being bundled into a server.
import { Worker } from "node:worker_threads";
import { gunzipSync } from "node:zlib";
import { gzippedWasm, workerSource } from "ruleseer:inlined";
import type { Platform } from "./platform.js";

export const platform: Platform = {
  compile: () => WebAssembly.compile(gunzipSync(Buffer.from(gzippedWasm, "base64"))),
  spawn(listener) {
    // The host's flags, such as --input-type and --import, are not meant for this script.
    const worker = new Worker(workerSource, { eval: true, execArgv: [], env: {} });
    worker.on("message", listener);
    worker.on("error", (error) => listener({ type: "failure", reason: String(error) }));
    worker.on("exit", (code) => listener({ type: "failure", reason: `exit code ${code}` }));
    return {
      post: (message, transfer) => worker.postMessage(message, transfer),
      keepAlive: (needed) => (needed ? worker.ref() : worker.unref()),
      terminate: () => void worker.terminate(),
    };
  },
};
