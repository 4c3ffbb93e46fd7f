// Runs the JavaScript examples of the manual. docs/development.md says how to write one.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root, runModule } from "../support/node.js";

/** A block that imports begins a program, and the blocks after it continue that program. */
function programsOf(page: string): string[] {
  const programs: string[] = [];
  for (const [, block] of readFileSync(join(root, page), "utf8").matchAll(/^```js\n(.*?)^```/gms)) {
    programs.push((/^import /m.test(block!) ? "" : (programs.pop() ?? "")) + block);
  }
  return programs;
}

const manual = readdirSync(join(root, "docs")).map((name) => `docs/${name}`);
const examples = [...readdirSync(root), ...manual]
  .filter((page) => page.endsWith(".md"))
  .flatMap((page) =>
    programsOf(page).map((source, index) => ({ page, number: index + 1, source })),
  );

const withoutSpaces = (text: string) => text.replace(/\s/g, "");

test.each(examples)("$page, example $number, prints what it says", async ({ source }) => {
  const printed = withoutSpaces(await runModule(source));
  for (const [, promised] of source.matchAll(/console\.log\(.*\); \/\/ (.*)/g)) {
    expect(printed).toContain(withoutSpaces(promised!));
  }
});
