import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Rule } from "../../index.js";
import { icon } from "../draw/icons.js";
import { scopesThumbnail } from "../draw/thumbnails.js";
import type { Host } from "../host.js";
import type { Puzzle } from "../state/puzzle.js";
import { button, ifAny } from "./controls.js";
import { Dialog } from "./dialog.js";
import { hasDetails, ruleDetails } from "./rule-details.js";

interface PlacedRules {
  model: { rules: readonly Rule[] };
  scopes: number[][][];
}

export interface ShownRules extends PlacedRules {
  /** Rules that fit, and lack only evidence. */
  possible?: PlacedRules;
}

/** The controls of a rule. `index` is missing for one that is only possible. */
export type RuleActions = (rule: Rule, index: number | undefined) => unknown;

interface Item {
  rule: Rule;
  scopes: number[][] | undefined;
  index?: number;
  off?: boolean;
}

const pageSize = 8;
const bars = { weak: 1, moderate: 2, strong: 3 };

/** Rules as sentences. The one under the pointer, or with the focus, is `lit`. */
export class RuleList {
  private shown?: ShownRules;
  private hovered?: Item;
  private focused?: Item;
  private detailed?: Item;
  private readonly dialog: Dialog;

  constructor(
    private readonly host: Host,
    private limit = pageSize,
  ) {
    this.dialog = new Dialog(host, "rule-details");
  }

  /** The scopes to light up on the grid. */
  lit(shown: ShownRules | undefined): number[][] | undefined {
    return shown === this.shown ? (this.hovered ?? this.focused)?.scopes : undefined;
  }

  render(
    puzzle: Puzzle,
    shown: ShownRules,
    actions?: RuleActions,
    isOff?: (index: number) => boolean,
  ): TemplateResult {
    if (shown !== this.shown) this.hovered = this.focused = undefined;
    this.shown = shown;
    const { text } = this.host;
    const { model, scopes } = shown;
    const hidden = model.rules.length - this.limit;
    const more = () => {
      this.host.focus(`.rule:nth-child(${this.limit + 1})`);
      this.limit *= 4;
    };
    const found = model.rules
      .slice(0, this.limit)
      .map((rule, index) =>
        this.item(puzzle, { rule, scopes: scopes[index], index, off: isOff?.(index) }, actions),
      );
    const { detailed } = this;
    const details = () =>
      detailed &&
      guard([detailed, text], () => ruleDetails(puzzle, detailed.rule, detailed.scopes, text));
    return html`${
      found.length > 0
        ? html`<ol class="rules" part="rules">
            ${found}
          </ol>`
        : html`<p class="muted">${text.teach.noRules}</p>`
    }
    ${hidden > 0 ? button(text.common.showMore(hidden), more, { kind: "quiet" }) : nothing}
    ${this.dialog.render(text.rules.details.title, details)}`;
  }

  /** The possible rules of what `render` was given. */
  renderMaybe(puzzle: Puzzle, actions?: RuleActions) {
    const { possible } = this.shown ?? {};
    if (!possible) return nothing;
    const words = this.host.text.rules;
    const items = possible.model.rules.map((rule, index) =>
      this.item(puzzle, { rule, scopes: possible.scopes[index] }, actions),
    );
    return html`<div>
        <h3>${words.maybe}</h3>
        <p class="muted">${words.aboutMaybe}</p>
      </div>
      <ul class="rules" part="rules">
        ${items}
      </ul>`;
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

  private item(puzzle: Puzzle, item: Item, actions?: RuleActions): TemplateResult {
    const { rule, scopes, index, off } = item;
    const set = (field: "hovered" | "focused", value?: Item) => () => {
      this[field] = value;
      this.host.redraw();
    };
    const detail = () => {
      this.detailed = item;
      void this.dialog.open();
    };
    const controls = [
      hasDetails(rule) && button(this.host.text.rules.details.open, detail, { kind: "quiet" }),
      actions?.(rule, index),
    ];
    const found = index !== undefined;
    return html`<li
      class=${found ? `rule ${off ? "off" : (rule.evidence?.strength ?? "")}` : "maybe"}
      part=${found ? "rule" : "maybe"}
      tabindex="0"
      @pointerenter=${set("hovered", item)}
      @pointerleave=${set("hovered")}
      @focusin=${set("focused", item)}
      @focusout=${set("focused")}
    >
      ${guard([scopes], () => scopes && scopesThumbnail(puzzle, scopes))}
      <div class="said">
        <div>
          <p class="sentence">${rule.text}</p>
          ${found ? this.support(rule) : nothing}
        </div>
        ${ifAny(controls, (present) => html`<div class="row tight" role="group" aria-label=${rule.text}>${present}</div>`)}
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
