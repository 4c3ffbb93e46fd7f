// Running other programs from the build scripts.
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

export const jobs = Number(process.env.CMAKE_BUILD_PARALLEL_LEVEL ?? availableParallelism());

/** Ends the script with a message for the user and no stack trace. */
export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

if (process.platform === "win32")
  fail("Building on Windows needs WSL. Run this command inside it.");

/** Resolves to whether the program succeeded. */
export function succeeds(program, args, options = {}) {
  return new Promise((resolve, reject) => {
    spawn(program, args, { cwd: root, stdio: "inherit", ...options })
      .on("error", reject)
      .on("close", (code) => resolve(code === 0));
  });
}

export async function run(program, args, options) {
  if (!(await succeeds(program, args, options))) fail(`Failed: ${program} ${args.join(" ")}`);
}

/** The path of the first of these programs that is on PATH. */
export function which(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The path of a program from package.json. */
export const local = (name) => join(root, "node_modules/.bin", name);
