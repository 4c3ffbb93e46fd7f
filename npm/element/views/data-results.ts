import { html, nothing, type TemplateResult } from "lit";
import { GridEditor } from "../draw/grid-editor.js";
import { layoutOf } from "../draw/layout.js";
import type { Host } from "../host.js";
import { confidenceOf, type Findings } from "../state/findings.js";
import { blankRow, boardLimits, cellCount, type Puzzle } from "../state/puzzle.js";
import type { Rulebook } from "../state/rulebook.js";
import { boardOfModel } from "../state/source.js";
import { titleOf, type Examined } from "../state/specimens.js";
import type { Upload } from "../state/upload.js";
import { CheckPanel } from "./check-panel.js";
import { button, buttonRow, download, notice } from "./controls.js";
import { faultText, FaultList } from "./faults.js";
import { Inspector } from "./inspector.js";
import { specimenMenu } from "./menu.js";
import { ruleControls } from "./rule-controls.js";
import { RuleList } from "./rule-list.js";
import { UsePanel } from "./use.js";

type Shown = NonNullable<Rulebook["shown"]>;

const mostSuspects = 30;
const rulesAtFirst = 24;

/** The rules that were learned from a file, or that it holds. */
export class DataResults {
  private readonly rules: RuleList;
  private readonly editor: GridEditor;
  private readonly faults: FaultList;
  private readonly inspector: Inspector;
  private readonly check: CheckPanel;
  private readonly use: UsePanel;

  constructor(
    private readonly host: Host,
    readonly upload: Upload,
  ) {
    this.rules = new RuleList(host, rulesAtFirst);
    this.editor = new GridEditor(host, "data-grid");
    this.faults = new FaultList(host);
    this.inspector = new Inspector(host);
    this.check = new CheckPanel(host, upload);
    this.use = new UsePanel(host, upload.grid, upload.typed);
  }

  render() {
    const { text } = this.host;
    const { findings, rulebook } = this.upload;
    if (!rulebook) return nothing;
    const { shown } = rulebook;
    const puzzle = shown && (shown.example?.puzzle ?? boardOfModel(shown.placed ?? shown.model));
    const drawable = shown?.usable && puzzle && cellCount(puzzle) <= boardLimits.cells;
    return html`<section
        class="card whole"
        part="card found"
        aria-labelledby="found"
        aria-busy=${rulebook.editing.busy}
      >
        <header>
          <h2 id="found" tabindex="-1">${findings ? text.teach.found : text.data.savedRules}</h2>
          ${findings && html`<span class="muted">${text.teach.effort(findings.stats.examples, findings.stats.elapsedMs)}</span>`}
        </header>
        ${shown && puzzle && this.content(rulebook, shown, puzzle, Boolean(drawable))}
      </section>
      ${shown && this.check.render(shown.edition.active)}
      ${drawable ? this.use.render(puzzle, shown.usable, shown.edition.active) : nothing}
      ${puzzle && this.inspector.render(puzzle, findings)}`;
  }

  private content(rulebook: Rulebook, shown: Shown, puzzle: Puzzle, drawable: boolean) {
    const { host, upload } = this;
    const { text } = host;
    const { active, entries } = shown.edition;
    const teachable =
      host.shows("teach") &&
      drawable &&
      !upload.hasBoards &&
      rulebook.specimens.length <= boardLimits.examples;
    const controls = ruleControls(host, rulebook, shown.edition);
    const save = () => download("rules.json", JSON.stringify(active, null, 2));
    return html`<div class=${layoutOf(puzzle).dense && drawable ? "stack spread" : "halves"}>
      <div class="stack">
        ${this.status(rulebook)}
        ${this.rules.render(puzzle, shown, controls, (index) => entries[index]?.on === false)}
        ${this.rules.renderMaybe(puzzle, controls)} ${this.exceptions(rulebook)}
        ${active.needs && html`<p class="muted">${shown.placed ? text.data.onOneBoard : text.data.onNoBoard}</p>`}
        ${buttonRow(
          button(text.editing.save, save, { icon: "download" }),
          teachable && button(text.data.teach, () => this.teach(), { icon: "skip" }),
        )}
      </div>
      ${drawable ? this.example(rulebook, shown, puzzle) : nothing}
    </div>`;
  }

