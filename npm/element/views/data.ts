import { html, nothing, type TemplateResult } from "lit";
import { loadModel, type Locale } from "../../index.js";
import { GridEditor } from "../draw/grid-editor.js";
import type { Host } from "../host.js";
import type { Findings } from "../state/findings.js";
import { presetPuzzle } from "../state/presets.js";
import { boardLimits, cellCount } from "../state/puzzle.js";
import { Task } from "../state/task.js";
import { Teacher } from "../state/teacher.js";
import { boardOf, Upload } from "../state/upload.js";
import { newWork } from "../state/work.js";
import { button, buttonRow, fileButton, liveRegion, notice, progress } from "./controls.js";
import { corrections, previewTable } from "./data-preview.js";
import { Inspector } from "./inspector.js";
import { methodSelect } from "./menu.js";
import { RuleList } from "./rule-list.js";
import { UsePanel } from "./use.js";
import type { BoardView } from "./view.js";

const mostSuspects = 30;

/** Learns from a file that is dropped, chosen or pasted. */
export class DataView implements BoardView {
  private readonly upload: Upload;
  private readonly rules: RuleList;
  private readonly editor: GridEditor;
  private readonly inspector: Inspector;
  private readonly chores: Task;
  /** One for each result, as another file may have another board. */
  private readonly uses = new WeakMap<Findings, UsePanel>();
  private dragging = false;
  private locale?: Locale;

  constructor(private readonly host: Host) {
    this.upload = new Upload(host);
    this.rules = new RuleList(host);
    this.editor = new GridEditor(host, "data-grid");
    this.inspector = new Inspector(host);
    this.chores = new Task(host);
  }

  activate(): void {
    const { upload, host } = this;
    const { findings } = upload;
    const translate = this.locale !== host.locale;
    this.locale = host.locale;
    if (!findings && (translate || !upload.data)) upload.read(upload.options);
    if (!findings || !translate) return;
    this.chores.start(async ({ step }) => {
      findings.model = await step(loadModel(findings.model.toJSON(), { locale: host.locale }));
    });
  }

  render(): TemplateResult {
    const { source, findings } = this.upload;
    return html`<div class="columns">
      ${this.intake()} ${source === undefined ? nothing : this.preview()}
      ${findings && this.results(findings)}
    </div>`;
  }

  private intake(): TemplateResult {
    const { upload, host } = this;
    const words = host.text.data;
    const drag = (dragging: boolean) => (event: DragEvent) => {
      event.preventDefault();
      this.dragging = dragging;
      host.redraw();
    };
    const drop = (event: DragEvent) => {
      drag(false)(event);
      const dropped = event.dataTransfer?.files[0] ?? event.dataTransfer?.getData("text");
      if (dropped) upload.take(dropped);
    };
    // Pasted text bypasses the field, which a large table would freeze.
    const paste = (event: ClipboardEvent) => {
      const pasted = event.clipboardData?.getData("text") || event.clipboardData?.files[0];
      if (!pasted || (typeof pasted === "string" && pasted.length < 100_000)) return;
      event.preventDefault();
      upload.take(pasted);
    };
    const type = ({ target }: Event) => upload.take((target as HTMLTextAreaElement).value);
    return html`<section
      class="card whole"
      part="card intake"
      aria-labelledby="intake"
      @dragover=${drag(true)}
      @dragleave=${drag(false)}
      @drop=${drop}
    >
      <div>
        <h2 id="intake">${words.title}</h2>
        <p class="muted">${words.introduction}</p>
      </div>
      <div class="halves">
        <div class="drop ${this.dragging ? "over" : ""}">
          <p>${words.drop}</p>
          <div class="row centred">
            ${fileButton(words.choose, (file) => upload.take(file), "primary")}
            ${button(words.sample, () => this.takeSample(), { kind: "quiet" })}
          </div>
        </div>
        <label class="field">
          <span>${words.paste}</span>
          <textarea
            rows="5"
            spellcheck="false"
            placeholder=${words.placeholder}
            @paste=${paste}
            @input=${type}
          ></textarea>
        </label>
      </div>
    </section>`;
  }

