import { html, nothing, type TemplateResult } from "lit";
import type { Model } from "../../index.js";
import type { Host } from "../host.js";
import { sampleSequel } from "../state/sample-ward.js";
import { Task } from "../state/task.js";
import type { Upload } from "../state/upload.js";
import { messages } from "../text/index.js";
import { CheckedView } from "./checked-view.js";
import { button, fileButton, liveRegion, notice, progress } from "./controls.js";
import { DropZone } from "./drop-zone.js";
import { fileMenu } from "./file-menu.js";

/** Takes a file to hold against the rules, which stay as they are. */
export class CheckPanel {
  private readonly zone: DropZone;
  private readonly sampling: Task;
  private view?: CheckedView;

  constructor(
    private readonly host: Host,
    private readonly upload: Upload,
  ) {
    this.zone = new DropZone(host, (dropped) => {
      const source = typeof dropped === "string" ? dropped : dropped[0];
      if (source) upload.checked.take(source);
    });
    this.sampling = new Task(host);
  }

  render(model: Model) {
    const { host, zone } = this;
    if (!host.shows("use")) return nothing;
    const { text } = host;
    const { checked } = this.upload;
    const { open, refusal } = checked;
    const titles = checked.titles();
    const title = titles.find(([id]) => id === open?.id)?.[1] ?? "";
    if (this.view?.checked !== open) this.view = open && new CheckedView(host, open);
    return html`<section
      class="card whole"
      part="card check"
      aria-labelledby="check"
      @dragover=${zone.enter}
      @dragleave=${zone.leave}
      @drop=${zone.drop}
    >
      <div>
        <h2 id="check" tabindex="-1">${text.check.title}</h2>
        <p class="muted">${text.check.introduction}</p>
      </div>
      ${this.intake()} ${progress(text, this.sampling, text.data.reading)}
      ${progress(text, checked.opening, text.data.reading)}
      ${liveRegion("alert", refusal === undefined ? undefined : notice("warning", refusal))}
      ${this.view?.render(title, model)}
      ${open && fileMenu(host, checked, open.id, { label: text.check.files, deleteLabel: text.check.delete, consequence: text.check.aboutDeleting, then: "#check" })}
    </section>`;
  }

  private intake(): TemplateResult {
    const { checked, title } = this.upload;
    const words = this.host.text.check;
    // The sample's shifts are in the language that it was made in.
    const ward = Object.values(messages).find(({ ward }) => ward.yearFile === title)?.ward;
    const sample = () =>
      ward && this.sampling.start(async (run) => checked.take(await sampleSequel(ward, run)));
    const paste = (event: ClipboardEvent) => {
      const pasted = event.clipboardData?.getData("text") || event.clipboardData?.files[0];
      event.preventDefault();
      if (pasted) checked.take(pasted);
    };
    // Some phones paste without a paste event.
    const input = ({ target }: InputEvent) => {
      const field = target as HTMLTextAreaElement;
      if (!field.value.trim().includes("\n")) return;
      checked.take(field.value);
      field.value = "";
    };
    return html`<div class="drop slim ${this.zone.over ? "over" : ""}">
      ${fileButton(words.choose, (file) => checked.take(file), { kind: checked.open ? "" : "primary" })}
      <textarea
        rows="1"
        spellcheck="false"
        aria-label=${words.paste}
        placeholder=${words.paste}
        @paste=${paste}
        @input=${input}
      ></textarea>
      ${ward && button(words.sample, sample, { kind: "quiet" })}
    </div>`;
  }
}