  private example(rulebook: Rulebook, shown: Shown, puzzle: Puzzle): TemplateResult {
    const { text } = this.host;
    const { example, usable } = shown;
    const lit = this.rules.lit(shown);
    const picture = {
      puzzle,
      values: example?.values ?? blankRow(puzzle),
      label: example ? text.data.grid : text.data.emptyGrid,
      given: usable?.given,
      lit,
      ...(example && !lit && this.faults.marked(example.faults)),
    };
    const { specimens, chosen } = rulebook;
    return html`<div class="stack specimen">
      ${specimenMenu(text, text.data.example, specimens, chosen, (index) => rulebook.choose(index))}
      ${this.editor.render(picture)} ${example && this.faultsOf(example)}
    </div>`;
  }

  /** Most examples break some soft rule, and that must not push the rules away from the grid. */
  private faultsOf({ faults }: Examined) {
    const list = this.faults.render(faults);
    if (faults.length === 0 || faults.some(({ soft }) => !soft)) return list;
    return html`<details>
      <summary>${this.host.text.data.softBroken(faults.length)}</summary>
      ${list}
    </details>`;
  }

  private status(rulebook: Rulebook) {
    const { text } = this.host;
    const { findings, saved } = this.upload;
    if (!findings) return saved?.needsMoreExamples ? notice("warning", text.check.unsure) : nothing;
    const { status } = findings;
    const confidence = confidenceOf(findings);
    const fits = status === "optimal" || status === "consistent";
    const edited = rulebook.edition?.entries.some(({ on, changed }) => changed || !on);
    const excepted = Boolean(rulebook.exceptions?.listed.length);
    const suspects = this.suspects(findings, rulebook);
    // What the learner says of the fit is not true of rules that were changed since.
    const says = [
      confidence !== "sure" && text.confidence[confidence],
      edited && text.editing.edited,
      !edited && !fits && (status !== "noisy" || suspects) && text.status[status],
      !edited && excepted && !suspects && text.data.excepted,
      !edited && !excepted && fits && confidence === "sure" && text.status[status],
      !edited && suspects,
    ].filter(Boolean);
    const doubtful =
      confidence !== "sure" || (!edited && !fits && (status !== "noisy" || suspects));
    const tone = doubtful ? "warning" : edited || excepted ? "plain" : "good";
    return says.length > 0
      ? notice(
          tone,
          says.map((sentence) => html`<p>${sentence}</p>`),
        )
      : nothing;
  }

  /** Valid suspects are listed with the exceptions instead. */
  private suspects({ suspects, status }: Findings, { specimens }: Rulebook): string | undefined {
    const { text } = this.host;
    const examples = this.upload.data?.examples ?? [];
    const listed = suspects.filter((index) => status !== "noisy" || !examples[index]?.valid);
    const rows = listed.slice(0, mostSuspects).map((index) => specimens[index]?.line ?? index + 1);
    return rows.length > 0 ? text.data.suspects(rows, listed.length - rows.length) : undefined;
  }

  private exceptions(rulebook: Rulebook) {
    const { host } = this;
    const { text } = host;
    const { exceptions, specimens } = rulebook;
    if (!exceptions?.listed.length) return nothing;
    const items = exceptions.listed.map(({ index, faults }) => {
      const specimen = specimens[index];
      const show = () => {
        rulebook.choose(index);
        host.focus(".specimen select");
      };
      return html`<li>
        ${specimen && button(titleOf(specimen, index, text), show)}
        <div>${faults.map((fault) => faultText(fault, text))}</div>
      </li>`;
    });
    return html`<h3>${text.data.exceptions}</h3>
      <ul class="exceptions">
        ${items}
      </ul>
      ${exceptions.more > 0 ? html`<p class="muted">${text.data.moreExceptions(exceptions.more)}</p>` : nothing}`;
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
