import { html, nothing, type TemplateResult } from "lit";
import type { Answer, InterviewMethod, Question } from "../../index.js";
import { spokenCells } from "../draw/cell-names.js";
import { GridEditor } from "../draw/grid-editor.js";
import type { Host } from "../host.js";
import { Conversation } from "../state/conversation.js";
import type { OpenBoard } from "../state/open-board.js";
import { blankRow, type Puzzle } from "../state/puzzle.js";
import {
  button,
  ifAny,
  liveRegion,
  notice,
  pressVerdict,
  slider,
  verdictButtons,
  type Verdict,
} from "./controls.js";
import { LabelledList } from "./labelled-list.js";
import { select } from "./menu.js";
import type { Picker } from "./picker.js";
import { RuleList } from "./rule-list.js";
import { pressUndo, startOverButton, undoButtons } from "./undo.js";
import { UsePanel } from "./use.js";
import type { BoardView } from "./view.js";

const kinds = { yes: "valid", no: "invalid", unsure: "unsure" } as const;
const publishedMethods = [
  ["quacq", "QuAcq"],
  ["mquacq", "MQuAcq"],
  ["mquacq2", "MQuAcq-2"],
  ["growacq", "GrowAcq"],
] as const;

/** The learner asks small questions until it has the rules. */
export class AskView implements BoardView {
  private readonly conversation: Conversation;
  private readonly editor: GridEditor;
  private readonly rules: RuleList;
  private readonly list: LabelledList;
  private readonly use: UsePanel;
  /** Stays up while the next question is chosen, so that the board does not blink. */
  private shown?: Question | null;

  constructor(
    private readonly host: Host,
    private readonly board: OpenBoard,
    private readonly picker: Picker,
  ) {
    this.conversation = new Conversation(host, board);
    this.editor = new GridEditor(host, "ask-grid");
    this.rules = new RuleList(host);
    this.list = new LabelledList(host);
    this.use = new UsePanel(host, board.keep("ask-use"), board.keep("ask-typed"));
  }

  activate(): void {
    this.conversation.refresh();
  }

  deactivate(): void {
    this.conversation.playing = false;
    this.conversation.task.cancel();
  }

  onKey(event: KeyboardEvent): boolean {
    return (
      pressUndo(event, (direction) => this.conversation.go(direction)) ||
      pressVerdict(this.verdicts(), event)
    );
  }

  render(): TemplateResult {
    const { puzzle } = this.board;
    const { question, result } = this.conversation;
    if (question !== undefined) this.shown = question;
    return html`<div class="columns">
      ${this.question(puzzle)} ${this.found(puzzle)}
      ${this.host.shows("history") ? this.history(puzzle) : nothing}
      ${this.use.render(puzzle, result?.model)}
    </div>`;
  }

  private verdicts(): Verdict[] {
    const words = this.host.text.ask;
    return (["yes", "no", "unsure"] as const).map((answer) => ({
      kind: kinds[answer],
      label: words[answer],
      key: words[answer].charAt(0),
      act: () => this.conversation.answer(answer),
    }));
  }

  private question(puzzle: Puzzle): TemplateResult {
    const { conversation, shown } = this;
    const { question, result, answers, playing } = conversation;
    const words = this.host.text.ask;
    const lit = this.rules.lit(result);
    const values =
      shown?.values ??
      answers.findLast(({ answer }) => answer === "yes")?.values ??
      blankRow(puzzle);
    const left = shown?.remaining ?? 0;
    const standing =
      shown === null ? words.asked(answers.length) : words.position(answers.length + 1, left);
    return html`<section
      class="card question ${question === undefined ? "waiting" : ""}"
      part="card question"
      aria-labelledby="question"
    >
      ${this.picker.render()}
      <h2 id="question" class="prompt">${shown === null ? words.done : words.question}</h2>
      ${this.editor.render({ puzzle, values, label: words.grid, lit, asked: lit ? [] : shown?.focus })}
      <p class="legend">${shown === null ? nothing : words.hint}</p>
      ${verdictButtons(this.verdicts(), !question)} ${this.rules.renderPeek(puzzle, result)}
      <div class="guess" aria-live=${playing ? "off" : "polite"}>
        ${shown === undefined ? nothing : html`<b>${standing}</b>${spokenCells(puzzle, values, shown?.focus ?? [], this.host.text)}${shown?.why}`}
      </div>
      <div class="progress">
        <progress
          aria-label=${words.progress}
          max=${answers.length + left || 1}
          value=${answers.length}
        ></progress>
        <div class="row tight">
          ${undoButtons(this.host, this.board.answers, (direction) => conversation.go(direction))}
        </div>
      </div>
    </section>`;
  }

  private found(puzzle: Puzzle): TemplateResult {
    const { host, conversation } = this;
    const { result } = conversation;
    const { ask: words, teach, methods, common } = host.text;
    const choices = [["auto", methods.auto.name] as const, ...publishedMethods];
    const choose = (method: InterviewMethod, browsing: boolean) => {
      conversation.choose(method);
      if (!browsing) host.focus(".root");
    };
    const tone = ({ asking: "plain", finished: "good", contradictory: "warning" } as const)[
      result?.status ?? "asking"
    ];
    const ending = result && result.status !== "asking" ? notice(tone, result.summary) : undefined;
    const controls = [
      this.board.teacher && host.shows("helper") && this.player(),
      host.shows("method") && select(common.method, choices, conversation.method, choose),
    ];
    return html`<section class="card found" part="card found" aria-labelledby="found">
      <h2 id="found" tabindex="-1">${teach.found}</h2>
      ${
        result?.model.rules.length
          ? this.rules.render(puzzle, result)
          : html`<ol class="steps">
              ${words.steps.map((step) => html`<li>${step}</li>`)}
            </ol>`
      }
      ${liveRegion("status", ending)}
      ${result?.doubted.length ? notice("warning", words.doubted(result.doubted.map((index) => index + 1))) : nothing}
      ${ifAny(controls, (present) => html`<footer>${present}</footer>`)}
    </section>`;
  }

  private player(): TemplateResult {
    const { conversation, host } = this;
    const { playing, errorRate } = conversation;
    const words = host.text.ask;
    return html`<div class="row player" role="group" aria-label=${words.player}>
      ${button(playing ? words.pause : words.play, () => conversation.play(!playing), {
        icon: playing ? "pause" : "play",
        unavailable: this.shown === null,
      })}
      ${slider({
        label: words.errorRate,
        value: Math.round(errorRate * 100),
        max: 20,
        shown: host.text.percent(errorRate),
        onInput: (percent) => {
          conversation.errorRate = percent / 100;
          host.redraw();
        },
        onRelease: () => conversation.play(conversation.playing),
      })}
    </div>`;
  }

  private history(puzzle: Puzzle): TemplateResult {
    const { conversation } = this;
    const { ask: words, history } = this.host.text;
    const { answers, result } = conversation;
    const opposite: Record<Answer, Answer> = { yes: "no", no: "yes", unsure: "yes" };
    const entries = answers.map((given, index) => ({
      values: given.values,
      kind: kinds[given.answer],
      label: words[given.answer],
      flag: result?.doubted.includes(index) ? history.doubted : undefined,
      relabel: () => conversation.revise(given, opposite[given.answer]),
      remove: () => conversation.revise(given),
    }));
    const startOver = startOverButton(this.host, words.startOver, () => conversation.startOver());
    return this.list.render(puzzle, words.answers, entries, startOver);
  }
}
