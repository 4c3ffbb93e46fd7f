import { html, nothing, type TemplateResult } from "lit";
import type { Host } from "../host.js";
import type { BoardList } from "../state/board-list.js";
import { button, ifAny } from "./controls.js";
import { select } from "./menu.js";
import { NewBoardDialog } from "./new-board.js";
import { RemovedBoards } from "./removed-boards.js";

/** Chooses the board, and states its rules for the person who labels. */
export class Picker {
  readonly newBoard: NewBoardDialog;
  private readonly removed: RemovedBoards;

  constructor(
    private readonly host: Host,
    private readonly boards: BoardList,
  ) {
    this.newBoard = new NewBoardDialog(host);
    this.removed = new RemovedBoards(host, boards);
  }

  render() {
    const { host, boards } = this;
    const { title, description, model } = boards.open.puzzle;
    const brief = description ?? (model ? undefined : host.text.picker.ownRule);
    const titles = boards.titles();
    const parts = [
      titles.length > 1 ? this.chooser(titles) : title && html`<h2>${title}</h2>`,
      brief && html`<p class="brief">${brief}</p>`,
      this.removed.render(),
    ];
    return ifAny(parts, (present) => html`<div class="picker">${present}</div>`);
  }

  private chooser(titles: [string, string][]): TemplateResult {
    const { host, boards } = this;
    const words = host.text.picker;
    const choose = (id: string, browsing: boolean) => {
      boards.show(id);
      host.focus(browsing ? ".picker select" : ".root");
    };
    const remove = () =>
      host.confirm({
        question: words.removeQuestion,
        consequence: words.aboutRemoving,
        label: host.text.common.remove,
        act: () => {
          boards.remove();
          host.focus(".root");
        },
      });
    const own = () => this.newBoard.open();
    return html`<div class="row">
        ${select(words.label, titles, boards.open.id, choose)}
        ${boards.removable ? button(words.remove, remove, { icon: "remove", kind: "bare" }) : nothing}
        ${host.shows("puzzles") ? button(words.own, own, { icon: "add", kind: "quiet" }) : nothing}
      </div>
      ${this.newBoard.render()}`;
  }
}
