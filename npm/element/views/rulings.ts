// Confirming and rejecting rules in Teach.

import { html, nothing } from "lit";
import type { Host } from "../host.js";
import type { Lesson } from "../state/lesson.js";
import type { Ruling } from "../state/work.js";
import { button } from "./controls.js";
import type { RuleActions } from "./rule-list.js";

/** Only the default learner takes advice. */
export function rulingButtons(host: Host, lesson: Lesson): RuleActions | undefined {
  if (lesson.method !== "auto") return undefined;
  const words = host.text.rulings;
  return (rule) => {
    if (rule.standing) return undefined;
    const settle = (confirmed: boolean) => () => {
      lesson.settle(rule, confirmed);
      host.focus("#found");
    };
    // While new rules are on their way, these may have been ruled on already.
    const unavailable = !lesson.isCurrent;
    return [
      button(words.confirm, settle(true), { icon: "valid", kind: "quiet", unavailable }),
      button(words.reject, settle(false), { icon: "invalid", kind: "quiet", unavailable }),
    ];
  };
}

export function rulingList(host: Host, lesson: Lesson) {
  const { rulings, method } = lesson;
  if (rulings.length === 0) return nothing;
  const words = host.text.rulings;
  const item = (ruling: Ruling) => {
    const sentence = lesson.sentenceOf(ruling);
    const withdraw = () => {
      lesson.withdraw(ruling);
      host.focus("#found");
    };
    return html`<li>
      <p>
        <b class="label ${ruling.confirmed ? "valid" : "invalid"}"
          >${ruling.confirmed ? words.confirmed : words.rejected}</b
        >
        ${sentence}
      </p>
      ${button(words.withdraw(sentence), withdraw, { icon: "remove", kind: "bare" })}
    </li>`;
  };
  return html`<div>
    <h3>${words.title}</h3>
    ${method === "auto" ? nothing : html`<p class="muted">${words.ignored}</p>`}
    <ul class="rulings">
      ${rulings.map(item)}
    </ul>
  </div>`;
}
