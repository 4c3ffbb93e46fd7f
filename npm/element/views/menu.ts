import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Method } from "../../index.js";
import { methods } from "../state/findings.js";
import { titleOf, type Specimen } from "../state/specimens.js";
import type { Messages } from "../text/index.js";

/** `browsing` means that keys are stepping through the closed menu, which must keep the focus. */
export type Choose<Choice> = (choice: Choice, browsing: boolean) => void;

/** Whether a key that moves through a closed menu is down. There is one keyboard, for all menus. */
let browsing = false;

function onKeyDown({ key, altKey }: KeyboardEvent): void {
  browsing = !altKey && ![" ", "Enter", "Tab", "F4"].includes(key);
}

function release(): void {
  browsing = false;
}

export function select<Choice>(
  label: string,
  choices: readonly (readonly [Choice, string])[],
  chosen: Choice,
  choose: Choose<Choice>,
): TemplateResult {
  const onChange = ({ target }: Event) => {
    const choice = choices[(target as HTMLSelectElement).selectedIndex];
    if (choice) choose(choice[0], browsing);
    release();
  };
  return html`<label class="field menu">
    <span>${label}</span>
    <select @change=${onChange} @keydown=${onKeyDown} @keyup=${release} @pointerdown=${release}>
      ${choices.map(
        ([choice, name]) => html`<option .selected=${live(choice === chosen)}>${name}</option>`,
      )}
    </select>
  </label>`;
}

export function methodSelect(text: Messages, chosen: Method, choose: Choose<Method>) {
  const choices = methods.map((method) => [method, text.methods[method].name] as const);
  return select(text.common.method, choices, chosen, choose);
}

/** A menu this long is as much as a visitor would go through. */
const mostSpecimens = 200;

/** Chooses among the grids of a file. Of many, it offers the first and those with a `remark`. */
export function specimenMenu(
  text: Messages,
  label: string,
  specimens: Specimen[],
  chosen: number,
  choose: Choose<number>,
  remark: (index: number) => { says: string; urgent: boolean } | undefined = () => undefined,
) {
  if (specimens.length < 2) return nothing;
  const choices: [number, string][] = [];
  for (const [index, specimen] of specimens.entries()) {
    const { says, urgent } = remark(index) ?? {};
    const room = urgent ? 2 * mostSpecimens : mostSpecimens;
    if (choices.length >= room && index !== chosen) continue;
    choices.push([index, [titleOf(specimen, index, text), says].filter(Boolean).join(" · ")]);
  }
  return select(label, choices, chosen, choose);
}
