import { html, type TemplateResult } from "lit";
import type { Host } from "../host.js";
import { button } from "./controls.js";

/** A modal dialog. Its content exists only while it is open. */
export class Dialog {
  private shown = false;

  constructor(
    private readonly host: Host,
    private readonly id: string,
  ) {}

  async open(): Promise<void> {
    // Safari does not focus a button when it is pressed.
    const opener = this.host.root.querySelector("button:hover, button:focus");
    const top = opener?.getBoundingClientRect().top ?? 0;
    this.shown = true;
    this.host.redraw();
    await this.host.updateComplete;
    const { element } = this;
    if (!element || parent === window) return element?.showModal();
    // A frame may be far taller than the screen, so the dialog opens where the visitor is looking.
    const place = (margin: number) => (element.style.marginTop = `${Math.max(0, margin)}px`);
    place(top);
    element.showModal();
    place(Math.min(top, innerHeight - element.offsetHeight));
    element.querySelector("header")?.scrollIntoView({ block: "nearest" });
  }

  close(): void {
    this.element?.close();
  }

  render(title: string, content: () => unknown): TemplateResult {
    const closed = () => {
      this.shown = this.element?.open ?? false;
      this.host.redraw();
    };
    const close = button(this.host.text.common.close, () => this.close(), {
      icon: "invalid",
      kind: "bare",
    });
    return html`<dialog
      id=${this.id}
      part="dialog"
      aria-label=${title}
      closedby="any"
      @close=${closed}
    >
      ${
        this.shown
          ? html`<header>
                <h2>${title}</h2>
                ${close}
              </header>
              ${content()}`
          : undefined
      }
    </dialog>`;
  }

  private get element(): HTMLDialogElement | null {
    return this.host.root.querySelector<HTMLDialogElement>(`#${this.id}`);
  }
}
