import type { Model } from "../../index.js";
import type { Host } from "../host.js";
import { kept, type Kept } from "../storage/local-store.js";
import type { UploadStore } from "../storage/upload-store.js";
import { CheckedFile, readToCheck, type Checks, type CheckWork } from "./checked-file.js";
import { describeError } from "./errors.js";
import { unlessAsking } from "./read-file.js";
import { bytesOf } from "./source.js";
import { Task, type Run } from "./task.js";
import { numberTitles } from "./titles.js";

/** The files that are held against one set of rules, one of which is open. A new one replaces none. */
export class CheckedList {
  open?: CheckedFile;
  /** Why the last file was not taken. */
  refusal?: string;
  readonly opening: Task;
  private model?: Model;
  /** A file that came before the rules did. */
  private waiting?: File | string;

  /** `owner` is the id of the file that the rules come from. */
  constructor(
    private readonly host: Host,
    private readonly store: UploadStore,
    private readonly owner: string,
    private readonly checks: Kept<Checks>,
  ) {
    this.opening = new Task(host, (error) => {
      this.refusal = describeError(error, host.text).message;
    });
  }

  titles(): [string, string][] {
    const nameOf = (id: string) => this.fileOf(id)?.name ?? this.host.text.data.pasted;
    return numberTitles(
      this.files.map(({ id }) => id),
      nameOf,
    );
  }

  /** Holds the open file against these rules from now on. */
  use(model: Model): void {
    const { waiting } = this;
    const last = this.checks.value?.open;
    this.model = model;
    this.waiting = undefined;
    this.open?.use(model);
    if (waiting !== undefined) this.take(waiting);
    else if (!this.open && last !== undefined) this.show(last);
  }

  /** A file that cannot be read changes nothing. */
  take(source: File | string): void {
    const { model, host, store, owner } = this;
    if (!model) return void (this.waiting = source);
    this.start(async (run) => {
      const { signal, step } = run;
      const reading = readToCheck(new Blob([source]), model, { locale: host.locale, signal });
      await step(unlessAsking(reading));
      const { id, name, bytes } = await step(bytesOf(source));
      if (!this.fileOf(id)) {
        const others = await step(store.get(owner, "checked"));
        void store.set(owner, "checked", { ...others, [id]: bytes });
        this.checks.value = { files: [...this.files, { id, name }] };
      }
      await this.load(id, run);
      host.focus("#check");
    });
  }

  show(id: string): void {
    this.start((run) => this.load(id, run));
  }

  delete(id: string): void {
    const { store, owner } = this;
    const files = this.files.filter((file) => file.id !== id);
    this.checks.value = { files };
    this.open?.stop();
    this.open = undefined;
    this.start(async (run) => {
      const { [id]: deleted, ...others } = (await store.get(owner, "checked")) ?? {};
      await store.set(owner, "checked", others);
      const last = files.at(-1);
      if (last) await this.load(last.id, run);
    });
  }

  stop(): void {
    this.opening.cancel();
    this.open?.stop();
  }

  private get files(): Checks["files"] {
    return this.checks.value?.files ?? [];
  }

  private fileOf(id: string) {
    return this.files.find((file) => file.id === id);
  }

  private start(job: (run: Run) => Promise<void>): void {
    this.refusal = undefined;
    this.opening.start(job);
  }

  private async load(id: string, { step }: Run): Promise<void> {
    const bytes = (await step(this.store.get(this.owner, "checked")))?.[id];
    if (!bytes || !this.model) return;
    const save = (work?: CheckWork) => {
      const files = this.files.map((file) => (file.id === id ? { ...file, work } : file));
      this.checks.value = { open: id, files };
    };
    const work = this.fileOf(id)?.work;
    save(work);
    this.open?.stop();
    this.open = new CheckedFile(this.host, id, new Blob([bytes]), this.model, kept(work, save));
    this.open.file.read();
  }
}
