// Finds or installs every tool that is not an npm package. Pinned ones go to the user's cache.
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fail, run, which } from "./process.mjs";

export const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "ruleseer");

const micromamba = process.env.MAMBA_EXE ?? which("micromamba");

async function condaEnvironment(name, packages) {
  const prefix = join(cache, name);
  const marker = join(prefix, ".complete");
  if (!existsSync(marker)) {
    console.error(`Installing ${packages.join(", ")} in ${prefix}`);
    rmSync(prefix, { recursive: true, force: true });
    mkdirSync(cache, { recursive: true });
    const channel = ["--override-channels", "--channel", "conda-forge"];
    await run(micromamba, ["create", "--quiet", "--yes", "-p", prefix, ...channel, ...packages]);
    writeFileSync(marker, "");
  }
  return prefix;
}

/**
 * @param {"chromium" | "firefox"} browser
 * @returns {string | undefined}
 */
export const browserPath = (browser) =>
  browser === "chromium"
    ? (process.env.CHROMIUM ?? which("chromium", "chromium-browser", "google-chrome"))
    : (process.env.FIREFOX ?? which("firefox-esr", "firefox"));

const program = (name) => () => which(name);
const header = (name) => () =>
  ["/usr", "/usr/local", "/opt/homebrew"].some((usr) => existsSync(join(usr, "include", name)));

/** Debian's packages, each with the test for whether the machine has it already. */
const SYSTEM_PACKAGES = {
  "g++": program("c++"),
  cmake: program("cmake"),
  "ninja-build": program("ninja"),
  "libgtest-dev": header("gtest"),
  "nlohmann-json3-dev": header("nlohmann"),
  "clang-format-22": program("clang-format-22"),
  "clang-tidy-22": program("clang-tidy-22"),
  "clang-22": program("clang++-22"),
  "libclang-rt-22-dev": () => existsSync("/usr/share/doc/libclang-rt-22-dev"),
  chromium: () => browserPath("chromium"),
  "firefox-esr": () => browserPath("firefox"),
  minizinc: program("minizinc"),
};

/** Installs the missing ones when run as root on Debian, and otherwise says how. */
export async function systemPackages(...names) {
  const missing = names.filter((name) => !SYSTEM_PACKAGES[name]());
  if (missing.length === 0) return;
  if (process.getuid?.() !== 0 || !which("apt-get")) {
    fail(
      "Some tools are missing. On Debian this line installs them:\n" +
        `  sudo apt-get update && sudo apt-get install ${missing.join(" ")}`,
    );
  }
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  await run("apt-get", ["update", "-qq"], { env });
  await run("apt-get", ["install", "-qq", "--no-install-recommends", ...missing], { env });
}

export const nativeTools = () =>
  systemPackages("g++", "cmake", "ninja-build", "libgtest-dev", "nlohmann-json3-dev");

/** The paths of clang-format and clang-tidy. Other major versions format differently. */
export async function clangTools() {
  if (!micromamba) {
    await systemPackages("clang-format-22", "clang-tidy-22");
    return { format: "clang-format-22", tidy: "clang-tidy-22" };
  }
  const packages = ["clang-tools=22.1.0", "clang=22.1.0"];
  const bin = join(await condaEnvironment("clang-tools-22.1.0", packages), "bin");
  return { format: join(bin, "clang-format"), tidy: join(bin, "clang-tidy") };
}

const withPath = (...folders) => ({
  ...process.env,
  PATH: [...folders, process.env.PATH].join(delimiter),
});

async function pinnedEmscripten() {
  const emscripten = await condaEnvironment("emscripten-4.0.9", ["emscripten=4.0.9"]);
  // The binaryen that this Emscripten package depends on is too old to link optimised builds.
  const binaryen = await condaEnvironment("binaryen-121", ["binaryen=121"]);
  const packages = ["cmake=3.31", "ninja=1.13", "nlohmann_json=3.11"];
  const buildTools = await condaEnvironment("build-tools-1", packages);
  return {
    ...withPath(join(emscripten, "bin"), join(buildTools, "bin")),
    CMAKE_PREFIX_PATH: buildTools,
    EM_BINARYEN_ROOT: binaryen,
    EM_CACHE: join(cache, "emscripten-4.0.9-cache"),
  };
}

async function findEmscripten() {
  if (micromamba) return pinnedEmscripten();
  const sdk = process.env.EMSDK;
  if (!sdk && !which("emcmake")) {
    fail(
      "Building needs micromamba or an activated Emscripten SDK (4.0 or later). " +
        'This line installs micromamba:\n  "${SHELL}" <(curl -L micro.mamba.pm/install.sh)',
    );
  }
  await systemPackages("cmake", "ninja-build", "nlohmann-json3-dev");
  return sdk ? withPath(join(sdk, "upstream/emscripten")) : process.env;
}

let environment;

/**
 * The environment variables under which `emcmake`, `cmake` and `ninja` build the WebAssembly.
 * Concurrent callers share one installation.
 */
export const emscriptenEnvironment = () => (environment ??= findEmscripten());
