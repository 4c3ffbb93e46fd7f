// npm test [-- lint|native|package ...]: sets everything up and runs every check, or those named.
import { installDependencies } from "./lib/dependencies.mjs";
import { buildNative, configureNative } from "./lib/native.mjs";
import { fail, jobs, local, root, run } from "./lib/process.mjs";
import { installTestTools } from "./lib/test-tools.mjs";
import { nativeTools } from "./lib/tools.mjs";

const STAGES = {
  lint: () => run(process.execPath, ["scripts/lint.mjs"]),

  async native() {
    await configureNative("sanitize");
    const folder = await buildNative("sanitize");
    const { env } = await nativeTools();
    await run("ctest", ["--test-dir", folder, "--output-on-failure", `-j${jobs}`], { env });
  },

  async package() {
    const { skipped, notice } = await installTestTools();
    await run(process.execPath, ["scripts/build.mjs"]);
    const exclusions = skipped.map((pattern) => `--exclude=${pattern}`);
    await run(local("vitest"), ["run", `--maxWorkers=${jobs}`, ...exclusions]);
    if (notice) console.warn(notice);
  },
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(STAGES);
const unknown = names.find((name) => !Object.hasOwn(STAGES, name));
if (unknown)
  fail(`There is no stage ${unknown}. The stages are ${Object.keys(STAGES).join(", ")}.`);

process.chdir(root);
await installDependencies();
for (const name of names) {
  const start = performance.now();
  await STAGES[name]();
  console.log(`\nStage ${name} passed in ${Math.round((performance.now() - start) / 1000)} s.\n`);
}
