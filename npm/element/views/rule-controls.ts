// Switching a rule off, making it hard or soft, and changing its number.

import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import type { Host } from "../host.js";
import type { Edition, Rulebook } from "../state/rulebook.js";
import { button } from "./controls.js";
import { select } from "./menu.js";
import type { RuleActions } from "./rule-list.js";

const forces = ["hard", "soft", "off"] as const;

export function ruleControls(host: Host, rulebook: Rulebook, edition: Edition): RuleActions {
  const words = host.text.editing;
  const { all, entries, possible } = edition;
  const choices = forces.map((force) => [force, words.forces[force]] as const);
  return (rule, index) => {
    const entry = entries[index ?? -1];
    if (index === undefined || !entry) {
      const key = possible?.keys[possible.model.rules.indexOf(rule)] ?? "";
      const adopt = () => {
        rulebook.change(key, { on: true });
        host.focus("#found");
      };
      return button(words.adopt, adopt, { icon: "add", kind: "quiet" });
    }
    const { key, on, changed } = entry;
    const choose = (force: (typeof forces)[number]) => {
      const soft = force === "soft";
      const differs = force !== "off" && soft !== (rule.soft !== undefined);
      rulebook.change(key, { on: force !== "off", ...(differs && { soft }) });
    };
    const number = all.numberOf(index);
    const setNumber = ({ target }: Event) => {
      const field = target as HTMLInputElement;
      if (field.reportValidity()) rulebook.change(key, { number: field.valueAsNumber });
    };
    const restore = () => {
      rulebook.change(key);
      host.focus("#found");
    };
    return [
      select(words.force, choices, on ? (rule.soft ? "soft" : "hard") : "off", choose),
      // A sentence says "never" for 0, and has no number to change.
      number === undefined || (number === 0 && !changed)
        ? nothing
        : html`<input
            type="number"
            required
            aria-label=${words.number}
            .value=${guard([all], () => live(String(number)))}
            @change=${setNumber}
          />`,
      changed ? button(words.restore, restore, { icon: "restart", kind: "bare" }) : nothing,
    ];
  };
}
