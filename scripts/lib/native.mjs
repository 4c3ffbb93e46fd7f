// The native builds, each in build/ under the name of its preset.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { jobs, root, run } from "./process.mjs";
import { nativeTools } from "./tools.mjs";

/** Leaves the standard output to the program that is built. */
async function cmake(...args) {
  const { env } = await nativeTools();
  await run("cmake", args, { env, stdio: ["ignore", process.stderr, "inherit"] });
}

export const configureNative = (preset) => cmake("--preset", preset);

/** Resolves to the build's folder. */
export async function buildNative(preset, target = "all") {
  const folder = join(root, "build", preset);
  if (!existsSync(join(folder, "build.ninja"))) await configureNative(preset);
  await cmake("--build", folder, "--target", target, "--parallel", `${jobs}`);
  return folder;
}
