import {
  readExamples,
  ReadError,
  type Method,
  type Model,
  type ReadChoice,
  type ReadDataset,
  type ReadOptions,
} from "../../index.js";
import type { Host } from "../host.js";
import { describeError } from "./errors.js";
import { findRules, type Findings } from "./findings.js";
import type { Puzzle } from "./puzzle.js";
import { Task } from "./task.js";

/** A visitor's own file: how it is read, and what is learned from it. */
export class Upload {
  source?: File | string;
  options: ReadOptions = {};
  method: Method = "auto";
  /** The last reading that worked. With a `problem`, it only serves to correct the options. */
  data?: ReadDataset;
  problem?: { message: string; choices: readonly ReadChoice[] };
  findings?: Findings;
  readonly reading: Task;
  readonly learning: Task;

  constructor(private readonly host: Host) {
    this.learning = new Task(host);
    this.reading = new Task(host, (error) => {
      const choices = error instanceof ReadError ? error.choices : [];
      this.problem = { message: describeError(error, host.text).message, choices };
    });
  }

  take(source: File | string): void {
    this.source = source;
    this.data = undefined;
    this.read({});
  }

  read(options: ReadOptions): void {
    const { source } = this;
    if (source === undefined) return;
    this.options = options;
    this.problem = this.findings = undefined;
    this.learning.cancel();
    this.reading.start(async ({ signal, step }) => {
      const { locale } = this.host;
      this.data = await step(readExamples(source, { ...options, locale, signal }));
    });
  }

  learn(): void {
    const { data, method } = this;
    if (!data) return;
    this.findings = undefined;
    this.learning.start(async (run) => {
      this.findings = await findRules(data, { method, locale: this.host.locale }, run);
      this.host.focus("#found");
      const { examples } = this.findings.stats;
      this.host.announce(this.host.text.teach.learned(examples, this.findings.model.rules.length));
    });
  }
}

/** The board that a model is about. Values that were only seen count as its domain. */
export function boardOf({ shape, axes, domain, seen, variables }: Model): Puzzle {
  const shared = domain ?? seen;
  const own = variables?.map(({ name, domain, seen }, cell) => ({
    name: name ?? `x${cell + 1}`,
    domain: domain ?? seen,
  }));
  return { shape, axes, domain: shared, variables: own };
}
