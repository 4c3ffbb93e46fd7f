// Packs the package and installs the tarball in a project outside the checkout.
import { cpSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";
import { output, root } from "../support/node.js";
import { sudokuExamples } from "../support/sudoku.js";

declare module "vitest" {
  interface ProvidedContext {
    consumer: string;
    tarball: string;
  }
}

export default async function setup(project: TestProject): Promise<() => void> {
  const consumer = realpathSync(mkdtempSync(join(tmpdir(), "ruleseer-consumer-")));
  cpSync(join(root, "tests/packaging/fixtures"), consumer, { recursive: true });
  const lines = sudokuExamples(2, 40).examples.map(({ values, valid }) => [...values, +valid]);
  writeFileSync(join(consumer, "data.js"), `globalThis.csv = ${JSON.stringify(lines.join("\n"))};`);

  const packed = await output("npm", ["pack", "--ignore-scripts", "--pack-destination", consumer]);
  const tarball = join(consumer, packed.split("\n").at(-1)!);
  await output("npm", ["install", "--prefer-offline", "--no-audit", tarball], { cwd: consumer });
  project.provide("consumer", consumer);
  project.provide("tarball", tarball);
  return () => rmSync(consumer, { recursive: true });
}
