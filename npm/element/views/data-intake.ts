import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Host } from "../host.js";
import { presetPuzzle } from "../state/presets.js";
import { sampleYear } from "../state/sample-ward.js";
import { Task } from "../state/task.js";
import { Teacher } from "../state/teacher.js";
import type { UploadList } from "../state/upload-list.js";
import { button, buttonRow, fileButton, liveRegion, notice, progress } from "./controls.js";
import { DropZone } from "./drop-zone.js";

/** Pasted text of this many characters bypasses the field, which it would freeze. */
const longPaste = 100_000;

/** Takes a file that is dropped, chosen or pasted. */
export class DataIntake {
  private readonly sampling: Task;
  private readonly zone: DropZone;

  constructor(
    private readonly host: Host,
    private readonly uploads: UploadList,
  ) {
    this.sampling = new Task(host);
    this.zone = new DropZone(host, (dropped) =>
      typeof dropped === "string" ? uploads.take(dropped) : uploads.takeAll(dropped),
    );
  }

  render(): TemplateResult {
    const { uploads, host } = this;
    const { refusal, opening } = uploads;
    const words = host.text.data;
    const { zone } = this;
    return html`<section
      class="card whole"
      part="card intake"
      aria-labelledby="intake"
      @dragover=${zone.enter}
      @dragleave=${zone.leave}
      @drop=${zone.drop}
    >
      <div>
        <h2 id="intake" tabindex="-1">${words.title}</h2>
        <p class="muted">${words.introduction}</p>
      </div>
      <div class="halves">
        <div class="drop ${zone.over ? "over" : ""}">
          <p>${words.drop}</p>
          <div class="row centred">
            ${fileButton(words.choose, (...files) => uploads.takeAll(files), { kind: "primary", multiple: true })}
            ${button(words.sampleWard, () => this.takeWard(), { kind: "quiet" })}
            ${button(words.sample, () => this.takeSample(), { kind: "quiet" })}
          </div>
        </div>
        ${this.pasteBox()}
      </div>
      ${progress(host.text, this.sampling, words.reading)}
      ${progress(host.text, opening, words.reading)}
      ${liveRegion("alert", refusal === undefined ? undefined : notice("warning", refusal))}
    </section>`;
  }

  private pasteBox(): TemplateResult {
    const { uploads } = this;
    const words = this.host.text.data;
    const text = uploads.typed.value ?? "";
    const paste = (event: ClipboardEvent) => {
      const pasted = event.clipboardData?.getData("text") || event.clipboardData?.files[0];
      if (!pasted || (typeof pasted === "string" && pasted.length < longPaste)) return;
      event.preventDefault();
      uploads.take(pasted);
    };
    const type = ({ target, inputType }: InputEvent) => {
      uploads.type((target as HTMLTextAreaElement).value);
      if (inputType === "insertFromPaste") uploads.readTyped();
    };
    const read = () => {
      uploads.readTyped();
      this.host.focus("#intake");
    };
    const waits = text.trim() !== "" && !uploads.followsTyping;
    return html`<div class="stack">
      <label class="field">
        <span>${words.paste}</span>
        <textarea
          rows="5"
          spellcheck="false"
          placeholder=${words.placeholder}
          .value=${live(text)}
          @paste=${paste}
          @input=${type}
        ></textarea>
      </label>
      ${buttonRow(waits && button(words.readText, read))}
    </div>`;
  }

  private takeWard(): void {
    this.sampling.start(async (run) => {
      this.uploads.take(await sampleYear(this.host.text.ward, run), { allValid: true });
    });
  }

  private takeSample(): void {
    const { text } = this.host;
    this.sampling.start(async ({ step }) => {
      const examples = await step(new Teacher(presetPuzzle("roster", text)).examples(30, 2));
      const { days, shifts } = text.roster;
      const header = days.flatMap((day) => shifts.map((shift) => `${day} ${shift}`));
      const rows = examples.map(({ values, valid }) => [...values, Number(valid)]);
      const lines = [[...header, "valid"], ...rows].map((row) => row.join(","));
      const file = new File([lines.join("\n")], text.data.sampleName);
      this.uploads.take(file, { shape: [days.length, shifts.length] });
    });
  }
}
