import { html, nothing, type TemplateResult } from "lit";
import type { Violation } from "../../index.js";
import { icon } from "../draw/icons.js";
import type { Host } from "../host.js";
import type { Conflict } from "../state/checked-file.js";
import type { Messages } from "../text/index.js";
import { notice } from "./controls.js";

const mostPlaces = 12;

/** A broken rule, and where. */
export function faultText({ text: sentence, places = [] }: Violation, text: Messages) {
  const distinct = [...new Set(places)];
  const shown = distinct.slice(0, mostPlaces);
  return html`<div>
    <p class="sentence">${sentence}</p>
    ${shown.length > 0 ? html`<p class="support">${text.check.places(shown, distinct.length - shown.length)}</p>` : nothing}
  </div>`;
}

export function conflictNotice({ cells, rules }: Conflict, text: Messages): TemplateResult {
  const words = text.use;
  return notice(
    "bad",
    html`<p>
        ${cells.length > 0 ? words.conflict : words.impossible}
        ${rules.length > 0 ? words.inConflict(rules.length) : ""}
      </p>
      <ul class="notes">
        ${rules.map((rule) => html`<li>${rule}</li>`)}
      </ul>`,
  );
}

/** The rules that a grid breaks. The one under the pointer, or with the focus, is marked alone. */
export class FaultList {
  private faults: Violation[] = [];
  private pointed?: Violation;
  private marks?: { broken: number[]; strained: number[] };

  constructor(private readonly host: Host) {}

  /** The cells to mark on the grid. */
  marked(faults: Violation[]): { broken: number[]; strained: number[] } {
    if (faults !== this.faults) this.marks = this.pointed = undefined;
    this.faults = faults;
    const shown = this.pointed ? [this.pointed] : faults;
    const cellsOf = (wanted: boolean) =>
      shown.flatMap(({ cells, soft = false }) => (soft === wanted ? cells : []));
    return (this.marks ??= { broken: cellsOf(false), strained: cellsOf(true) });
  }

  render(faults: Violation[]) {
    if (faults.length === 0) return nothing;
    const { text } = this.host;
    const point = (fault?: Violation) => () => {
      this.pointed = fault;
      this.marks = undefined;
      this.host.redraw();
    };
    const item = (fault: Violation) =>
      html`<li
        class="fault ${fault.soft ? "soft" : ""}"
        tabindex="0"
        @pointerenter=${point(fault)}
        @pointerleave=${point()}
        @focus=${point(fault)}
        @blur=${point()}
      >
        <b class="label"
          >${icon(fault.soft ? "warning" : "invalid")}${fault.soft ? text.check.habit : text.check.fault}</b
        >
        ${faultText(fault, text)}
      </li>`;
    return html`<ul class="faults">
      ${faults.map(item)}
    </ul>`;
  }
}
