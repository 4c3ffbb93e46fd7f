import { html, type TemplateResult } from "lit";
import type { Host } from "../host.js";
import { button, liveRegion, notice } from "./controls.js";

/** Read-only text with a Copy button. */
export class CopyBox {
  /** The last text that Copy was pressed for, and whether the browser allowed it. */
  private tried?: { content: string; done: boolean };

  constructor(
    private readonly host: Host,
    private readonly id: string,
  ) {}

  render(label: string, content: string, rows: number, moreButtons?: unknown): TemplateResult {
    const { common } = this.host.text;
    const done = this.tried?.content === content ? this.tried.done : undefined;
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
      </div>
      ${liveRegion("status", done === false ? notice("plain", common.selected) : undefined)}`;
  }

  private async copy(content: string): Promise<void> {
    const { host } = this;
    let done = true;
    try {
      await navigator.clipboard.writeText(content);
    } catch {
      // Frames and insecure pages may be refused the clipboard, but not the older command.
      const field = host.root.querySelector<HTMLTextAreaElement>(`#${this.id}`);
      field?.focus();
      field?.select();
      // eslint-disable-next-line baseline/use-baseline -- every browser has "copy"
      done = document.execCommand("copy");
    }
    this.tried = { content, done };
    host.announce(done ? host.text.common.copied : "");
  }
}
