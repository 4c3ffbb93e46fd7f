// clang-format and clang-tidy. Files found clean are remembered by content, headers included.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { cache } from "./install.mjs";
import { configureNative } from "./native.mjs";
import { jobs, succeeds } from "./process.mjs";
import { emscriptenEnvironment, nativeTools } from "./tools.mjs";

const INCLUDE_FOLDERS = ["src", "tests/core"];
const MINISAT = "build/sanitize/minisat";
const FLAGS = [
  ...["-xc++", "-std=c++20", "-Wall", "-Wextra", "-Wno-missing-field-initializers"],
  ...["-Wno-pragma-once-outside-header", "-Wno-unused-const-variable", `-isystem${MINISAT}`],
  ...INCLUDE_FOLDERS.map((folder) => `-I${folder}`),
];

/** The file and every file of the project that it includes, directly or not. */
function withIncludes(file, found = new Set()) {
  if (found.has(file)) return found;
  found.add(file);
  for (const [, name] of readFileSync(file, "utf8").matchAll(/^#include "(.+)"/gm)) {
    const paths = [dirname(file), ...INCLUDE_FOLDERS].map((folder) => join(folder, name));
    const path = paths.find(existsSync);
    if (path) withIncludes(path, found);
  }
  return found;
}

function cleanMarker(tidy, file) {
  const hash = createHash("sha256").update([tidy, ...FLAGS].join());
  for (const input of [".clang-tidy", ...withIncludes(file)]) {
    hash.update(input).update(readFileSync(input));
  }
  return join(cache, "clang-tidy-clean", hash.digest("hex"));
}

/** The headers of GoogleTest and nlohmann_json, from where CMake takes them. */
const nativeFlags = ({ CMAKE_PREFIX_PATH }) =>
  CMAKE_PREFIX_PATH?.split(delimiter).map((prefix) => `-isystem${join(prefix, "include")}`) ?? [];

async function emscriptenFlags() {
  const env = await emscriptenEnvironment();
  const flags = execFileSync("em++", ["--cflags", "-fwasm-exceptions"], { env, encoding: "utf8" });
  return flags
    .replace(/-mllvm \S+/g, "")
    .split(/\s+/)
    .filter(Boolean);
}

async function tidyFile({ tidy, env }, file) {
  const marker = cleanMarker(tidy, file);
  if (existsSync(marker)) return true;
  const flags = [
    ...FLAGS,
    ...(file.startsWith("wasm/") ? await emscriptenFlags() : nativeFlags(env)),
  ];
  if (!(await succeeds(tidy, ["--quiet", file, "--", ...flags]))) return false;
  mkdirSync(dirname(marker), { recursive: true });
  writeFileSync(marker, "");
  return true;
}

/** Resolves to whether the files are clean. */
export async function lintCpp(files, { fix }) {
  if (files.length === 0) return true;
  const tools = await nativeTools();
  let clean = await succeeds(tools.format, [
    ...(fix ? ["-i"] : ["--dry-run", "-Werror"]),
    ...files,
  ]);

  if (!existsSync(MINISAT)) await configureNative("sanitize");
  // A header is checked on its own only when none of the sources includes it.
  const sources = files.filter((file) => file.endsWith(".cpp"));
  const covered = new Set(sources.flatMap((file) => [...withIncludes(file)]));
  const queue = [...sources, ...files.filter((file) => !covered.has(file))];
  const work = async () => {
    while (queue.length > 0) if (!(await tidyFile(tools, queue.shift()))) clean = false;
  };
  await Promise.all(Array.from({ length: jobs }, work));
  return clean;
}
