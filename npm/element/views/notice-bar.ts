import { html, type TemplateResult } from "lit";
import type { Action, Host } from "../host.js";
import { button, liveRegion, notice } from "./controls.js";

/** The one message above the views. */
export class NoticeBar {
  shown?: { message: string; action?: Action };

  constructor(private readonly host: Host) {}

  render(): TemplateResult {
    if (!this.shown) return liveRegion("alert", undefined);
    const { message, action } = this.shown;
    const dismiss = (then?: () => void) => () => {
      this.shown = undefined;
      then?.();
      this.host.focus(".root");
    };
    const content = html`<p>${message}</p>
      ${action && button(action.label, dismiss(action.act))}
      ${button(this.host.text.common.close, dismiss(), { icon: "invalid", kind: "bare" })}`;
    return liveRegion("alert", notice("warning", content));
  }
}