  private takeSample(): void {
    const { text } = this.host;
    this.chores.start(async ({ step }) => {
      const examples = await step(new Teacher(presetPuzzle("roster", text)).examples(30, 2));
      const { days, shifts } = text.roster;
      const header = days.flatMap((day) => shifts.map((shift) => `${day} ${shift}`));
      const rows = examples.map(({ values, valid }) => [...values, Number(valid)]);
      const lines = [[...header, "valid"], ...rows].map((row) => row.join(","));
      this.upload.take(new File([lines.join("\n")], text.data.sampleName));
      this.upload.read({ shape: [days.length, shifts.length] });
    });
  }

  private preview(): TemplateResult {
    const { upload, host } = this;
    const { text } = host;
    const { source, data, problem, reading, learning } = upload;
    const choices = problem?.choices.map(({ text, options }) =>
      button(text, () => {
        upload.read({ ...upload.options, ...options });
        host.focus("#preview");
      }),
    );
    const valid = data?.examples.filter((example) => example.valid).length ?? 0;
    const chooseMethod = methodSelect(text, upload.method, (method) => (upload.method = method));
    const learn = button(text.data.learn, () => upload.learn(), {
      kind: "primary",
      icon: "spark",
      unavailable: !data || problem !== undefined || reading.busy,
    });
    return html`<section class="card whole" part="card preview" aria-labelledby="preview">
      <header>
        <h2 id="preview" tabindex="-1">
          ${source instanceof File ? source.name : text.data.pasted}
        </h2>
        <span class="muted" role="status">
          ${data && !problem ? text.data.counts(valid, data.examples.length - valid) : nothing}
        </span>
      </header>
      ${progress(text, reading, text.data.reading)}
      ${liveRegion(
        "alert",
        problem &&
          notice(
            "warning",
            html`<p>${problem.message}</p>
              ${buttonRow(...(choices ?? []))}`,
          ),
      )}
      ${data && !problem ? previewTable(data, text) : nothing}
      ${data && html`<div class="row fields">${corrections(upload, data, text)}${chooseMethod}${learn}</div>`}
      ${progress(text, learning, text.common.learning)}
    </section>`;
  }

  private results(findings: Findings): TemplateResult {
    const { host, upload } = this;
    const { text } = host;
    const { model, status, suspects, stats } = findings;
    const puzzle = boardOf(model);
    const examples = upload.data?.examples ?? [];
    const drawable = cellCount(puzzle) <= boardLimits.cells;
    const use = this.uses.get(findings) ?? new UsePanel(host, { value: undefined });
    this.uses.set(findings, use);
    const rows = suspects
      .slice(0, mostSuspects)
      .map((index) => upload.data?.reading.rows[index] ?? index + 1);
    const fits = status === "optimal" || status === "consistent";
    const title = upload.source instanceof File ? upload.source.name : text.data.pasted;
    const teach = () => host.open({ ...newWork({ ...puzzle, title }), examples });
    const values = (examples.find(({ valid }) => valid) ?? examples[0])?.values ?? [];
    return html`<section class="card whole" part="card found" aria-labelledby="found">
        <header>
          <h2 id="found" tabindex="-1">${text.teach.found}</h2>
          <span class="muted">${text.teach.effort(stats.examples, stats.elapsedMs)}</span>
        </header>
        <div class="halves">
          <div class="stack">
            ${model.rules.length > 0 ? this.rules.render(puzzle, findings) : html`<p>${text.teach.noRules}</p>`}
            ${notice(fits ? "good" : "warning", [
              text.status[status],
              rows.length > 0
                ? html`<p>${text.data.suspects(rows, suspects.length - rows.length)}</p>`
                : nothing,
            ])}
            ${
              host.shows("teach") && drawable && examples.length <= boardLimits.examples
                ? html`<div class="row">${button(text.data.teach, teach, { icon: "skip" })}</div>`
                : nothing
            }
          </div>
          ${
            drawable
              ? this.editor.render({
                  puzzle,
                  values,
                  label: text.data.grid,
                  lit: this.rules.lit(findings),
                })
              : nothing
          }
        </div>
      </section>
      ${drawable ? use.render(puzzle, model) : nothing} ${this.inspector.render(puzzle, findings)}`;
  }
}
