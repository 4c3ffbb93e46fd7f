import type { ReadOptions } from "../../index.js";
import type { Host } from "../host.js";
import type { Kept, LocalStore } from "../storage/local-store.js";
import { UploadStore, type UploadParts } from "../storage/upload-store.js";
import { describeError } from "./errors.js";
import { unlessAsking } from "./read-file.js";
import { bytesOf, formatOf, readContent, stackFiles, type Content } from "./source.js";
import { Task, type Run } from "./task.js";
import { numberTitles } from "./titles.js";
import { Upload } from "./upload.js";
import { parseWork } from "./work.js";

/** The files that a visitor has brought, one of which is open. A new one replaces none of them. */
export class UploadList {
  open?: Upload;
  /** Why the last file was not taken. */
  refusal?: string;
  /** What the paste box holds. */
  readonly typed: Kept<string>;
  readonly opening: Task;
  private readonly store: UploadStore;
  private readonly known = new Map<string, UploadParts["settings"]>();
  private readonly lastOpen: Kept<string>;
  /** The id of the text that was last read from the paste box. */
  private readonly typedId: Kept<string>;
  /** The last file that was left with rules on show. */
  private ruledId?: string;
  private listed?: Promise<void>;

  constructor(
    private readonly host: Host,
    local: LocalStore,
  ) {
    this.store = new UploadStore(local, () => host.redraw());
    this.typed = local.keep("pasted-text");
    this.typedId = local.keep("pasted-upload");
    this.lastOpen = local.keep("open-upload");
    this.opening = new Task(host, (error) => {
      this.refusal = describeError(error, host.text).message;
    });
  }

  /** Whether the paste box is read at each key, as that puts no work out of sight. */
  get followsTyping(): boolean {
    return !this.open || (this.open.id === this.typedId.value && this.open.untouched);
  }

  titles(): [string, string][] {
    const added = (id: string) => this.known.get(id)?.added ?? 0;
    const ids = [...this.known.keys()].sort((a, b) => added(a) - added(b));
    return numberTitles(ids, (id) => this.known.get(id)?.name ?? this.host.text.data.pasted);
  }

  /** Opens the file that was open last. */
  resume(): void {
    const id = this.lastOpen.value;
    if (id !== undefined && !this.open && !this.opening.busy) this.show(id);
  }

  show(id: string): void {
    this.start((run) => this.load(id, run));
  }

  take(source: File | string, options: ReadOptions = {}): void {
    this.start(async (run) => void (await this.add(source, options, run)));
  }

  /** Takes several files as one data set. */
  takeAll(files: File[]): void {
    const [first, second] = files;
    if (!first || !second) return first && this.take(first);
    const { text, locale } = this.host;
    this.start(async (run) => {
      const stacked = await run.step(
        stackFiles(files, text.data.several(first.name, files.length - 1), locale),
      );
      await this.add(stacked, {}, run);
    });
  }

  /** A file whose rules the open one, which has none yet, could be held against. */
  get ruled(): { id: string; title: string } | undefined {
    const { open, ruledId } = this;
    const [id, title] = this.titles().find(([id]) => id === ruledId) ?? [];
    const offered = open && open.id !== id && !open.rulebook && !open.saved;
    return offered && id && title ? { id, title } : undefined;
  }

  /** Opens another file, and holds the one that was open against its rules. */
  checkWith(id: string): void {
    const { open } = this;
    if (!open) return;
    this.start(async (run) => {
      await this.load(id, run);
      this.open?.checked.take(new File([open.file.source], open.title));
    });
  }

  type(text: string): void {
    this.typed.value = text;
    if (this.followsTyping) this.readTyped();
    else this.host.redraw();
  }

  /** The text replaces its own earlier state, unless something was done with that. */
  readTyped(): void {
    const text = this.typed.value ?? "";
    this.start(async (run) => {
      const earlier = this.followsTyping ? this.open?.id : undefined;
      const id = text.trim() === "" ? undefined : await this.add(text, {}, run);
      this.typedId.value = id;
      if (earlier !== undefined && earlier !== id) this.delete(earlier);
    });
  }

  delete(id: string): void {
    this.known.delete(id);
    void this.store.delete(id);
    if (this.open?.id !== id) return;
    this.open.stop();
    this.open = undefined;
    this.lastOpen.value = this.titles().at(-1)?.[0];
    if (this.lastOpen.value !== undefined) this.show(this.lastOpen.value);
  }

  private start(job: (run: Run) => Promise<void>): void {
    this.refusal = undefined;
    this.opening.start(async (run) => {
      await run.step((this.listed ??= this.list()));
      await job(run);
    });
  }

  private async list(): Promise<void> {
    for (const id of await this.store.ids()) {
      const settings = await this.store.get(id, "settings");
      if (settings) this.known.set(id, settings);
    }
  }

  /** Gives the file's id. It throws, with nothing changed, if the file cannot be read. */
  private async add(
    source: File | string,
    options: ReadOptions,
    run: Run,
  ): Promise<string | undefined> {
    const { host, store } = this;
    const { signal, step } = run;
    const blob = new Blob([source]);
    if (host.shows("teach") && (await step(formatOf(blob))) === "ruleseer-work") {
      host.open(parseWork(await step(blob.text())));
      return undefined;
    }
    const content = await step(
      unlessAsking(readContent(blob, options, { locale: host.locale, signal })),
    );
    const { id, name, bytes } = await step(bytesOf(source));
    const isNew = !this.known.has(id);
    if (isNew) {
      const settings = {
        name,
        added: Date.now(),
        readings: [options],
        method: this.open?.method ?? "auto",
      };
      this.known.set(id, settings);
      void store.set(id, "bytes", bytes);
      void store.set(id, "settings", settings);
    }
    await this.load(id, run, isNew ? content : undefined);
    return id;
  }

  private async load(id: string, { step }: Run, content?: Content): Promise<void> {
    if (this.open?.id === id) return;
    const [bytes, settings] = await step(
      Promise.all([this.store.get(id, "bytes"), this.store.get(id, "settings")]),
    );
    // Another tab may have deleted it.
    if (!bytes || !settings) return void this.known.delete(id);
    if (this.open?.rulebook) this.ruledId = this.open.id;
    this.open?.stop();
    this.open = new Upload(this.host, this.store, id, new Blob([bytes]), settings);
    this.lastOpen.value = id;
    this.open.file.read(undefined, content);
  }
}
