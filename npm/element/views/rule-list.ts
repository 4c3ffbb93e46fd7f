import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Rule } from "../../index.js";
import { icon } from "../draw/icons.js";
import { scopesThumbnail } from "../draw/thumbnails.js";
import type { Host } from "../host.js";
import type { Puzzle } from "../state/puzzle.js";
import { button } from "./controls.js";

export interface ShownRules {
  model: { rules: readonly Rule[] };
  scopes: number[][][];
}

const pageSize = 8;
const bars = { weak: 1, moderate: 2, strong: 3 };

/** Rules as sentences. The one under the pointer, or with the focus, is `lit`. */
export class RuleList {
  private shown?: ShownRules;
  private hovered?: number;
  private focused?: number;
  private limit = pageSize;

  constructor(private readonly host: Host) {}

  /** The scopes to light up on the grid. */
  lit(shown: ShownRules | undefined): number[][] | undefined {
    const index = this.hovered ?? this.focused;
    return index === undefined || shown !== this.shown ? undefined : shown?.scopes[index];
  }

  render(puzzle: Puzzle, shown: ShownRules): TemplateResult {
    if (shown !== this.shown) this.hovered = this.focused = undefined;
    this.shown = shown;
    const { rules } = shown.model;
    const more = () => {
      this.host.focus(`.rule:nth-child(${this.limit + 1})`);
      this.limit *= 4;
    };
    return html`<ol class="rules" part="rules">
        ${rules.slice(0, this.limit).map((rule, index) => this.item(puzzle, rule, index))}
      </ol>
      ${
        rules.length > this.limit
          ? button(this.host.text.common.showMore(rules.length - this.limit), more, {
              kind: "quiet",
            })
          : nothing
      }`;
  }

  /** For narrow screens, where the list is out of sight: how many rules there are, and a way there. */
  renderPeek(puzzle: Puzzle, shown: ShownRules | undefined, headline?: string) {
    if (!shown || (shown.scopes.length === 0 && !headline)) return nothing;
    const { host } = this;
    const go = () => {
      host.root.querySelector(".found")?.scrollIntoView({ block: "start" });
      host.focus("#found");
    };
    const thumbnails = () =>
      shown.scopes.slice(0, 4).map((scopes) => scopesThumbnail(puzzle, scopes));
    return html`<button class="peek" @click=${go}>
      <span>${headline ?? host.text.rules.soFar(shown.scopes.length)}</span
      >${guard([shown], thumbnails)}${icon("skip")}
    </button>`;
  }

  private item(puzzle: Puzzle, rule: Rule, index: number): TemplateResult {
    const scopes = this.shown?.scopes[index];
    const set = (field: "hovered" | "focused", value?: number) => () => {
      this[field] = value;
      this.host.redraw();
    };
    return html`<li
      class="rule ${rule.evidence?.strength ?? ""}"
      part="rule"
      tabindex="0"
      @pointerenter=${set("hovered", index)}
      @pointerleave=${set("hovered")}
      @focus=${set("focused", index)}
      @blur=${set("focused")}
    >
      ${guard([scopes], () => scopes && scopesThumbnail(puzzle, scopes))}
      <div>
        <p class="sentence">${rule.text}</p>
        ${this.support(rule)}
      </div>
    </li>`;
  }

  private support({ evidence, standing }: Rule) {
    const { rules } = this.host.text;
    if (standing) return html`<p class="support">${rules.standing[standing]}</p>`;
    if (!evidence) return nothing;
    const meter = [1, 2, 3].map(
      (bar) => html`<i class=${bar <= bars[evidence.strength] ? "on" : ""}></i>`,
    );
    return html`<p class="support">
      <span class="meter" aria-hidden="true">${meter}</span>
      ${rules.strength[evidence.strength]}${evidence.rejects > 0 ? ` · ${rules.rejects(evidence.rejects)}` : ""}
    </p>`;
  }
}
