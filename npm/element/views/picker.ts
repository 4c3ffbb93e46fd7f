import { html, nothing, type TemplateResult } from "lit";
import type { Host } from "../host.js";
import type { BoardList } from "../state/board-list.js";
import { button, ifAny, select } from "./controls.js";
import { NewBoardDialog } from "./new-board.js";

/** Chooses the board, and states its rules for the person who labels. */
export class Picker {
  readonly newBoard: NewBoardDialog;

  constructor(
    private readonly host: Host,
    private readonly boards: BoardList,
  ) {
    this.newBoard = new NewBoardDialog(host);
  }

  render() {
    const { picker: words } = this.host.text;
    const { title, description, model } = this.boards.open.puzzle;
    const brief = description ?? (model ? undefined : words.ownRule);
    const parts = [
      this.host.shows("puzzles") ? this.chooser() : title && html`<h2>${title}</h2>`,
      brief && html`<p class="brief">${brief}</p>`,
    ];
    return ifAny(parts, (present) => html`<div class="picker">${present}</div>`);
  }

  private chooser(): TemplateResult {
    const { host, boards } = this;
    const words = host.text.picker;
    const choose = (id: string) => {
      boards.show(id);
      host.focus(".picker select");
    };
    const remove = () => {
      const { work } = boards.open;
      boards.remove();
      host.notify(words.removed, { label: host.text.common.undo, act: () => host.open(work) });
      host.focus(".picker select");
    };
    return html`<div class="row">
        ${select(words.label, boards.titles(), boards.open.id, choose)}
        ${boards.removable ? button(words.remove, remove, { icon: "remove", kind: "bare" }) : nothing}
        ${button(words.own, () => this.newBoard.open(), { icon: "add", kind: "quiet" })}
      </div>
      ${this.newBoard.render()}`;
  }
}
