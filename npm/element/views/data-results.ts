import { html, nothing, type TemplateResult } from "lit";
import { GridEditor } from "../draw/grid-editor.js";
import type { Host } from "../host.js";
import { confidenceOf, shownExample, type Findings } from "../state/findings.js";
import { blankRow, boardLimits, cellCount } from "../state/puzzle.js";
import { boardOfModel } from "../state/source.js";
import type { Upload } from "../state/upload.js";
import { button, buttonRow, notice } from "./controls.js";
import { Inspector } from "./inspector.js";
import { RuleList } from "./rule-list.js";
import { UsePanel } from "./use.js";

const mostSuspects = 30;

/** The rules that were learned from a file, or that it holds. */
export class DataResults {
  private readonly rules: RuleList;
  private readonly editor: GridEditor;
  private readonly inspector: Inspector;
  private readonly use: UsePanel;

  constructor(
    private readonly host: Host,
    readonly upload: Upload,
  ) {
    this.rules = new RuleList(host);
    this.editor = new GridEditor(host, "data-grid");
    this.inspector = new Inspector(host);
    this.use = new UsePanel(host, upload.grid, upload.typed);
  }

  render() {
    const { host, upload } = this;
    const { text } = host;
    const { findings } = upload;
    const shown = findings ?? upload.saved;
    if (!shown) return nothing;
    const { model, placed } = shown;
    const puzzle = boardOfModel(placed ?? model);
    const examples = upload.data?.examples ?? [];
    const drawable = placed !== undefined && cellCount(puzzle) <= boardLimits.cells;
    const teachable =
      host.shows("teach") &&
      drawable &&
      !upload.hasBoards &&
      examples.length <= boardLimits.examples;
    const example = shownExample({ examples });
    const picture = {
      puzzle,
      values: example?.values ?? blankRow(puzzle),
      label: example ? text.data.grid : text.data.emptyGrid,
      given: placed?.given,
      lit: this.rules.lit(shown),
    };
    return html`<section class="card whole" part="card found" aria-labelledby="found">
        <header>
          <h2 id="found" tabindex="-1">${findings ? text.teach.found : text.data.savedRules}</h2>
          ${findings && html`<span class="muted">${text.teach.effort(findings.stats.examples, findings.stats.elapsedMs)}</span>`}
        </header>
        <div class="halves">
          <div class="stack">
            ${this.rules.render(puzzle, shown)} ${findings && this.status(findings)}
            ${this.rules.renderMaybe(puzzle)}
            ${model.needs && html`<p class="muted">${placed ? text.data.onOneBoard : text.data.onNoBoard}</p>`}
            ${buttonRow(teachable && button(text.data.teach, () => this.teach(), { icon: "skip" }))}
          </div>
          ${drawable ? this.editor.render(picture) : nothing}
        </div>
      </section>
      ${drawable ? this.use.render(puzzle, placed, model) : nothing}
      ${this.inspector.render(puzzle, findings)}`;
  }

  private status(findings: Findings): TemplateResult {
    const { status, suspects } = findings;
    const confidence = confidenceOf(findings);
    const { text } = this.host;
    const rows = suspects
      .slice(0, mostSuspects)
      .map((index) => this.upload.data?.reading.rows[index] ?? index + 1);
    const fits = status === "optimal" || status === "consistent";
    return notice(fits && confidence === "sure" ? "good" : "warning", [
      confidence === "sure" ? nothing : html`<p>${text.confidence[confidence]}</p>`,
      fits && confidence !== "sure" ? nothing : text.status[status],
      rows.length > 0
        ? html`<p>${text.data.suspects(rows, suspects.length - rows.length)}</p>`
        : nothing,
    ]);
  }

  private teach(): void {
    const { host, upload } = this;
    try {
      host.open(upload.toWork());
    } catch (error) {
      host.fail(error);
    }
  }
}
