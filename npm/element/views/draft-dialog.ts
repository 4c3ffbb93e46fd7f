import { html, type TemplateResult } from "lit";
import type { Row } from "../../index.js";
import { bookThumbnail } from "../draw/book.js";
import { GridEditor } from "../draw/grid-editor.js";
import {
  answerKinds,
  exampleOf,
  layerPuzzle,
  layers,
  layerValues,
  sideLimits,
  withLayer,
  type Draft,
  type Layer,
} from "../genres/draft.js";
import type { Study } from "../genres/study.js";
import type { Host } from "../host.js";
import { range } from "../state/puzzle.js";
import { boardOfModel } from "../state/source.js";
import type { Kept } from "../storage/local-store.js";
import { messages } from "../text/index.js";
import { button } from "./controls.js";
import { Dialog } from "./dialog.js";
import { select } from "./menu.js";

const noGivens = {};

/** Where a visitor draws a solved puzzle of their own genre. The drawing is kept until it is added. */
export class DraftDialog {
  private readonly dialog: Dialog;
  private readonly editor: GridEditor;
  private readonly kept: Kept<Draft>;
  private layer: Layer = "solution";
  /** The layer as it was last typed. The editor goes on with a number only in the row that it made. */
  private typed?: Row;

  constructor(
    private readonly host: Host,
    private readonly study: Study,
  ) {
    this.dialog = new Dialog(host, "draft");
    this.kept = study.keep("draft");
    this.editor = new GridEditor(host, "draft-grid", (values) => {
      this.change(withLayer(this.draft, this.layer, values));
      this.typed = values;
    });
  }

  open(): void {
    void this.dialog.open();
  }

  render(): TemplateResult {
    return this.dialog.render(this.host.text.draft.title, () => this.content());
  }

  private get draft(): Draft {
    return (
      this.kept.value ?? {
        rows: 4,
        columns: 4,
        answers: "shaded",
        locale: this.host.locale,
        marks: {},
      }
    );
  }

  private change(change: Partial<Draft>, layer = this.layer): void {
    this.kept.value = { ...this.draft, ...change };
    this.layer = layer;
    this.typed = undefined;
    this.host.redraw();
  }

  private content(): TemplateResult {
    const { draft, layer } = this;
    const { text } = this.host;
    const words = text.draft;
    const names = messages[draft.locale].genreNames;
    const sides = range(sideLimits.most - sideLimits.least + 1, sideLimits.least).map(
      (side) => [side, String(side)] as const,
    );
    const kinds = answerKinds.map((kind) => [kind, words.answers[kind]] as const);
    const tab = (each: Layer) =>
      html`<button aria-pressed=${each === layer} @click=${() => this.change({}, each)}>
        ${words.layers[each]}
      </button>`;
    const solution = layerPuzzle(draft, "solution", names);
    const example = exampleOf(draft, names);
    const { shape, given = {}, values } = example;
    const picture = {
      puzzle: layerPuzzle(draft, layer, names),
      values: this.typed ?? layerValues(draft, layer),
      label: words.layers[layer],
      given: layer === "solution" ? noGivens : undefined,
    };
    const add = () => {
      this.study.add([example]);
      this.change({ marks: {} }, "solution");
      this.dialog.close();
    };
    const isBlank = layerValues(draft, "solution").every((value) => value === null);
    return html`<div class="stack draft">
      <div class="row fields">
        ${select(text.newBoard.rows, sides, draft.rows, (rows) => this.change({ rows }))}
        ${select(text.newBoard.columns, sides, draft.columns, (columns) => this.change({ columns }))}
        ${select(words.answer, kinds, draft.answers, (answers) => this.change({ answers }))}
      </div>
      <div class="row centred layers" role="group" aria-label=${words.layer}>
        ${layers.map(tab)}
      </div>
      <p class="muted">${words.hints[layer]}</p>
      ${this.editor.render(picture)}
      ${bookThumbnail({ puzzle: boardOfModel({ shape, domain: solution.domain, given }), values, given })}
      <div class="row">
        ${button(words.add, add, { kind: "primary", icon: "add", unavailable: isBlank })}
      </div>
    </div>`;
  }
}
