import { html, nothing, type TemplateResult } from "lit";
import type { Row } from "../../index.js";
import { cellName } from "../draw/cell-names.js";
import { GridEditor } from "../draw/grid-editor.js";
import { layoutOf } from "../draw/layout.js";
import { emptyOf } from "../draw/symbols.js";
import type { Game } from "../genres/game.js";
import type { Host } from "../host.js";
import { rowKey } from "../state/puzzle.js";
import { button, liveRegion, notice, progress } from "./controls.js";
import { conflictNotice, FaultList } from "./faults.js";
import { pressUndo, undoButtons } from "./undo.js";

const noGivens = {};

/** A puzzle to play, with its broken rules and its hints. */
export class GamePanel {
  private game?: Game;
  private readonly editor: GridEditor;
  private readonly faults: FaultList;

  constructor(private readonly host: Host) {
    this.editor = new GridEditor(host, "game-grid", (values) => this.game?.enter(values));
    this.faults = new FaultList(host);
  }

  /** `meant` is the setter's answer, if it is known. `beside` goes under the messages. */
  render(
    game: Game,
    { meant, lit, beside }: { meant?: Row; lit?: number[][]; beside?: unknown },
  ): TemplateResult {
    const { host } = this;
    const words = host.text.game;
    const { puzzle, values, start, model, faults, advice, advising, answer } = (this.game = game);
    const hint = typeof advice === "object" && "hint" in advice ? advice.hint : undefined;
    const conflict =
      typeof advice === "object" && "conflict" in advice ? advice.conflict : undefined;
    const picture = {
      puzzle,
      values,
      fixed: start,
      given: model.given ?? noGivens,
      label: words.grid,
      broken: conflict?.cells ?? this.faults.marked(faults).broken,
      asked: hint && [hint.cell],
      // A rule on areas may read any cell, and lighting them all would say nothing.
      noted: hint && [
        hint.cell,
        ...hint.cells,
        ...hint.scopes.filter(({ length }) => length < values.length).flat(),
      ],
      lit,
    };
    const onKey = (event: KeyboardEvent) => {
      if (!pressUndo(event, (direction) => game.go(direction))) return;
      event.preventDefault();
      event.stopPropagation();
    };
    const unavailable = answer !== undefined || advising.busy;
    return html`<div class="halves" @keydown=${onKey}>
      <div class="stack">
        ${this.editor.render(picture)}
        <p class="legend">
          ${puzzle.domain?.length === 2 ? words.cycleHint : host.text.teach.editHint}
        </p>
        <div class="row centred">
          ${button(words.hint, () => game.hint(), { kind: "primary", icon: "spark", unavailable })}
          ${button(words.solve, () => game.solve(), { unavailable })}
          <div class="row tight">
            ${button(host.text.use.clear, () => game.enter(start), { kind: "quiet", unavailable: !game.isBegun })}
            ${undoButtons(host, game.moves, (direction) => game.go(direction))}
          </div>
        </div>
      </div>
      <div class="stack">
        ${liveRegion("status", this.message(game, meant))} ${this.faults.render(faults)}
        ${progress(host.text, advising, words.solve)} ${beside}
      </div>
    </div>`;
  }

  private message({ advice, answer, faults, puzzle, model }: Game, meant?: Row) {
    const { text } = this.host;
    const words = text.game;
    if (answer) {
      const differs = meant && rowKey(meant) !== rowKey(answer);
      if (differs) return notice("warning", words.otherAnswer);
      return meant || !model.needsMoreExamples
        ? notice("good", words.solved)
        : notice("plain", words.solvedUnsure);
    }
    if (advice === "unforced") return notice("plain", words.unforced);
    if (!advice)
      return faults.length > 0
        ? html`<p class="unseen">${faults.map(({ text }) => text).join(". ")}</p>`
        : undefined;
    if ("conflict" in advice) return conflictNotice(advice.conflict, text);
    const { cell, value, rules, scopes } = advice.hint;
    const name = cellName(puzzle, layoutOf(puzzle), cell, text);
    return notice(
      "plain",
      html`<p>
          ${words.forced(name, emptyOf([value]) === undefined ? String(value) : undefined)}
          ${rules.length > 0 ? words.because(scopes.length) : nothing}
        </p>
        <ul class="notes">
          ${rules.map((rule) => html`<li>${model.rules[rule]?.text}</li>`)}
        </ul>`,
    );
  }
}
