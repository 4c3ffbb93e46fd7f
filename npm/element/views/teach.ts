import { html, nothing, type TemplateResult } from "lit";
import type { Method, Row } from "../../index.js";
import { spokenCells } from "../draw/cell-names.js";
import { GridEditor } from "../draw/grid-editor.js";
import { icon } from "../draw/icons.js";
import type { Host } from "../host.js";
import { confidenceOf } from "../state/findings.js";
import type { OpenBoard } from "../state/open-board.js";
import { Lesson } from "../state/lesson.js";
import { blankRow, type Puzzle } from "../state/puzzle.js";
import {
  button,
  buttonRow,
  notice,
  pressVerdict,
  verdictButtons,
  type Verdict,
} from "./controls.js";
import { LessonHistory } from "./lesson-history.js";
import { Inspector } from "./inspector.js";
import { methodSelect } from "./menu.js";
import type { Picker } from "./picker.js";
import { RuleList } from "./rule-list.js";
import { rulingButtons, rulingList } from "./rulings.js";
import { pressUndo } from "./undo.js";
import { UsePanel } from "./use.js";
import type { BoardView } from "./view.js";

/** The visitor labels grids, and the rules follow. */
export class TeachView implements BoardView {
  private readonly lesson: Lesson;
  private readonly editor: GridEditor;
  private readonly rules: RuleList;
  private readonly history: LessonHistory;
  private readonly inspector: Inspector;
  private readonly use: UsePanel;
  /** Stays up while the next grid is chosen, so that the board does not blink. */
  private lastGrid?: Row;

  constructor(
    private readonly host: Host,
    private readonly board: OpenBoard,
    private readonly picker: Picker,
  ) {
    this.lesson = new Lesson(host, board);
    this.editor = new GridEditor(host, "teach-grid", (grid) => this.lesson.edit(grid));
    this.rules = new RuleList(host);
    this.history = new LessonHistory(host, this.lesson);
    this.inspector = new Inspector(host);
    this.use = new UsePanel(host, board.keep("teach-use"), board.keep("teach-typed"));
  }

  activate(): void {
    this.lesson.refresh();
  }

  translate(): void {
    this.lesson.translate();
  }

  deactivate(): void {
    this.lesson.stop();
  }

  onKey(event: KeyboardEvent): boolean {
    if (event.key === "Escape" && (event.target as Element).closest("#teach-grid")) {
      this.host.focus(".root");
    }
    return (
      pressUndo(event, (direction) => this.lesson.go(direction)) ||
      pressVerdict(this.verdicts(), event)
    );
  }

  render(): TemplateResult {
    const { puzzle } = this.board;
    const { findings } = this.lesson;
    return html`<div class="columns">
      ${this.question(puzzle)} ${this.found(puzzle)}
      ${this.host.shows("history") ? this.history.render(puzzle) : nothing}
      ${this.use.render(puzzle, findings?.model)} ${this.inspector.render(puzzle, findings)}
    </div>`;
  }

  private verdicts(): Verdict[] {
    const { lesson } = this;
    const words = this.host.text.teach;
    const verdict = (kind: "valid" | "invalid" | "skip", act: () => void): Verdict => ({
      kind,
      label: words[kind],
      key: words[kind].charAt(0),
      act: () => {
        this.editor.close();
        act();
      },
    });
    return [
      verdict("valid", () => lesson.label(true)),
      verdict("invalid", () => lesson.label(false)),
      verdict("skip", () => lesson.skip()),
    ];
  }

  private question(puzzle: Puzzle): TemplateResult {
    const { host, lesson } = this;
    const words = host.text.teach;
    const { changed, grid, guess } = lesson;
    const values = (this.lastGrid = grid ?? this.lastGrid ?? blankRow(puzzle));
    const guessing = grid !== undefined && host.shows("guess");
    const broken = guessing ? guess?.[0]?.cells : undefined;
    const lit = this.rules.lit(lesson.findings);
    const typeOwn = () => {
      lesson.clear();
      this.editor.begin();
    };
    return html`<section
      class="card question ${grid ? "" : "waiting"}"
      part="card question"
      aria-labelledby="question"
    >
      ${this.picker.render()}
      <h2 id="question" class="prompt">${words.question}</h2>
      ${this.editor.render({ puzzle, values, label: words.grid, lit, ...(!lit && { changed, broken }) })}
      <p class="legend" aria-live="polite">
        ${this.editor.slipped ? words.slip : changed.length > 0 ? html`<i class="dot"></i>${words.changed}${spokenCells(puzzle, values, changed, host.text)}` : words.editHint}
      </p>
      ${verdictButtons(this.verdicts(), !grid)}
      ${this.rules.renderPeek(puzzle, lesson.findings, this.headline())}
      ${host.shows("guess") ? this.guess() : nothing}
      <div class="row centred tight">
        ${button(words.typeOwn, typeOwn, { icon: "edit", kind: "quiet" })}
        ${
          this.board.teacher && host.shows("helper")
            ? button(words.labelTen, () => lesson.labelMore(10), {
                icon: "spark",
                kind: "quiet",
                unavailable: lesson.helping.busy,
              })
            : nothing
        }
      </div>
    </section>`;
  }

