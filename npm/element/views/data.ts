import { html, nothing, type TemplateResult } from "lit";
import type { Locale } from "../../index.js";
import type { Host } from "../host.js";
import type { UploadList } from "../state/upload-list.js";
import type { Upload } from "../state/upload.js";
import { button, buttonRow, progress } from "./controls.js";
import { DataIntake } from "./data-intake.js";
import { corrections, notes, previewTable, problemNotice } from "./data-preview.js";
import { DataResults } from "./data-results.js";
import { fileMenu } from "./file-menu.js";
import { methodSelect } from "./menu.js";
import { SheetPanel } from "./sheet-panel.js";
import type { BoardView, Shared } from "./view.js";

/** Learns from a visitor's own files. */
export class DataView implements BoardView {
  private readonly intake: DataIntake;
  private results?: DataResults;
  private sheet?: SheetPanel;
  private locale: Locale;

  constructor(
    private readonly host: Host,
    private readonly uploads: UploadList,
  ) {
    this.intake = new DataIntake(host, uploads);
    this.locale = host.locale;
  }

  activate(): void {
    const { open } = this.uploads;
    if (!open) this.uploads.resume();
    else if (this.locale !== this.host.locale || !open.file.content) open.file.read();
    this.locale = this.host.locale;
  }

  shared(): Shared | undefined {
    const { open } = this.uploads;
    if (!open?.data && !open?.saved) return undefined;
    try {
      return { work: open.toWork() };
    } catch {
      const { reading, ...dataset } = open.data ?? {};
      const json = (open.saved && open.model) ?? {
        format: "ruleseer-examples",
        version: 2,
        ...dataset,
      };
      return { title: open.title, json };
    }
  }

  render(): TemplateResult {
    const { open } = this.uploads;
    if (this.results?.upload !== open) this.results = open && new DataResults(this.host, open);
    return html`<div class="columns">
      ${this.intake.render()} ${open && this.preview(open)} ${this.results?.render()}
    </div>`;
  }

  private preview(upload: Upload): TemplateResult {
    const { host } = this;
    const { text } = host;
    const { data, saved, file, learning } = upload;
    const { problem, task: reading } = file;
    const { ruled } = this.uploads;
    if (this.sheet?.file !== file) this.sheet = new SheetPanel(host, file, "data-sheet", true);
    const valid = data?.examples.filter((example) => example.valid).length ?? 0;
    const chooseMethod = methodSelect(text, upload.method, (method) => upload.choose(method));
    const learn = button(text.data.learn, () => upload.learn(), {
      kind: "primary",
      icon: "spark",
      unavailable: !data || problem !== undefined || reading.busy,
    });
    return html`<section class="card whole" part="card preview" aria-labelledby="preview">
      <header>
        <h2 id="preview" tabindex="-1">${upload.title}</h2>
        <span class="muted" role="status">
          ${data && !problem ? text.data.counts(valid, data.examples.length - valid) : saved && text.data.savedModel}
        </span>
      </header>
      ${progress(text, reading, text.data.reading)}
      ${buttonRow(ruled && button(text.data.checkWith(ruled.title), () => this.uploads.checkWith(ruled.id), { icon: "valid" }))}
      ${problemNotice(file, () => host.focus("#preview"))}
      ${data && !problem && !data.reading.headings ? previewTable(data, text) : nothing}
      ${this.sheet.render()} ${data && !problem ? notes(data.reading) : nothing}
      ${data && html`<div class="row fields">${corrections(file, data, text)}${chooseMethod}${learn}</div>`}
      ${progress(text, learning, text.common.learning)}
      ${fileMenu(host, this.uploads, upload.id, { label: text.data.files, deleteLabel: text.data.delete, consequence: text.data.aboutDeleting, then: "#intake" })}
    </section>`;
  }
}
