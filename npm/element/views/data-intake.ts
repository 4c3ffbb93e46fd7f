import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Host } from "../host.js";
import { presetPuzzle } from "../state/presets.js";
import { Task } from "../state/task.js";
import { Teacher } from "../state/teacher.js";
import type { UploadList } from "../state/upload-list.js";
import { button, buttonRow, fileButton, liveRegion, notice, progress } from "./controls.js";

/** Pasted text of this many characters bypasses the field, which it would freeze. */
const longPaste = 100_000;

/** Takes a file that is dropped, chosen or pasted. */
export class DataIntake {
  private readonly sampling: Task;
  private dragging = false;

  constructor(
    private readonly host: Host,
    private readonly uploads: UploadList,
  ) {
    this.sampling = new Task(host);
  }

  render(): TemplateResult {
    const { uploads, host } = this;
    const { refusal, opening } = uploads;
    const words = host.text.data;
    const drag = (dragging: boolean) => (event: DragEvent) => {
      event.preventDefault();
      this.dragging = dragging;
      host.redraw();
    };
    const drop = (event: DragEvent) => {
      drag(false)(event);
      const dropped = event.dataTransfer?.files[0] ?? event.dataTransfer?.getData("text");
      if (dropped) uploads.take(dropped);
    };
    return html`<section
      class="card whole"
      part="card intake"
      aria-labelledby="intake"
      @dragover=${drag(true)}
      @dragleave=${drag(false)}
      @drop=${drop}
    >
      <div>
        <h2 id="intake" tabindex="-1">${words.title}</h2>
        <p class="muted">${words.introduction}</p>
      </div>
      <div class="halves">
        <div class="drop ${this.dragging ? "over" : ""}">
          <p>${words.drop}</p>
          <div class="row centred">
            ${fileButton(words.choose, (file) => uploads.take(file), "primary")}
            ${button(words.sample, () => this.takeSample(), { kind: "quiet" })}
          </div>
        </div>
        ${this.pasteBox()}
      </div>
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
