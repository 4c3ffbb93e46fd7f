import { html, type TemplateResult } from "lit";
import type { Host } from "../host.js";
import { boardLimits } from "../state/puzzle.js";
import { parseValues } from "../state/value-list.js";
import { newWork } from "../state/work.js";
import { Dialog } from "./dialog.js";

const longestSide = Math.sqrt(boardLimits.cells);
const mostShown = 24;
const firstValues = "1, 2, 3";

/** Asks for the size and values of a board on which to teach a rule of one's own. */
export class NewBoardDialog {
  private readonly dialog: Dialog;
  private domain = parseValues(firstValues);

  constructor(private readonly host: Host) {
    this.dialog = new Dialog(host, "new-board");
  }

  open(): void {
    this.domain = parseValues(firstValues);
    void this.dialog.open();
  }

  render(): TemplateResult {
    const words = this.host.text.newBoard;
    const side = (name: string, label: string) =>
      html`<label class="field">
        <span>${label}</span>
        <input name=${name} type="number" min="1" max=${longestSide} value="3" required />
      </label>`;
    const read = ({ target }: Event) => {
      this.domain = parseValues((target as HTMLInputElement).value);
      this.host.redraw();
    };
    // A sandboxed frame submits no form, so the button's click stands in for the submission.
    const form = () =>
      html`<form class="stack">
        <p class="muted">${words.about}</p>
        <div class="row fields">${side("rows", words.rows)}${side("columns", words.columns)}</div>
        <label class="field">
          <span>${words.values}</span>
          <input name="values" type="text" value=${firstValues} autocomplete="off" @input=${read} />
          <small class="muted">${words.valuesHint}</small>
        </label>
        <p class="values-read" role="status">${this.valuesRead()}</p>
        <label class="field">
          <span>${words.name}</span>
          <input name="title" type="text" maxlength="80" autocomplete="off" />
        </label>
        <div class="row">
          <button class="primary" @click=${(event: Event) => this.create(event)}>
            ${words.create}
          </button>
        </div>
      </form>`;
    return this.dialog.render(words.title, form);
  }

  private valuesRead() {
    const { domain } = this;
    const words = this.host.text.newBoard;
    if (domain.length < 2) return words.valuesError(boardLimits.values);
    const shown =
      domain.length > mostShown
        ? domain.toSpliced(mostShown - 2, domain.length - mostShown + 1, "…")
        : domain;
    return html`${words.valuesRead(domain.length)} ${shown.map((value) => html`<b>${value}</b> `)}`;
  }

  private create(event: Event): void {
    event.preventDefault();
    const { form } = event.currentTarget as HTMLButtonElement;
    const field = (name: string) => form?.elements.namedItem(name) as HTMLInputElement;
    const words = this.host.text.newBoard;
    const { domain } = this;
    field("values").setCustomValidity(
      domain.length < 2 ? words.valuesError(boardLimits.values) : "",
    );
    if (!form?.reportValidity()) return;
    const [rows, columns] = [field("rows").valueAsNumber, field("columns").valueAsNumber];
    const title = field("title").value.trim() || words.untitled(rows, columns);
    this.dialog.close();
    this.host.open(newWork({ title, shape: rows === 1 ? [columns] : [rows, columns], domain }));
  }
}
