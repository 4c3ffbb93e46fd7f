import { html, type TemplateResult } from "lit";
import type { Value } from "../../index.js";
import type { Host } from "../host.js";
import { boardLimits, range } from "../state/puzzle.js";
import { newWork } from "../state/work.js";
import { Dialog } from "./dialog.js";

const longestSide = Math.sqrt(boardLimits.cells);

/** Reads "1-6", "a b c" or "Early shift, Late shift". It is empty if there are too many values. */
function parseValues(typed: string): Value[] {
  const [, from, to] = /^(\d+)\s*(?:-|–|\.\.+)\s*(\d+)$/.exec(typed.trim()) ?? [];
  if (from && to) {
    const count = Number(to) - Number(from) + 1;
    return count > boardLimits.values ? [] : range(count, Number(from));
  }
  const words = typed.split(/[,;]/.test(typed) ? /[,;]/ : /\s/).map((word) => word.trim());
  const values = words
    .filter(Boolean)
    .map((word) => (/^-?(0|[1-9]\d{0,8})$/.test(word) ? Number(word) : word));
  return values.length > boardLimits.values ? [] : [...new Set(values)];
}

/** Asks for the size and values of a board on which to teach a rule of one's own. */
export class NewBoardDialog {
  private readonly dialog: Dialog;

  constructor(private readonly host: Host) {
    this.dialog = new Dialog(host, "new-board");
  }

  open(): void {
    void this.dialog.open();
  }

  render(): TemplateResult {
    const words = this.host.text.newBoard;
    const side = (name: string, label: string) =>
      html`<label class="field">
        <span>${label}</span>
        <input name=${name} type="number" min="1" max=${longestSide} value="3" required />
      </label>`;
    // A sandboxed frame submits no form, so the button's click stands in for the submission.
    const form = () =>
      html`<form class="stack">
        <p class="muted">${words.about}</p>
        <div class="row fields">${side("rows", words.rows)}${side("columns", words.columns)}</div>
        <label class="field">
          <span>${words.values}</span>
          <input name="values" type="text" value="1, 2, 3" autocomplete="off" />
          <small class="muted">${words.valuesHint}</small>
        </label>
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

  private create(event: Event): void {
    event.preventDefault();
    const { form } = event.currentTarget as HTMLButtonElement;
    const field = (name: string) => form?.elements.namedItem(name) as HTMLInputElement;
    const words = this.host.text.newBoard;
    const domain = parseValues(field("values").value);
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
