import { html, type TemplateResult } from "lit";
import type { Host } from "../host.js";
import type { BoardList } from "../state/board-list.js";
import { button } from "./controls.js";
import { Dialog } from "./dialog.js";

/** The boards that were removed, which stay in storage until they are deleted for good. */
export class RemovedBoards {
  private readonly dialog: Dialog;

  constructor(
    private readonly host: Host,
    private readonly boards: BoardList,
  ) {
    this.dialog = new Dialog(host, "removed-boards");
  }

  render(): TemplateResult | undefined {
    const words = this.host.text.removed;
    const titles = this.boards.titles(true);
    if (titles.length === 0) return undefined;
    const open = () => void this.dialog.open();
    const list = () =>
      html`<ul class="stack removed">
        ${titles.map(([id, title]) => this.item(id, title))}
      </ul>`;
    return html`${button(`${words.title} (${titles.length})`, open, { kind: "quiet" })}
    ${this.dialog.render(words.title, list)}`;
  }

  private item(id: string, title: string): TemplateResult {
    const { host, boards } = this;
    const words = host.text.removed;
    const leaving = (act: () => void) => () => {
      this.dialog.close();
      act();
      host.focus(".root");
    };
    const erase = () =>
      host.confirm({
        question: words.deleteQuestion(title),
        consequence: words.aboutDeleting,
        label: host.text.common.deleteForGood,
        act: leaving(() => boards.deleteForGood(id)),
      });
    return html`<li class="row">
      <b>${title}</b>
      ${button(
        words.restore,
        leaving(() => boards.show(id)),
        { icon: "undo" },
      )}
      ${button(host.text.common.deleteForGood, erase, { icon: "remove", kind: "bare" })}
    </li>`;
  }
}
