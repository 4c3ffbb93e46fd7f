import {
  type Method,
  type ReadChoice,
  type ReadDataset,
  type ReadOptions,
  type Row,
} from "../../index.js";
import type { Host } from "../host.js";
import { kept, type Kept } from "../storage/local-store.js";
import type { UploadParts, UploadStore } from "../storage/upload-store.js";
import { describeError, WorkError } from "./errors.js";
import {
  findRules,
  loadFindings,
  place,
  saveFindings,
  type Findings,
  type Placement,
} from "./findings.js";
import { boardOfData, boardOfModel, readContent, type Content } from "./source.js";
import { Task, type Run } from "./task.js";
import { parseWork, type Work } from "./work.js";

/** One file of the visitor's: how it is read, and what is learned from it. */
export class Upload {
  /** The options that were asked for last. Only those that work are stored. */
  options: ReadOptions;
  /** The last reading that worked. */
  data?: ReadDataset;
  /** What the file holds if it is a saved model. */
  saved?: Placement;
  problem?: { message: string; choices: readonly ReadChoice[] };
  readonly reading: Task;
  readonly learning: Task;
  /** The grid for the rules to complete, and the same as the visitor last typed it. */
  readonly grid: Kept<Row>;
  readonly typed: Kept<Row>;
  private learned?: { basis: string; findings: Findings };

  constructor(
    private readonly host: Host,
    private readonly store: UploadStore,
    readonly id: string,
    private readonly source: Blob,
    private settings: UploadParts["settings"],
  ) {
    this.options = settings.options;
    this.grid = kept(settings.grid, (grid) => this.change({ grid, worked: true }));
    this.typed = kept(settings.typed, (typed) => this.change({ typed }));
    this.learning = new Task(host);
    this.reading = new Task(host, (error) => {
      this.problem = { message: describeError(error, host.text).message, choices: [] };
    });
  }

  get title(): string {
    return this.settings.name ?? this.host.text.data.pasted;
  }

  get method(): Method {
    return this.settings.method;
  }

  /** Rules from another reading or method are kept until there are new ones, but are not shown. */
  get findings(): Findings | undefined {
    return this.learned?.basis === this.basis ? this.learned.findings : undefined;
  }

  /** Nothing has been done with the file yet. */
  get untouched(): boolean {
    return !this.settings.worked && Object.keys(this.options).length === 0;
  }

  /** It has givens or several boards, which a board to teach on cannot hold. */
  get hasBoards(): boolean {
    const { data, saved } = this;
    const model = saved?.model;
    const own = data?.examples.some(({ shape, given }) => shape ?? given);
    return Boolean(model?.needs ?? model?.given ?? data?.given ?? own);
  }

  /** The examples on a board, or a saved model as a board's hidden one. It throws if no board fits. */
  toWork(): Work {
    if (this.hasBoards) throw new WorkError("invalid-input", "given");
    const { data, saved, findings, title } = this;
    const model = (findings ?? saved)?.model;
    const board = model ? boardOfModel(model) : data && boardOfData(data);
    const puzzle = { ...board, title, model: saved && { rules: saved.model.rules } };
    return parseWork({
      format: "ruleseer-work",
      version: 1,
      puzzle,
      examples: data?.examples ?? [],
    });
  }

  /** Reads the file, unless its `content` is given, and takes up the rules that were learned before. */
  read(options = this.options, content?: Content): void {
    this.options = options;
    this.problem = undefined;
    this.reading.start(async (run) => {
      const { signal, step } = run;
      const { basis } = this;
      const read =
        content ??
        (await step(readContent(this.source, options, { locale: this.host.locale, signal })));
      if ("question" in read) this.problem = read.question;
      else if ("model" in read) this.saved = await place(read.model, undefined, run);
      else {
        this.data = read.data;
        if (options !== this.settings.options) this.change({ options });
        if (this.basis !== basis) this.learning.cancel();
        await this.recall(run);
      }
    });
  }

  /** Rules that are shown, or on their way, follow the method. */
  choose(method: Method): void {
    const wanted = this.findings !== undefined || this.learning.busy;
    this.change({ method });
    if (wanted) this.learn(false);
  }

  learn(thenFocus = true): void {
    const { data, method, basis, host } = this;
    if (!data) return;
    this.change({ worked: true });
    this.learning.start(async (run) => {
      const { locale } = host;
      const findings = await findRules(data, { method, locale }, run);
      const result = saveFindings(findings);
      await run.step(this.store.set(this.id, "learned", { basis, result }));
      if (locale === host.locale) this.learned = { basis, findings };
      else await this.recall(run);
      if (thenFocus) host.focus("#found");
      host.announce(host.text.teach.learned(result.stats.examples, result.model.rules.length));
    });
  }

  stop(): void {
    this.reading.cancel();
    this.learning.cancel();
  }

  /** Equal for readings that give the same examples, learned by the same method. */
  private get basis(): string {
    const { layout, sheet, header, label, ignored } = this.data?.reading ?? {};
    return JSON.stringify([this.method, this.data?.shape, layout, sheet, header, label, ignored]);
  }

  /** Loads the stored rules, in the language of the page. */
  private async recall(run: Run): Promise<void> {
    const stored = await run.step(this.store.get(this.id, "learned"));
    if (!stored) return;
    const findings = await loadFindings(stored.result, this.host.locale, run);
    this.learned = { basis: stored.basis, findings };
  }

  private change(change: Partial<UploadParts["settings"]>): void {
    this.settings = { ...this.settings, ...change };
    void this.store.set(this.id, "settings", this.settings);
    this.host.redraw();
  }
}
