import type { Method, Model, ReadDataset, Row } from "../../index.js";
import type { Host } from "../host.js";
import { kept, type Kept } from "../storage/local-store.js";
import type { UploadParts, UploadStore } from "../storage/upload-store.js";
import { CheckedList } from "./checked-list.js";
import { WorkError } from "./errors.js";
import { findRules, loadFindings, saveFindings, type Findings } from "./findings.js";
import { fingerprint } from "./fingerprint.js";
import { ReadFile } from "./read-file.js";
import { Rulebook } from "./rulebook.js";
import { boardOfData, boardOfModel, readContent, type Content } from "./source.js";
import { Task, type Run } from "./task.js";
import { parseWork, type Work } from "./work.js";

/** One file of the visitor's: how it is read, what is learned from it, and what that is used on. */
export class Upload {
  readonly file: ReadFile<Content>;
  readonly checked: CheckedList;
  readonly learning: Task;
  /** The grid for the rules to complete, and the same as the visitor last typed it. */
  readonly grid: Kept<Row>;
  readonly typed: Kept<Row>;
  /** The rules that the file holds, or that were learned from this reading by this method. */
  rulebook?: Rulebook;
  findings?: Findings;
  /** Equal for readings that give the same examples. */
  private readingMark = "";

  constructor(
    private readonly host: Host,
    private readonly store: UploadStore,
    readonly id: string,
    source: Blob,
    private settings: UploadParts["settings"],
  ) {
    this.grid = kept(settings.grid, (grid) => this.change({ grid, worked: true }));
    this.typed = kept(settings.typed, (typed) => this.change({ typed }));
    const checks = kept(settings.checks, (checks) => this.change({ checks, worked: true }));
    this.checked = new CheckedList(host, store, id, checks);
    this.learning = new Task(host);
    const readings = kept(settings.readings, (readings = []) => this.change({ readings }));
    this.file = new ReadFile(host, source, readings, {
      parse: (options, { signal }) => readContent(source, options, { locale: host.locale, signal }),
      readingOf: ({ data }) => data?.reading,
      use: (content, run) => this.adopt(content, run),
    });
  }

  get data(): ReadDataset | undefined {
    return this.file.content?.data;
  }

  /** What the file holds if it is a saved model. */
  get saved(): Model | undefined {
    return this.file.content?.model;
  }

  /** The rules as the visitor has changed them. */
  get model(): Model | undefined {
    return this.rulebook?.edition?.active;
  }

  get title(): string {
    return this.settings.name ?? this.host.text.data.pasted;
  }

  get method(): Method {
    return this.settings.method;
  }

  /** Nothing has been done with the file yet. */
  get untouched(): boolean {
    return !this.settings.worked && Object.keys(this.file.options).length === 0;
  }

  /** It has givens or several boards, which a board to teach on cannot hold. */
  get hasBoards(): boolean {
    const { data, saved: model } = this;
    const own = data?.examples.some(({ shape, given }) => shape ?? given);
    return Boolean(model?.needs ?? model?.given ?? data?.given ?? own);
  }

  /** The examples on a board, or a saved model as a board's hidden one. It throws if no board fits. */
  toWork(): Work {
    if (this.hasBoards) throw new WorkError("invalid-input", "given");
    const { data, saved, title } = this;
    const model = this.model ?? saved;
    const board = model ? boardOfModel(model) : data && boardOfData(data);
    const puzzle = { ...board, title, model: saved && model && { rules: model.rules } };
    return parseWork({
      format: "ruleseer-work",
      version: 1,
      puzzle,
      examples: data?.examples ?? [],
    });
  }

  /** Rules that are shown, or on their way, follow the method. */
  choose(method: Method): void {
    const wanted = this.findings !== undefined || this.learning.busy;
    this.change({ method });
    this.present(undefined);
    if (wanted) this.learn(false);
    else this.learning.start((run) => this.recall(run));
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
      if (locale === host.locale) this.present(findings);
      else await this.recall(run);
      if (thenFocus) host.focus("#found");
      host.announce(host.text.teach.learned(result.stats.examples, result.model.rules.length));
    });
  }

  stop(): void {
    this.file.task.cancel();
    this.learning.cancel();
    this.rulebook?.stop();
    this.checked.stop();
  }

  private get basis(): string {
    return `${this.method}:${this.readingMark}`;
  }

  private async adopt({ data, model }: Content, run: Run): Promise<void> {
    if (model) return this.present(undefined, { model });
    const { layout, sheet, header, label, ignored, blocks } = data.reading;
    const { empty, pivot } = this.file.options;
    const mark = fingerprint([
      data.shape,
      layout,
      sheet,
      header,
      label,
      ignored,
      blocks,
      empty,
      pivot,
    ]);
    if (mark !== this.readingMark) {
      this.learning.cancel();
      this.present(undefined);
    }
    this.readingMark = mark;
    await this.recall(run);
  }

  /** Loads the stored rules, in the language of the page. Those of another basis are not shown. */
  private async recall(run: Run): Promise<void> {
    const stored = await run.step(this.store.get(this.id, "learned"));
    if (stored?.basis !== this.basis) return;
    const findings = await loadFindings(stored.result, this.host.locale, run);
    if (stored.basis === this.basis) this.present(findings);
  }

  private present(
    findings: Findings | undefined,
    rules: { model: Model } | undefined = findings,
  ): void {
    const changes = kept(this.settings.changes, (changes) =>
      this.change({ changes, worked: true }),
    );
    const use = (model: Model) => this.checked.use(model);
    this.rulebook?.stop();
    this.findings = findings;
    this.rulebook = rules && new Rulebook(this.host, rules, this.data, changes, use);
  }

  private change(change: Partial<UploadParts["settings"]>): void {
    this.settings = { ...this.settings, ...change };
    void this.store.set(this.id, "settings", this.settings);
    this.host.redraw();
  }
}
