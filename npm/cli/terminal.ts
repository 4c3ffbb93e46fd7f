import type { SharedFlags } from "./arguments.js";

export const exitCodes = { negative: 1, failure: 2 };

/** Control characters, and the marks that reverse the direction of the text after them. */
const unsafe = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

const spellOut = (character: string) =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** One line that shows a user's names without letting them drive the terminal. */
export function harmless(line: string): string {
  return line.replace(unsafe, spellOut);
}

/** Prints lines of a report. */
export function print(lines: readonly string[]): void {
  process.stdout.write(lines.map((line) => `${harmless(line)}\n`).join(""));
}

/** Prints the text of a file: exactly as it is, unless a terminal is going to show it. */
export function printDocument(text: string): void {
  if (process.stdout.isTTY) print(text.replace(/\n$/, "").split("\n"));
  else process.stdout.write(text);
}

export function warn(line: string): void {
  process.stderr.write(`${harmless(line)}\n`);
}

export function inform({ quiet }: SharedFlags, line: string): void {
  if (!quiet) warn(line);
}

export function plural(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

const maxListed = 20;

export function listSome(items: readonly (string | number)[], glue = ", "): string {
  const rest = items.length - maxListed;
  return items.slice(0, maxListed).join(glue) + (rest > 0 ? ` and ${rest} more` : "");
}
