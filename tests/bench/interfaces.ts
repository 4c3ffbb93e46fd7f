// The three ways to use the product, each timed on the same job.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { launchChromium, serve } from "../support/browser.js";
import { output, root } from "../support/node.js";
import type { Job } from "./jobs.mjs";

export interface PackageTiming<Result> {
  ms: number;
  /** Of the whole Node process, its worker included. */
  peakMb: number;
  result: Result;
}

const inFolder = (cwd: string) => ({ cwd, maxBuffer: 2 ** 30 });

export async function timePackage<Result>(
  job: Job,
  folder: string,
): Promise<PackageTiming<Result>> {
  const child = join(root, "tests/bench/child.mjs");
  return JSON.parse(
    await output(process.execPath, [child, JSON.stringify(job)], inFolder(folder)),
  ) as PackageTiming<Result>;
}

function commandOf(job: Job): string[] | undefined {
  switch (job.kind) {
    case "learn":
      return [
        "learn",
        job.file,
        "--method",
        job.method,
        ...(job.shape ? ["--shape", job.shape.join("x")] : []),
      ];
    case "check":
      return ["check", job.model, job.file, "--summary"];
    case "complete":
      return ["solve", job.model, job.file];
    case "sample":
      return ["solve", job.model, "--samples", String(job.count)];
    case "count":
      return ["solve", job.model, "--count"];
    case "export":
      return ["export", job.model, "--to", "minizinc"];
    case "read":
      return undefined;
  }
}

/** From the start of the process to its end, reading the file included. */
export async function timeCommand(job: Job, folder: string): Promise<number | undefined> {
  const command = commandOf(job);
  if (!command) return undefined;
  const start = performance.now();
  await output(process.execPath, [join(root, "dist/cli.js"), ...command], inFolder(folder));
  return performance.now() - start;
}

export interface Page {
  time(job: Job): Promise<number>;
  close(): Promise<void>;
}

/** A page in Chromium that imports the built package and fetches its files from `folder`. */
export async function openPage(folder: string): Promise<Page> {
  const browser = await launchChromium();
  const pages = {
    "/index.html": "<!doctype html><title>Benchmark</title>",
    "/jobs.js": readFileSync(join(root, "tests/bench/jobs.mjs"), "utf8"),
  };
  const site = await serve(join(root, "dist"), { pages });
  const files = await serve(folder, { headers: { "Access-Control-Allow-Origin": site.url } });
  return {
    async time(job) {
      const page = await browser.newPage();
      try {
        await page.goto(site.url);
        return await page.evaluate<number>(`(async () => {
          const { timeJob } = await import("/jobs.js");
          const open = async (name) => new Uint8Array(await (await fetch("${files.url}/" + name)).arrayBuffer());
          return (await timeJob(await import("/index.js"), ${JSON.stringify(job)}, open)).ms;
        })()`);
      } finally {
        await page.close();
      }
    },
    async close() {
      await browser.close();
      site.close();
      files.close();
    },
  };
}
