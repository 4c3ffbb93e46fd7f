#!/usr/bin/env node
import { CommanderError } from "commander";
import { ReadError, RuleseerError } from "../index.js";
import { flagsOf } from "./arguments.js";
import { createProgram } from "./program.js";
import { exitCodes, warn } from "./terminal.js";

function report(error: unknown): void {
  if (error instanceof ReadError) {
    warn(`error (${error.code}): ${error.reason}`);
    for (const { text, options } of error.choices) warn(`  ${text}: add ${flagsOf(options)}`);
  } else if (error instanceof RuleseerError) {
    warn(`error (${error.code}): ${error.message}`);
  } else {
    console.error(error);
  }
}

// A reader that has seen enough, such as `head`, closes the pipe. Files are still to be written.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") return;
  warn(`error: cannot write the output: ${error.message}`);
  process.exit(exitCodes.failure);
});
// There is nowhere to say that messages are lost, and the work matters more than they do.
process.stderr.on("error", () => {});

try {
  await createProgram().parseAsync();
} catch (error) {
  // Commander has printed its own errors, and ends --help and --version by throwing too.
  if (!(error instanceof CommanderError)) report(error);
  if (!(error instanceof CommanderError && error.exitCode === 0))
    process.exitCode = exitCodes.failure;
}
