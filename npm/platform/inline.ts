// The default in browsers: nothing to fetch, so it works under any bundler and from any origin.
import { gzippedWasm, workerSource } from "ruleseer:inlined";
import { compileOnPage } from "./compile.js";
import type { Platform } from "./platform.js";
import { webThread } from "./web-thread.js";

const BLOCKED =
  'the worker was blocked. If the content security policy forbids "worker-src blob:", ' +
  'import "ruleseer/separate" instead';

let workerUrl: string | undefined;

function decodeBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

export const platform: Platform = {
  async compile() {
    const gzipped = new Response(decodeBase64(gzippedWasm)).body!;
    const wasm = new Response(gzipped.pipeThrough(new DecompressionStream("gzip")));
    return compileOnPage(await wasm.arrayBuffer());
  },
  spawn(listener) {
    workerUrl ??= URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
    return webThread(new Worker(workerUrl, { name: "ruleseer" }), listener, BLOCKED);
  },
};
