import { html, nothing, type TemplateResult } from "lit";
import type { Model, ReadRows } from "../../index.js";
import { GridEditor } from "../draw/grid-editor.js";
import type { Host } from "../host.js";
import type { CheckedFile } from "../state/checked-file.js";
import { boardLimits, domainOf } from "../state/puzzle.js";
import { hasBlanks, titleOf, type Specimen } from "../state/specimens.js";
import { Task } from "../state/task.js";
import { button, download, liveRegion, notice, progress } from "./controls.js";
import { notes, problemNotice } from "./data-preview.js";
import { conflictNotice, FaultList } from "./faults.js";
import { specimenMenu } from "./menu.js";
import { SheetPanel } from "./sheet-panel.js";
import { pressUndo, undoButtons } from "./undo.js";

type Shown = NonNullable<CheckedFile["shown"]>;

/** The verdicts on a file's grids, with the means to mend, complete and download them. */
export class CheckedView {
  private readonly sheet: SheetPanel;
  private readonly editor: GridEditor;
  private readonly faults: FaultList;
  private readonly writing: Task;

  constructor(
    private readonly host: Host,
    readonly checked: CheckedFile,
  ) {
    this.sheet = new SheetPanel(host, checked.file, "check-sheet", false);
    this.editor = new GridEditor(host, "check-grid", (values) => checked.type(values));
    this.faults = new FaultList(host);
    this.writing = new Task(host);
  }

  render(title: string, model: Model): TemplateResult {
    const { host, checked } = this;
    const { file, shown, specimens } = checked;
    const rows = file.problem ? undefined : file.content;
    const onKey = (event: KeyboardEvent) => {
      if (pressUndo(event, (direction) => checked.go(direction))) event.preventDefault();
    };
    return html`<div class="stack specimen" @keydown=${onKey}>
      <header>
        <h3>${title}</h3>
        <span class="muted" role="status">${rows && this.summary(specimens)}</span>
      </header>
      ${problemNotice(file, () => host.focus("#check"))}
      ${rows && model.needsMoreExamples ? notice("warning", host.text.check.unsure) : nothing}
      ${rows && shown && this.grid(shown, specimens, model)}
      ${rows && this.buttons(title, rows, specimens)}
      ${progress(host.text, checked.completing, host.text.use.complete)}
      ${rows && shown && this.faults.render(shown.faults)} ${this.sheet.render()}
      ${rows && notes(rows.reading)}
    </div>`;
  }

  private standing(specimen: Specimen | undefined, index: number) {
    const { verdicts, conflicts } = this.checked;
    if (!verdicts || !specimen) return undefined;
    if (!verdicts[index] || conflicts.has(index)) return "invalid";
    return hasBlanks(specimen) ? "unfinished" : "valid";
  }

  private summary(specimens: Specimen[]): string | undefined {
    if (!this.checked.verdicts || specimens.length < 2) return undefined;
    const standings = specimens.map((specimen, index) => this.standing(specimen, index));
    const count = (wanted: string) => standings.filter((each) => each === wanted).length;
    return this.host.text.check.counts(count("valid"), count("invalid"), count("unfinished"));
  }

  private grid(shown: Shown, specimens: Specimen[], model: Model): TemplateResult {
    const { checked } = this;
    const { text } = this.host;
    const { index, puzzle, values, placed, faults } = shown;
    const original = checked.originals[index];
    const title = original ? titleOf(original, index, text) : "";
    const conflict = checked.conflicts.get(index);
    const changed = [...values.keys()].filter((cell) => values[cell] !== original?.values[cell]);
    const marks = this.faults.marked(faults);
    const broken = conflict ? [...marks.broken, ...conflict.cells] : marks.broken;
    const picture = {
      puzzle,
      values,
      label: title,
      given: placed.given,
      ...marks,
      broken,
      changed,
    };
    const remark = (each: number) => {
      const standing = this.standing(specimens[each], each);
      return standing && { says: text.check.standings[standing], urgent: standing === "invalid" };
    };
    return html`${specimenMenu(text, text.check.grid, specimens, checked.chosen, (each) => checked.choose(each), remark)}
      ${liveRegion("status", conflict ? conflictNotice(conflict, text) : this.verdict(shown, title, model))}
      ${values.length <= boardLimits.cells ? this.editor.render(picture) : nothing}
      <p class="legend">
        ${changed.length > 0 ? html`<i class="dot"></i>${text.check.changed}` : text.teach.editHint}
      </p>`;
  }

  private verdict({ faults, values, puzzle }: Shown, title: string, model: Model): TemplateResult {
    const words = this.host.text.check;
    const hard = faults.filter(({ soft }) => !soft).length;
    const blanks = values.filter((value) => value === null).length;
    const unknown = values.filter(
      (value, cell) => value !== null && !domainOf(puzzle, cell).includes(value),
    );
    const verdict =
      hard > 0
        ? words.invalid(title, hard)
        : blanks > 0
          ? words.unfinished(title, blanks)
          : words.valid(title, faults.length);
    const remarks = [
      unknown.length > 0 && words.unknown([...new Set(unknown.map(String))].slice(0, 8)),
      this.checked.unproved && faults.length > 0 && words.unproved,
    ].filter(Boolean);
    const assured = blanks === 0 && unknown.length === 0 && !model.needsMoreExamples;
    return notice(
      hard > 0 ? "bad" : assured ? "good" : "plain",
      [verdict, ...remarks].map((sentence) => html`<p>${sentence}</p>`),
    );
  }

  private buttons(title: string, { write, writeWorkbook }: ReadRows, specimens: Specimen[]) {
    const { host, checked } = this;
    const words = host.text.check;
    const save = (extension: string, writer: NonNullable<ReadRows["write" | "writeWorkbook"]>) =>
      button(
        words.download(extension),
        () =>
          this.writing.start(async ({ step }) => {
            const content = await step(
              Promise.resolve(writer(specimens.map(({ values }) => values))),
            );
            download(
              `${words.filled(title.replace(/\.\w{2,4}$/, ""))}.${extension.toLowerCase()}`,
              content,
            );
          }),
        { icon: "download" },
      );
    return html`<div class="row">
      ${button(host.text.use.complete, () => checked.complete(), {
        kind: "primary",
        icon: "spark",
        unavailable: !specimens.some(hasBlanks),
      })}
      ${write && save("CSV", write)} ${writeWorkbook && save("xlsx", writeWorkbook)}
      <div class="row tight">
        ${undoButtons(host, checked.revisions, (direction) => checked.go(direction))}
      </div>
    </div>`;
  }
}
