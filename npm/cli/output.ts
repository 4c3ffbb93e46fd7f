import { constants, renameSync, rmSync, writeFileSync, type Stats } from "node:fs";
import { access, realpath, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { RuleseerError } from "../index.js";
import { causeOf, standardStream } from "./input.js";
import { printDocument } from "./terminal.js";

const statOrNothing = (path: string): Promise<Stats | undefined> =>
  stat(path).catch(() => undefined);

function cannotWrite(path: string, cause: string): RuleseerError {
  return new RuleseerError("invalid-option", `Cannot write ${path}: ${cause}.`);
}

/** Fails now, not after a long search, if the result could not be saved or would destroy an input. */
export async function checkOutput(
  path: string | undefined,
  inputs: (string | undefined)[],
): Promise<void> {
  if (path === undefined || path === standardStream) return;
  const existing = await statOrNothing(path);
  if (existing?.isDirectory() || /(^|\/)$/.test(path))
    throw cannotWrite(path, "it is not the name of a file");
  for (const input of inputs) {
    const source = input === undefined ? undefined : await statOrNothing(input);
    if (source?.isFile() && source.ino === existing?.ino && source.dev === existing.dev) {
      throw cannotWrite(path, "it is an input of this command");
    }
  }
  try {
    if (existing) await access(path, constants.W_OK);
    if (!existing || existing.isFile())
      await access(`${dirname(existing ? await realpath(path) : path)}/`, constants.W_OK);
  } catch (error) {
    throw cannotWrite(path, causeOf(error));
  }
}

/** Writes to a file, or to the standard output when there is none. */
export async function writeOutput(
  path: string | undefined,
  text: string | Uint8Array,
): Promise<void> {
  if (path === undefined || path === standardStream) return printDocument(text as string);
  try {
    const existing = await statOrNothing(path);
    if (!existing) replace(path, text);
    else if (existing.isFile()) replace(await realpath(path), text, existing.mode);
    else await writeFile(path, text);
  } catch (error) {
    throw cannotWrite(path, causeOf(error));
  }
}

/** The old file stays whole until the new one is, even if the disk fills up or a signal comes. */
function replace(path: string, text: string | Uint8Array, mode?: number): void {
  // A listener makes the signal wait for the synchronous steps below. Then it takes its course.
  for (const signal of ["SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM"]) {
    process.once(signal, () => process.kill(process.pid, signal));
  }
  const temporary = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(temporary, text, { mode, flag: "wx", flush: true });
    renameSync(temporary, path);
  } finally {
    rmSync(temporary, { force: true });
  }
}
