import { html, nothing, type TemplateResult } from "lit";
import type { Locale } from "../../index.js";
import type { Host } from "../host.js";
import type { UploadList } from "../state/upload-list.js";
import type { Upload } from "../state/upload.js";
import { button, buttonRow, liveRegion, notice, progress } from "./controls.js";
import { DataIntake } from "./data-intake.js";
import { corrections, previewTable } from "./data-preview.js";
import { DataResults } from "./data-results.js";
import { methodSelect, select } from "./menu.js";
import type { BoardView, Shared } from "./view.js";

/** Learns from a visitor's own files. */
export class DataView implements BoardView {
  private readonly intake: DataIntake;
  private results?: DataResults;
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
    else if (this.locale !== this.host.locale || !(open.data ?? open.saved)) open.read();
    this.locale = this.host.locale;
  }

  shared(): Shared | undefined {
    const { open } = this.uploads;
    if (!open?.data && !open?.saved) return undefined;
    try {
      return { work: open.toWork() };
    } catch {
      const { reading, ...dataset } = open.data ?? {};
      const json = open.saved?.model ?? { format: "ruleseer-examples", version: 2, ...dataset };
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
    const { data, saved, problem, reading, learning } = upload;
    const choices = problem?.choices.map(({ text, options }) =>
      button(text, () => {
        upload.read({ ...upload.options, ...options });
        host.focus("#preview");
      }),
    );
    const question =
      problem &&
      html`<p>${problem.message}</p>
        ${buttonRow(...(choices ?? []))}`;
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
      ${liveRegion("alert", question && notice("warning", question))}
      ${data && !problem ? previewTable(data, text) : nothing}
      ${data && html`<div class="row fields">${corrections(upload, data, text)}${chooseMethod}${learn}</div>`}
      ${progress(text, learning, text.common.learning)} ${this.files(upload)}
    </section>`;
  }

  private files({ id, title }: Upload): TemplateResult {
    const { host, uploads } = this;
    const words = host.text.data;
    const titles = uploads.titles();
    const erase = () =>
      host.confirm({
        question: host.text.removed.deleteQuestion(title),
        consequence: words.aboutDeleting,
        label: host.text.common.deleteForGood,
        act: () => {
          uploads.delete(id);
          host.focus("#intake");
        },
      });
    return html`<div class="row fields files">
      ${titles.length > 1 ? select(words.files, titles, id, (chosen) => uploads.show(chosen)) : nothing}
      ${button(words.delete, erase, { icon: "remove", kind: "quiet" })}
    </div>`;
  }
}
