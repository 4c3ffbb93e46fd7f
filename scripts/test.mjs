// npm test [-- lint|native|package ...]: sets everything up and runs every check, or those named.
import { installDependencies } from "./lib/dependencies.mjs";
import { fail, jobs, local, root, run } from "./lib/process.mjs";
import { nativeTools, systemPackages } from "./lib/tools.mjs";

const STAGES = {
  lint: () => run(process.execPath, ["scripts/lint.mjs"]),

  async native() {
    await nativeTools();
    await run("cmake", ["--preset", "sanitize"]);
    await run("cmake", ["--build", "build/sanitize", "--parallel", `${jobs}`]);
    await run("ctest", ["--test-dir", "build/sanitize", "--output-on-failure", `-j${jobs}`]);
  },

  async package() {
    await systemPackages("chromium", "firefox-esr", "minizinc");
    await run(process.execPath, ["scripts/build.mjs"]);
    await run(local("vitest"), ["run", `--maxWorkers=${jobs}`]);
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
