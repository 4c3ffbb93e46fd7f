import { html, nothing, type TemplateResult } from "lit";
import type { ExportFormat, Model, Row } from "../../index.js";
import { GridEditor } from "../draw/grid-editor.js";
import type { Host } from "../host.js";
import { conflictOf, type Conflict } from "../state/checked-file.js";
import { blankRow, cellCount, rowKey, type Puzzle } from "../state/puzzle.js";
import { Task } from "../state/task.js";
import type { Kept } from "../storage/local-store.js";
import { button, download, liveRegion, notice, progress } from "./controls.js";
import { CopyBox } from "./copy-box.js";
import { conflictNotice } from "./faults.js";
import { select } from "./menu.js";

type Format = ExportFormat | "json";

const formats: Record<Format, { name: string; file: string }> = {
  minizinc: { name: "MiniZinc", file: "rules.mzn" },
  xcsp3: { name: "XCSP3", file: "rules.xml" },
  cpmpy: { name: "CPMpy", file: "rules.py" },
  json: { name: "JSON", file: "rules.json" },
};

interface Outcome {
  kind: "completed" | "generated" | Conflict;
  /** The cells that were filled in. */
  filled?: number[];
}

/** Puts a model to work: completes a grid, generates one, and exports the rules. */
export class UsePanel {
  private open = false;
  private model?: Model;
  private learned?: Model;
  private outcome?: Outcome;
  private format: Format = "minizinc";
  private source = "";
  private draws = 0;
  private readonly editor: GridEditor;
  private readonly box: CopyBox;
  private readonly solving: Task;
  private readonly exporting: Task;

  /** `grid` is on show. `typed` is the last that the visitor typed, which no button changes. */
  constructor(
    private readonly host: Host,
    private readonly grid: Kept<Row>,
    private readonly typed: Kept<Row>,
  ) {
    this.editor = new GridEditor(host, "use-grid", (grid) => this.show((typed.value = grid)));
    this.box = new CopyBox(host, "export");
    this.solving = new Task(host);
    this.exporting = new Task(host);
  }

  /** `learned` is the model before it was put on this board, which is the one to save. */
  render(puzzle: Puzzle, model: Model | undefined, learned = model) {
    if (!this.host.shows("use") || !model?.rules.length) return nothing;
    const words = this.host.text.use;
    if (this.open && model !== this.model) {
      this.model = model;
      this.learned = learned;
      this.outcome = undefined;
      queueMicrotask(() => this.write(model));
    }
    const toggle = ({ target }: Event) => {
      this.open = (target as HTMLDetailsElement).open;
      this.host.redraw();
    };
    return html`<details class="card whole" part="card use" .open=${this.open} @toggle=${toggle}>
      <summary>
        <h2>${words.title}</h2>
        <span class="muted">${words.summary}</span>
      </summary>
      ${
        this.open
          ? html`<div class="halves">${this.solver(puzzle, model)}${this.exporter(model)}</div>`
          : nothing
      }
    </details>`;
  }

  private solver(puzzle: Puzzle, model: Model): TemplateResult {
    const { text } = this.host;
    const { outcome, grid } = this;
    const values = grid.value?.length === cellCount(puzzle) ? grid.value : blankRow(puzzle);
    const typed = this.typed.value?.length === values.length ? this.typed.value : values;
    const { kind, filled } = outcome ?? {};
    const marks = typeof kind === "object" ? { broken: kind.cells } : { changed: filled };
    return html`<div class="stack">
      <p class="muted">${text.use.hint}</p>
      ${this.editor.render({ puzzle, values, label: text.use.grid, given: model.given, ...marks })}
      <div class="row centred">
        ${button(text.use.complete, () => this.complete(model, values), { kind: "primary" })}
        ${button(text.use.generate, () => this.generate(model), { repeatable: true })}
        ${button(text.use.clear, () => this.show(blankRow(puzzle)), { kind: "quiet" })}
        ${button(text.use.back, () => this.show(typed), { icon: "undo", kind: "quiet", unavailable: rowKey(typed) === rowKey(values) })}
      </div>
      ${progress(text, this.solving, text.use.complete)}
      ${liveRegion("status", typeof kind === "object" ? conflictNotice(kind, text) : kind && notice("good", text.use[kind]))}
    </div>`;
  }

  private exporter(model: Model): TemplateResult {
    const { text } = this.host;
    const { name, file } = formats[this.format];
    const choices = Object.entries(formats).map(([id, each]) => [id as Format, each.name] as const);
    const choose = (format: Format) => {
      this.format = format;
      this.write(model);
    };
    const save = button(text.common.download, () => download(file, this.source), {
      icon: "download",
      unavailable: this.source === "",
    });
    return html`<div class="stack exporter">
      ${select(text.use.export, choices, this.format, choose)}
      ${this.box.render(name, this.source, 14, save)}
    </div>`;
  }

  private show(grid: Row | undefined, outcome?: Outcome): void {
    this.solving.cancel();
    this.grid.value = grid;
    this.outcome = outcome;
  }

  private complete(model: Model, partial: Row): void {
    this.solving.start(async ({ signal, step }) => {
      const { row, conflict } = await step(model.solve(partial, { signal, seed: ++this.draws }));
      const blanks = [...partial.keys()].filter((cell) => partial[cell] === null);
      if (row) this.show(row, { kind: "completed", filled: blanks });
      else this.show(partial, { kind: conflictOf(model, conflict) });
    });
  }

  private generate(model: Model): void {
    this.solving.start(async ({ signal, step }) => {
      const [row] = await step(model.sample(1, { signal, seed: ++this.draws }));
      this.show(row, { kind: row ? "generated" : { cells: [], rules: [] } });
    });
  }

  private write(model: Model): void {
    const { format } = this;
    this.source = "";
    this.exporting.start(async ({ signal, step }) => {
      this.source =
        format === "json"
          ? JSON.stringify(this.learned, null, 2)
          : await step(model.export(format, { signal }));
    });
  }
}
