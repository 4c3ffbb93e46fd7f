// How the build and the tests behave on a machine that is not as they expect.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { emscriptenEnvironment } from "../../scripts/lib/tools.mjs";
import { output, root, runModule } from "../support/node.js";

const folder = mkdtempSync(join(tmpdir(), "ruleseer-scripts-"));
afterAll(() => rmSync(folder, { recursive: true }));

const installWithoutTools = (CI: string) =>
  runModule(
    `import { installTestTools } from "./scripts/lib/test-tools.mjs";
    console.log(JSON.stringify(await installTestTools()));`,
    { env: { PATH: folder, CI, FIREFOX: "firefox" } },
  );

test("the tests of a missing program are skipped and named, and no others", async () => {
  const { skipped, notice } = JSON.parse(await installWithoutTools(""));
  expect(skipped).toContain("tests/packaging/webkit.test.ts");
  expect(skipped).not.toContain("tests/packaging/firefox.test.ts");
  expect(notice).toContain("tests/packaging/webkit.test.ts: there is no WebKit.");
  expect(notice).toContain("apt-get install chromium webkit2gtk-driver");
});

test("under CI a missing program is a failure", () =>
  expect(installWithoutTools("true")).rejects.toThrow("Under CI=true that is a failure."));

test("a patch that MiniSat no longer matches stops the build", async () => {
  const sources = join(folder, "minisat-2.2.1/minisat");
  for (const part of ["core", "mtl"]) mkdirSync(join(sources, part), { recursive: true });
  for (const file of ["Solver.h", "SolverTypes.h"]) writeFileSync(join(sources, "core", file), "");
  const variables = [`-DRULESEER_CACHE=${folder}`, `-DPROJECT_BINARY_DIR=${folder}`];
  const script = [...variables, "-P", join(root, "cmake/minisat.cmake")];
  await expect(output("cmake", script, { env: await emscriptenEnvironment() })).rejects.toThrow(
    "A patch no longer matches: MiniSat's core/SolverTypes.h lacks",
  );
});
