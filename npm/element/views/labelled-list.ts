import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import type { Row } from "../../index.js";
import { icon } from "../draw/icons.js";
import { rowThumbnail } from "../draw/thumbnails.js";
import type { Host } from "../host.js";
import type { Puzzle } from "../state/puzzle.js";
import type { Messages } from "../text/index.js";
import { button } from "./controls.js";

export interface Entry {
  values: Row;
  kind: "valid" | "invalid" | "unsure";
  label: string;
  /** A word on the label's standing, such as that it is doubted. */
  flag?: string;
  relabel(): void;
  remove(): void;
}

const pageSize = 8;

export function numberedThumbnail(puzzle: Puzzle, values: Row, number: number, text: Messages) {
  return guard([values, number, text], () => {
    const spoken = values.map((value) => value ?? text.grid.blank).join(" ");
    return rowThumbnail(puzzle, values, `${text.history.grid(number)}: ${spoken}`);
  });
}

/** Grids with their labels, or questions with their answers, newest first. */
export class LabelledList {
  private limit = pageSize;

  constructor(private readonly host: Host) {}

  render(puzzle: Puzzle, title: string, entries: Entry[], controls: unknown): TemplateResult {
    const { history: words, common } = this.host.text;
    const hidden = entries.length - this.limit;
    const more = () => {
      this.limit *= 4;
      this.host.focus("#history");
    };
    return html`<section class="card whole" part="card history" aria-labelledby="history">
      <header>
        <h2 id="history" tabindex="-1">${title} <span class="count">${entries.length}</span></h2>
        <div class="row tight">${controls}</div>
      </header>
      ${
        entries.length === 0
          ? html`<p class="muted">${words.empty}</p>`
          : html`<ol class="examples">
              ${repeat(
                entries.slice(-this.limit).reverse(),
                (_, back) => entries.length - back,
                (entry, back) => this.item(puzzle, entry, entries.length - back),
              )}
            </ol>`
      }
      ${hidden > 0 ? button(common.showMore(hidden), more, { kind: "quiet" }) : nothing}
    </section>`;
  }

  private item(puzzle: Puzzle, entry: Entry, number: number): TemplateResult {
    const { text } = this.host;
    const { values, kind, label, flag } = entry;
    const remove = () => {
      entry.remove();
      // The button that was pressed may go with its grid.
      this.host.focus("#history");
    };
    return html`<li class="example">
      <p class="label ${kind}">${icon(kind)}${label}</p>
      ${numberedThumbnail(puzzle, values, number, text)}
      <div class="row tight">
        <span class="number" aria-hidden="true">${number}</span>
        ${button(text.history.relabelGrid(number), entry.relabel, { icon: "swap", kind: "bare" })}
        ${button(text.history.deleteGrid(number), remove, { icon: "remove", kind: "bare" })}
      </div>
      ${flag && html`<p class="flag">${flag}</p>`}
    </li>`;
  }
}
