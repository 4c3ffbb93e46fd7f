import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  loadModel,
  readExamples,
  type Dataset,
  type Example,
  type LearnResult,
  type Method,
  type Value,
} from "ruleseer";
import { accuracy, generate, testSet } from "../support/examples.js";
import { isProblemName, problem } from "../support/problems.js";
import { openPage, timeCommand, timePackage, type PackageTiming, type Page } from "./interfaces.js";
import type { Job } from "./jobs.mjs";
import { findPeer, type Peer } from "./peers.js";
import { rounded, type Cell } from "./section.js";

/** A problem's name, and how many examples to learn from. */
export type Case = readonly [name: string, count: number];

export interface Settings {
  /** Folders with NAME_train.csv and NAME_test.csv, which replace the generated examples. */
  data: string[];
  /** These replace each section's own cases. */
  cases?: Case[];
  command: boolean;
  page: boolean;
  peers: boolean;
  python: string;
  peerLimit: number;
}

export interface Source {
  train: Dataset;
  test: Example[];
  /** The training examples in a scratch file, with the domain. */
  file: string;
}

export interface Timing<Result> extends PackageTiming<Result> {
  /** For the columns that `timeHeadings` names. */
  cells: Cell[];
}

export const timeHeadings = ["Package, ms", "Page, ms", "Command, ms", "Peak MB"];

/** What sections share: examples, scratch files, and the timing of a job on each interface. */
export class Bench {
  readonly #settings: Settings;
  readonly #folder = mkdtempSync(join(tmpdir(), "ruleseer-bench-"));
  #page?: Promise<Page>;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  cases(defaults: Case[]): Case[] {
    return this.#settings.cases ?? defaults;
  }

  /** Writes a scratch file, and returns the name by which jobs know it. */
  write(name: string, content: string | Uint8Array): string {
    writeFileSync(this.path(name), content);
    return name;
  }

  path(name: string): string {
    return join(this.#folder, name);
  }

  /** The first examples of a problem, over all its values and with no shape, as the papers have it. */
  async source([name, count]: Case): Promise<Source> {
    const { examples, domain, test } =
      (await this.#fromFolder(name)) ?? (await generated(name, count));
    const train = { examples: examples.slice(0, count), domain };
    return { train, test, file: this.write(`${name}.json`, JSON.stringify(train)) };
  }

  async time<Result>(job: Job): Promise<Timing<Result>> {
    const { page, command } = this.#settings;
    const timing = await timePackage<Result>(job, this.#folder);
    const inPage = page
      ? await (await (this.#page ??= openPage(this.#folder))).time(job)
      : undefined;
    const byCommand = command ? await timeCommand(job, this.#folder) : undefined;
    return { ...timing, cells: [timing.ms, inPage, byCommand, timing.peakMb].map(rounded) };
  }

  /** Times `learn`, and tests the model that it gives. */
  async learn<M extends Method>(method: M, { file, test }: Source, shape?: number[]) {
    const timing = await this.time<LearnResult<M>>({ kind: "learn", method, file, shape });
    const model = await loadModel(timing.result.model);
    return {
      ...timing,
      ...timing.result,
      accuracy: test.length > 0 ? await accuracy(model, test) : undefined,
    };
  }

  peer(method: "lfa" | "tacq"): Peer | undefined {
    const { peers, python, peerLimit } = this.#settings;
    return peers ? findPeer(method, python, peerLimit) : undefined;
  }

  async close(): Promise<void> {
    rmSync(this.#folder, { recursive: true });
    await (await this.#page)?.close();
  }

  async #fromFolder(name: string) {
    const read = async (part: string) => {
      const path = this.#settings.data
        .map((folder) => join(folder, `${name}_${part}.csv`))
        .find(existsSync);
      return path === undefined ? [] : (await readExamples(readFileSync(path))).examples;
    };
    const examples = await read("train");
    if (examples.length === 0) return undefined;
    const values = new Set(
      examples
        .flatMap((example) => example.values)
        .filter((value): value is Value => value !== null),
    );
    const domain = [...values].sort((a, b) => (a < b ? -1 : 1));
    return { examples, domain, test: [...(await read("test")), ...(await read("sharp"))] };
  }
}

async function generated(name: string, count: number) {
  if (!isProblemName(name))
    throw new Error(`There is no problem "${name}", and no ${name}_train.csv.`);
  const stated = problem(name);
  const isLarge = stated.shape.reduce((product, size) => product * size) > 100;
  return {
    examples: await generate(stated, count),
    domain: stated.domain,
    test: await testSet(stated, isLarge ? 40 : 1000),
  };
}
