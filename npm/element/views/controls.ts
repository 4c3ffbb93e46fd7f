// The small controls that every view shares.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { icon, type IconName } from "../draw/icons.js";
import type { Task } from "../state/task.js";
import type { Messages } from "../text/index.js";

export interface ButtonOptions {
  icon?: IconName;
  /** `bare` shows the icon alone. */
  kind?: "primary" | "quiet" | "bare";
  /** The button keeps the focus, which a `disabled` one would drop. */
  unavailable?: boolean;
  /** A double click acts twice. */
  repeatable?: boolean;
}

export function button(
  label: string,
  act: () => void,
  options: ButtonOptions = {},
): TemplateResult {
  const { kind = "", unavailable = false } = options;
  const bare = kind === "bare";
  return html`<button
    type="button"
    class=${kind}
    part="button"
    aria-label=${bare ? label : nothing}
    title=${bare ? label : nothing}
    aria-disabled=${unavailable || nothing}
    ?data-repeatable=${options.repeatable}
    @click=${unavailable ? nothing : act}
  >
    ${options.icon && icon(options.icon)}${bare ? nothing : label}
  </button>`;
}

/** One of the three large buttons under a grid. */
export interface Verdict {
  kind: "valid" | "invalid" | "skip" | "unsure";
  label: string;
  key: string;
  act(): void;
}

export function verdictButtons(verdicts: Verdict[], unavailable: boolean): TemplateResult {
  const verdictButton = ({ kind, label, key, act }: Verdict) =>
    html`<button
      class="verdict ${kind}"
      part="button ${kind}"
      aria-keyshortcuts=${key}
      aria-disabled=${unavailable || nothing}
      @click=${act}
    >
      ${icon(kind)}${label}<kbd aria-hidden="true">${key}</kbd>
    </button>`;
  return html`<div class="verdicts">${verdicts.map(verdictButton)}</div>`;
}

/** Acts on the key of a verdict, and says whether it was one. A held key counts once. */
export function pressVerdict(verdicts: Verdict[], event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return false;
  const verdict = verdicts.find(({ key }) => key === event.key.toUpperCase());
  verdict?.act();
  return verdict !== undefined;
}

export interface Slider {
  label: string;
  value: number;
  max: number;
  /** The value as the visitor reads it. */
  shown: string;
  onInput(value: number): void;
  onRelease?(): void;
}

export function slider({ label, value, max, shown, onInput, onRelease }: Slider): TemplateResult {
  return html`<label class="field slider">
    <span>${label} <b aria-hidden="true">${shown}</b></span>
    <input
      type="range"
      max=${max}
      .value=${live(String(value))}
      aria-valuetext=${shown}
      @input=${({ target }: Event) => onInput((target as HTMLInputElement).valueAsNumber)}
      @change=${onRelease}
    />
  </label>`;
}

/** A button that opens the browser's file chooser. */
export function fileButton(
  label: string,
  take: (file: File, ...more: File[]) => void,
  { kind = "", multiple = false } = {},
): TemplateResult {
  const onChange = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    const [file, ...more] = Array.from(input.files ?? []);
    // Choosing the same file again must count as a change.
    input.value = "";
    if (file) take(file, ...more);
  };
  return html`<label class="button ${kind}" part="button">
    ${icon("upload")}${label}<input
      type="file"
      class="unseen"
      ?multiple=${multiple}
      @change=${onChange}
    />
  </label>`;
}

/** A bar and a Cancel button, while a task runs. */
export function progress(text: Messages, task: Task, label: string, fraction = task.fraction) {
  if (!task.busy) return nothing;
  return html`<div class="progress">
    <progress aria-label=${label} value=${fraction ?? nothing}></progress>
    ${button(text.common.cancel, () => task.cancel())}
  </div>`;
}

export function notice(
  kind: "good" | "bad" | "warning" | "plain",
  content: unknown,
): TemplateResult {
  const name = ({ good: "valid", bad: "invalid", warning: "warning", plain: "spark" } as const)[
    kind
  ];
  return html`<div class="notice ${kind}">
    ${icon(name)}
    <div>${content}</div>
  </div>`;
}

/** A live region must exist before it speaks, but takes no room until then. */
export function liveRegion(role: "alert" | "status", content: TemplateResult | undefined) {
  return html`<div role=${role} class=${content ? nothing : "silent"}>${content}</div>`;
}

/** The parts that are present, in a wrapper that is left out when none is. */
export function ifAny(parts: unknown[], wrap: (parts: unknown[]) => TemplateResult) {
  return parts.some(Boolean) ? wrap(parts.filter(Boolean)) : nothing;
}

export const buttonRow = (...buttons: unknown[]) =>
  ifAny(buttons, (present) => html`<div class="row">${present}</div>`);

export function download(name: string, content: string | Uint8Array): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(
    new Blob([content as BlobPart], { type: "application/octet-stream" }),
  );
  link.click();
  // Browsers read the address after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
