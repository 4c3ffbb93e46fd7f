// Modules that scripts/lib/bundle.mjs resolves, each entry in its own way.

declare module "ruleseer:platform" {
  export const platform: import("./platform.js").Platform;
}

declare module "ruleseer:inlined" {
  /** The WebAssembly in base 64: compressed by xz for browsers, and by gzip for Node. */
  export const packedWasm: string;
  export const workerSource: string;
}
