import { existsSync, readFileSync } from "node:fs";
import { run } from "./process.mjs";

const manifest = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {});

/** Installs the npm packages, unless each is there already in its pinned version. */
export async function installDependencies() {
  const { dependencies, devDependencies } = manifest("package.json");
  const wanted = Object.entries({ ...dependencies, ...devDependencies });
  const present = ([name, version]) =>
    manifest(`node_modules/${name}/package.json`).version === version;
  if (wanted.every(present)) return;
  await run("npm", ["ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund"]);
}
