// Modules that scripts/lib/bundle.mjs resolves, each entry in its own way.

declare module "ruleseer:platform" {
  export const platform: import("./platform.js").Platform;
}

declare module "ruleseer:inlined" {
  /** The WebAssembly, gzipped and then in base 64: raw bytes in base 64 would gzip far worse. */
  export const packedWasm: string;
  export const workerSource: string;
}
