// Compiles the core to WebAssembly.
import { createHash } from "node:crypto";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { join } from "node:path";
import { cache } from "./install.mjs";
import { jobs, run } from "./process.mjs";
import { emscriptenEnvironment } from "./tools.mjs";

const INPUTS = [
  "src",
  "wasm",
  "cmake",
  "CMakeLists.txt",
  "CMakePresets.json",
  "scripts/lib/tools.mjs",
];
const KEPT_BUILDS = 20;

function hashFiles(hash, path) {
  if (statSync(path).isFile()) return hash.update(`${path}\0`).update(readFileSync(path));
  for (const name of readdirSync(path).sort()) hashFiles(hash, join(path, name));
}

function fingerprint() {
  const hash = createHash("sha256");
  for (const input of INPUTS) hashFiles(hash, input);
  return hash.digest("hex").slice(0, 20);
}

function prune(folder) {
  const builds = readdirSync(folder).map((name) => join(folder, name));
  builds.sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
  for (const build of builds.slice(KEPT_BUILDS)) rmSync(build, { recursive: true, force: true });
}

/**
 * Resolves to a folder that holds core.mjs and core.wasm. It lies in the user's cache, named by
 * its sources, because installing from a git URL builds twice, in a clone that is thrown away.
 */
export async function buildWasm({ dev }) {
  const preset = dev ? "wasm-dev" : "wasm";
  const build = join("build", preset);
  const builds = join(cache, "wasm");
  const folder = join(builds, `${preset}-${fingerprint()}`);
  if (existsSync(folder)) return folder;

  const env = await emscriptenEnvironment();
  await run("emcmake", ["cmake", "--preset", preset], { env });
  await run("cmake", ["--build", build, "--target", "core", "--parallel", `${jobs}`], { env });

  mkdirSync(builds, { recursive: true });
  const staging = mkdtempSync(join(builds, "staging-"));
  for (const file of ["core.mjs", "core.wasm"])
    copyFileSync(join(build, file), join(staging, file));
  if (!existsSync(folder)) renameSync(staging, folder);
  prune(builds);
  return folder;
}
