// The two C++ toolchains: pinned ones from conda-forge, or without micromamba the machine's own.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import {
  cache,
  condaEnvironment,
  debianAdvice,
  micromamba,
  tryDebianPackages,
} from "./install.mjs";
import { fail, which } from "./process.mjs";

const MICROMAMBA_ADVICE =
  'This line installs micromamba:\n  "${SHELL}" <(curl -L micro.mamba.pm/install.sh)';

const program = (name) => () => which(name);
const header = (name) => () =>
  ["/usr", "/usr/local", "/opt/homebrew"].some((usr) => existsSync(join(usr, "include", name)));

// Debian's packages, each with the test for whether the machine has it already.
const BUILD_PACKAGES = {
  cmake: program("cmake"),
  "ninja-build": program("ninja"),
  "nlohmann-json3-dev": header("nlohmann"),
};
const NATIVE_PACKAGES = {
  ...BUILD_PACKAGES,
  "clang-22": program("clang++-22"),
  "clang-format-22": program("clang-format-22"),
  "clang-tidy-22": program("clang-tidy-22"),
  "libclang-rt-22-dev": () => existsSync("/usr/share/doc/libclang-rt-22-dev"),
  "libgtest-dev": header("gtest"),
};

async function requirePackages(packages) {
  const missing = () => Object.keys(packages).filter((name) => !packages[name]());
  await tryDebianPackages(missing());
  if (missing().length === 0) return;
  fail(`${debianAdvice(missing())}\nWith micromamba none of it is needed. ${MICROMAMBA_ADVICE}`);
}

const withPath = (...folders) => ({
  ...process.env,
  PATH: [...folders, process.env.PATH].join(delimiter),
});

const buildTools = () =>
  condaEnvironment("build-tools-1", ["cmake=3.31", "ninja=1.13", "nlohmann_json=3.11"]);

/**
 * `env` is the environment in which `cmake` makes the native build, and `format` and `tidy` are the
 * linters. Other major versions of Clang format differently.
 */
export async function nativeTools() {
  if (!micromamba) {
    await requirePackages(NATIVE_PACKAGES);
    const env = { CXX: "clang++-22", ...process.env };
    return { env, format: "clang-format-22", tidy: "clang-tidy-22" };
  }
  const llvm = ["clangxx", "clang-tools", "compiler-rt", "lld"].map((name) => `${name}=22.1.0`);
  const prefixes = [
    await condaEnvironment("native-1", [...llvm, "gtest=1.17"]),
    await buildTools(),
  ];
  const bins = prefixes.map((prefix) => join(prefix, "bin"));
  return {
    env: {
      ...withPath(...bins),
      CXX: join(bins[0], "clang++"),
      CMAKE_PREFIX_PATH: prefixes.join(delimiter),
    },
    format: join(bins[0], "clang-format"),
    tidy: join(bins[0], "clang-tidy"),
  };
}

async function pinnedEmscripten() {
  const emscripten = await condaEnvironment("emscripten-4.0.9", ["emscripten=4.0.9"]);
  // The binaryen that this Emscripten package depends on is too old to link optimised builds.
  const binaryen = await condaEnvironment("binaryen-121", ["binaryen=121"]);
  const tools = await buildTools();
  return {
    ...withPath(join(emscripten, "bin"), join(tools, "bin")),
    CMAKE_PREFIX_PATH: tools,
    EM_BINARYEN_ROOT: binaryen,
    EM_CACHE: join(cache, "emscripten-4.0.9-cache"),
  };
}

async function findEmscripten() {
  if (micromamba) return pinnedEmscripten();
  const sdk = process.env.EMSDK;
  if (!sdk && !which("emcmake")) {
    fail(
      `Building needs micromamba or an activated Emscripten SDK (4.0 or later). ${MICROMAMBA_ADVICE}`,
    );
  }
  await requirePackages(BUILD_PACKAGES);
  return sdk ? withPath(join(sdk, "upstream/emscripten")) : process.env;
}

let environment;

/**
 * The environment variables under which `emcmake`, `cmake` and `ninja` build the WebAssembly.
 * Concurrent callers share one installation.
 */
export const emscriptenEnvironment = () => (environment ??= findEmscripten());
