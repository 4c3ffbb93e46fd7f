// For sites whose policy forbids blob workers: both files lie beside this one, on the same origin.
import { compileOnPage } from "./compile.js";
import type { Platform } from "./platform.js";
import { webThread } from "./web-thread.js";

const BLOCKED =
  "worker.js is missing, on another origin, or blocked by the content security policy";

// Bundlers find the two files by these exact forms of `new URL` and `new Worker`.
export const platform: Platform = {
  async compile() {
    const url = new URL("./ruleseer.wasm", import.meta.url);
    const response = await fetch(url).catch(() => {
      throw new Error(
        `${url.href} is out of reach, or the content security policy lacks "connect-src"`,
      );
    });
    if (!response.ok) throw new Error(`${response.url} answered with status ${response.status}`);
    // Not compileStreaming, which fails on the many servers that send the wrong media type.
    return compileOnPage(await response.arrayBuffer());
  },
  spawn: (listener) =>
    webThread(new Worker(new URL("./worker.js", import.meta.url)), listener, BLOCKED),
};
