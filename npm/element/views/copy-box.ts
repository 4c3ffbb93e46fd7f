import { html, type TemplateResult } from "lit";
import type { Host } from "../host.js";
import { button } from "./controls.js";

/** Read-only text with a Copy button. */
export class CopyBox {
  private copied?: string;

  constructor(
    private readonly host: Host,
    private readonly id: string,
  ) {}

  render(label: string, content: string, rows: number, moreButtons?: unknown): TemplateResult {
    const { common } = this.host.text;
    const done = this.copied === content;
    return html`<textarea
        id=${this.id}
        readonly
        rows=${rows}
        aria-label=${label}
        .value=${content}
      ></textarea>
      <div class="row">
        ${button(done ? common.copied : common.copy, () => void this.copy(content), {
          icon: done ? "valid" : "copy",
        })}
        ${moreButtons}
      </div>`;
  }

  private async copy(content: string): Promise<void> {
    const { host } = this;
    try {
      await navigator.clipboard.writeText(content);
      this.copied = content;
      host.announce(host.text.common.copied);
    } catch {
      // Frames and insecure pages may have no clipboard, but the visitor can still copy by hand.
      host.root.querySelector<HTMLTextAreaElement>(`#${this.id}`)?.select();
      host.focus(`#${this.id}`);
      host.announce(host.text.common.selected);
    }
  }
}
