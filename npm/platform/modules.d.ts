// Modules that scripts/lib/bundle.mjs resolves, each entry in its own way.

declare module "ruleseer:platform" {
  export const platform: import("./platform.js").Platform;
}

declare module "ruleseer:inlined" {
  /** In base 64. */
  export const gzippedWasm: string;
  export const workerSource: string;
}
