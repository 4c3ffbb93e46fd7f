// Builds the package in dist/ and the demo in web-demo/dist.
//   --dev          links quickly, keeps function names, and writes no declarations
//   --core FOLDER  takes core.mjs and core.wasm from there instead of compiling C++
//   --no-demo      stops after the package
import { cpSync, rmSync } from "node:fs";
import { parseArgs } from "node:util";
import { bundle } from "./lib/bundle.mjs";
import { writeNotices } from "./lib/notices.mjs";
import { root, run } from "./lib/process.mjs";
import { buildTypes } from "./lib/types.mjs";
import { buildWasm } from "./lib/wasm.mjs";

const { values } = parseArgs({
  options: { dev: { type: "boolean" }, core: { type: "string" }, "no-demo": { type: "boolean" } },
});

process.chdir(root);
const core = values.core ?? (await buildWasm(values));
if (core !== "build/core") cpSync(core, "build/core", { recursive: true });

rmSync("dist", { recursive: true, force: true });
writeNotices(await bundle("build/core"));
if (!values.dev) await buildTypes();
if (!values["no-demo"]) {
  await run(process.execPath, ["web-demo/build.mjs"]);
}