  /** What a visitor who cannot see the rules most needs to know. */
  private headline(): string | undefined {
    const { lesson } = this;
    const { history, teach } = this.host.text;
    const [doubt] = lesson.doubts;
    if (doubt) return history.doubt(doubt.number);
    return lesson.mastered ? teach.mastered : undefined;
  }

  private guess(): TemplateResult {
    const words = this.host.text.teach;
    const { guess, grid, examples } = this.lesson;
    const [broken] = guess ?? [];
    const kind = broken ? "invalid" : "valid";
    const known = html`<b class="label ${kind}">${icon(kind)}${words.guess[kind]}</b>
      ${broken ? words.breaks(broken.text) : words.breaksNothing}`;
    const unknown = examples.length === 0 ? words.noGuess : nothing;
    return html`<p class="guess" aria-live="polite">${guess && grid ? known : unknown}</p>`;
  }

  private found(puzzle: Puzzle): TemplateResult {
    const { host, lesson } = this;
    const { findings, learning } = lesson;
    const words = host.text.teach;
    const actions = rulingButtons(host, lesson);
    const choose = (method: Method, browsing: boolean) => {
      lesson.choose(method);
      if (!browsing) host.focus(".root");
    };
    return html`<section
      class="card found"
      part="card found"
      aria-labelledby="found"
      aria-busy=${lesson.busy}
    >
      <header>
        <h2 id="found" tabindex="-1">${words.found}</h2>
        ${
          findings &&
          html`<span class="muted"
            >${words.effort(findings.stats.examples, findings.stats.elapsedMs)}</span
          >`
        }
      </header>
      ${
        learning.busy
          ? html`<progress
              class="thin"
              aria-label=${host.text.common.learning}
              value=${learning.fraction ?? nothing}
            ></progress>`
          : nothing
      }
      ${this.history.renderDoubts(puzzle)}
      ${findings && confidenceOf(findings) === "missingRule" && !lesson.mastered ? notice("warning", host.text.confidence.missingRule) : nothing}
      ${findings ? this.rules.render(puzzle, findings, actions) : this.introduction()}
      ${this.advice()}
      ${findings && !lesson.mastered ? this.rules.renderMaybe(puzzle, actions) : nothing}
      ${rulingList(host, lesson)}
      ${host.shows("method") ? html`<footer>${methodSelect(host.text, lesson.method, choose)}</footer>` : nothing}
    </section>`;
  }

  private introduction(): TemplateResult {
    const words = this.host.text.teach;
    const steps = this.board.teacher ? words.steps : words.ownSteps;
    return html`<ol class="steps">
      ${steps.map((step) => html`<li>${step}</li>`)}
    </ol>`;
  }

  /** Where the lesson stands, and so what to do next. */
  private advice() {
    const { teach: words, status } = this.host.text;
    const { findings, score, examples } = this.lesson;
    if (!findings) return nothing;
    if (findings.status === "unfinished" || findings.status === "contradictory") {
      return notice("warning", status[findings.status]);
    }
    if (!examples.some(({ valid }) => valid)) return notice("plain", words.needsValid);
    if (score && this.lesson.mastered) {
      const next = this.host.shows("puzzles")
        ? button(words.next, () => this.picker.newBoard.open(), { icon: "add" })
        : undefined;
      return notice(
        "good",
        html`<p>${words.mastered} ${words.perfect(score.total)}</p>
          ${buttonRow(next)}`,
      );
    }
    if (score) return notice("plain", words.score(score.right, score.total));
    const unsure = confidenceOf(findings) === "needsMoreExamples";
    return unsure ? notice("plain", words.needsMore) : nothing;
  }
}
