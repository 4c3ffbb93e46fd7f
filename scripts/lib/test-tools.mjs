// The programs that the package is tested in, and the tests that need each.
import { join } from "node:path";
import { condaEnvironment, debianAdvice, micromamba, tryDebianPackages } from "./install.mjs";
import { fail, which } from "./process.mjs";

export const chromiumPath = () =>
  process.env.CHROMIUM ?? which("chromium", "chromium-browser", "google-chrome");

/** How to start Firefox, if there is one. */
export async function findFirefox() {
  if (process.env.FIREFOX || !micromamba) {
    const executablePath = process.env.FIREFOX ?? which("firefox-esr", "firefox");
    return executablePath && { executablePath };
  }
  // The package expects the libraries of a Linux desktop, and does not depend on them.
  const desktop = ["gtk3=3.24", "alsa-lib=1.2"].filter(() => process.platform === "linux");
  const prefix = await condaEnvironment("firefox-157", ["firefox=157", ...desktop]);
  const env = { ...process.env, LD_LIBRARY_PATH: join(prefix, "lib") };
  return { executablePath: join(prefix, "bin/firefox"), env };
}

const TOOLS = [
  {
    name: "Chromium",
    find: chromiumPath,
    debian: ["chromium"],
    tests: ["tests/browser/**", "tests/packaging/{browser,chromium}.test.ts"],
  },
  {
    name: "Firefox",
    find: findFirefox,
    debian: ["firefox-esr"],
    tests: ["tests/packaging/firefox.test.ts"],
  },
  {
    name: "WebKit",
    find: () => which("WebKitWebDriver") && which("Xvfb"),
    debian: ["webkit2gtk-driver", "xvfb"],
    tests: ["tests/packaging/webkit.test.ts"],
  },
  {
    name: "MiniZinc",
    find: () => which("minizinc"),
    debian: ["minizinc"],
    tests: ["tests/package/export.test.ts"],
  },
  {
    name: "Python",
    find: () => which("python3"),
    debian: ["python3"],
    tests: ["tests/package/export-cpmpy.test.ts"],
  },
];

async function missingTools() {
  const found = await Promise.all(TOOLS.map(({ find }) => find()));
  return TOOLS.filter((_, index) => !found[index]);
}

const packagesOf = (tools) => tools.flatMap(({ debian }) => debian);

/** Installs what it can. Resolves to the tests that cannot run, and a notice that says why. */
export async function installTestTools() {
  await tryDebianPackages(packagesOf(await missingTools()));
  const missing = await missingTools();
  if (missing.length === 0) return { skipped: [] };
  const lines = missing.map(({ name, tests }) => `  ${tests.join(", ")}: there is no ${name}.`);
  const notice = ["These tests were not run:", ...lines, debianAdvice(packagesOf(missing))];
  if (process.env.CI === "true") fail([...notice, "Under CI=true that is a failure."].join("\n"));
  return { skipped: missing.flatMap(({ tests }) => tests), notice: notice.join("\n") };
}
