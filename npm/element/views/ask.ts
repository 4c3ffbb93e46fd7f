import { html, nothing, type TemplateResult } from "lit";
import type { Answer, InterviewMethod, Question, Row, StatedRule } from "../../index.js";
import { spokenCells } from "../draw/cell-names.js";
import { GridEditor } from "../draw/grid-editor.js";
import type { Host } from "../host.js";
import { Conversation } from "../state/conversation.js";
import type { OpenBoard } from "../state/open-board.js";
import { blankRow, type Puzzle } from "../state/puzzle.js";
import {
  button,
  buttonRow,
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

/** Whether the default bias of the published methods can state a rule. */
const isComparison = ({ relation }: StatedRule) =>
  relation.type === "allDifferent" || relation.type === "compare";

/** The learner asks small questions until it has the rules. */
export class AskView implements BoardView {
  private readonly conversation: Conversation;
  private readonly editor: GridEditor;
  private readonly rules: RuleList;
  private readonly list: LabelledList;
  private readonly use: UsePanel;
  /** Stays up while the next question is chosen, so that the board does not blink. */
  private shown?: Question | null;
  /** The counter-example that is being typed. */
  private counter?: Row;
  private readonly counterEditor: GridEditor;

  constructor(
    private readonly host: Host,
    private readonly board: OpenBoard,
    private readonly picker: Picker,
  ) {
    this.conversation = new Conversation(host, board);
    this.editor = new GridEditor(host, "ask-grid");
    this.counterEditor = new GridEditor(host, "counter-grid", (values) => {
      this.counter = values;
      host.redraw();
    });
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
    if (question) this.counter = undefined;
    return html`<div class="columns">
      ${this.counter ? this.counterExample(puzzle, this.counter) : this.question(puzzle)}
      ${this.found(puzzle)} ${this.host.shows("history") ? this.history(puzzle) : nothing}
      ${this.use.render(puzzle, result?.model)}
    </div>`;
  }

  /** On the question, or on the counter-example. */
  private verdicts(): Verdict[] {
    const { counter, conversation } = this;
    const words = this.host.text.ask;
    const verdict = (answer: Answer, act: () => void) => ({
      kind: kinds[answer],
      label: words[answer],
      key: words[answer].charAt(0),
      act,
    });
    if (!counter) {
      return (["yes", "no", "unsure"] as const).map((answer) =>
        verdict(answer, () => conversation.answer(answer)),
      );
    }
    return (["yes", "no"] as const).map((answer) =>
      verdict(answer, () => {
        if (counter.every((value) => value === null)) return;
        conversation.tell(counter, answer);
        this.closeCounter();
      }),
    );
  }

  private closeCounter(): void {
    this.counter = undefined;
    this.host.focus("#found");
  }

  private counterExample(puzzle: Puzzle, values: Row): TemplateResult {
    const words = this.host.text.ask;
    const isBlank = values.every((value) => value === null);
    return html`<section class="card question" part="card question" aria-labelledby="question">
      ${this.picker.render()}
      <h2 id="question" class="prompt">${words.question}</h2>
      ${this.counterEditor.render({ puzzle, values, label: words.counterGrid })}
      <p class="legend">${words.counterHint}</p>
      ${verdictButtons(this.verdicts(), isBlank)}
      <div class="row centred">
        ${button(words.back, () => this.closeCounter(), { kind: "quiet" })}
      </div>
    </section>`;
  }

  /** How the interview ended, and the ways to go on from there. */
  private ending(puzzle: Puzzle): TemplateResult | undefined {
    const { conversation, host } = this;
    const { result, score, method } = conversation;
    const { ask: words, teach } = host.text;
    if (!result || result.status === "asking") return undefined;
    const isWrong = result.status === "contradictory" || (score && score.right < score.total);
    const tone = isWrong ? "warning" : score || method === "auto" ? "good" : "plain";
    const goOn = (how: "askMore" | "reject") => () => {
      conversation.goOn(how);
      host.focus(".verdict");
    };
    const giveCounter = () => {
      this.counter ??= blankRow(puzzle);
      host.focus('#counter-grid [data-cell="0"]');
    };
    const scored =
      score &&
      (score.right < score.total
        ? words.wrongScore(score.right, score.total)
        : teach.perfect(score.total));
    return notice(
      tone,
      html`<p>${result.summary} ${scored}</p>
        ${
          method === "auto"
            ? buttonRow(
                result.status === "finished" && button(words.notMine, goOn("reject")),
                button(words.counter, giveCounter),
                button(words.more, goOn("askMore")),
              )
            : nothing
        }`,
    );
  }

  /** What a published method cannot do, before the visitor spends hundreds of answers on it. */
  private caution(puzzle: Puzzle): TemplateResult | undefined {
    const { method, result } = this.conversation;
    const words = this.host.text.ask;
    if (method === "auto") return undefined;
    if (puzzle.model?.rules.every(isComparison) === false) return notice("warning", words.beyond);
    return result?.status === "asking" ? notice("plain", words.bias) : undefined;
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
      ${liveRegion("status", this.ending(puzzle))} ${liveRegion("status", this.caution(puzzle))}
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
