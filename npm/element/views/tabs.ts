import { html, type TemplateResult } from "lit";
import type { Host } from "../host.js";
import type { View } from "../settings.js";

export function tabs(
  host: Host,
  views: View[],
  current: View,
  choose: (view: View) => void,
): TemplateResult {
  const onKey = (event: KeyboardEvent) => {
    const at = views.indexOf(current);
    const target = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    const view = target === undefined ? undefined : views.at(target % views.length);
    if (!view) return;
    event.preventDefault();
    choose(view);
    host.focus(`#tab-${view}`);
  };
  const tab = (view: View) =>
    html`<button
      role="tab"
      part="tab"
      id="tab-${view}"
      aria-selected=${view === current}
      aria-controls="view"
      tabindex=${view === current ? 0 : -1}
      @click=${() => choose(view)}
    >
      ${host.text.panels[view]}
    </button>`;
  return html`<div role="tablist" aria-label=${host.text.common.views} @keydown=${onKey}>
    ${views.map(tab)}
  </div>`;
}
