import { html, type TemplateResult } from "lit";
import type { Confirmation, Host } from "../host.js";
import { button } from "./controls.js";
import { Dialog } from "./dialog.js";

/** Asks before an action that puts much work away. */
export class ConfirmDialog {
  private readonly dialog: Dialog;
  private asked?: Confirmation;

  constructor(private readonly host: Host) {
    this.dialog = new Dialog(host, "confirm");
  }

  ask(confirmation: Confirmation): void {
    this.asked = confirmation;
    void this.dialog.open();
  }

  render(): TemplateResult {
    const { asked, dialog } = this;
    const agree = () => {
      dialog.close();
      asked?.act();
    };
    const content = () =>
      html`<div class="stack">
        <p>${asked?.consequence}</p>
        <div class="row">
          ${button(asked?.label ?? "", agree, { kind: "primary" })}
          ${button(this.host.text.common.decline, () => dialog.close())}
        </div>
      </div>`;
    return dialog.render(asked?.question ?? "", content);
  }
}
