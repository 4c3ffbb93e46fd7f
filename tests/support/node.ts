import { execFile, type ExecFileOptions } from "node:child_process";
import { root } from "../../scripts/lib/process.mjs";

export { root };

/** Resolves to a program's standard output. If it fails, the error holds all that it wrote. */
export function output(
  program: string,
  args: string[],
  options?: ExecFileOptions,
): Promise<string> {
  return new Promise((resolve, reject) => {
    execFile(program, args, { cwd: root, ...options, encoding: "utf8" }, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout.trim()),
    );
  });
}

/** Runs an ES module in a new Node process, which must end by itself. */
export const runModule = (
  source: string,
  options?: ExecFileOptions,
  flags: string[] = [],
): Promise<string> =>
  output(process.execPath, [...flags, "--input-type=module", "--eval", source], options);
