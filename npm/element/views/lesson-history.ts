import { html, nothing, type TemplateResult } from "lit";
import type { Example } from "../../index.js";
import type { Host } from "../host.js";
import type { Lesson } from "../state/lesson.js";
import type { Puzzle } from "../state/puzzle.js";
import { button } from "./controls.js";
import { LabelledList, numberedThumbnail, type Entry } from "./labelled-list.js";
import { startOverButton, undoButtons } from "./undo.js";

const flipped = ({ values, valid }: Example): Example => ({ values, valid: !valid });

/** The labelled grids of a lesson, and the labels that the learner doubts. */
export class LessonHistory {
  private readonly list: LabelledList;

  constructor(
    private readonly host: Host,
    private readonly lesson: Lesson,
  ) {
    this.list = new LabelledList(host);
  }

  render(puzzle: Puzzle): TemplateResult {
    const { lesson } = this;
    const { history: words, teach } = this.host.text;
    const suspects = new Set(lesson.suspects);
    const entries = lesson.examples.map((example): Entry => {
      const kind = example.valid ? "valid" : "invalid";
      return {
        values: example.values,
        kind,
        label: teach[kind],
        flag: suspects.has(example) ? words.doubted : example.sure ? words.markedSure : undefined,
        relabel: () => lesson.revise(example, flipped(example)),
        remove: () => lesson.revise(example),
      };
    });
    return this.list.render(puzzle, words.title, entries, [
      undoButtons(this.host, lesson, (direction) => lesson.go(direction)),
      startOverButton(
        this.host,
        words.startOver,
        () => lesson.startOver(),
        lesson.board.teachings.items.length === 0,
      ),
    ]);
  }

  renderDoubts(puzzle: Puzzle): TemplateResult[] {
    const { lesson, host } = this;
    const words = host.text.history;
    const settle = (example: Example, replacement: Example) => () => {
      lesson.revise(example, replacement);
      host.focus("#found");
    };
    const conflict = lesson.findings?.status === "contradictory";
    return lesson.doubts.map(({ example, number, broken: [broken] }) => {
      const reason = broken ? words.doubtValid(broken.text) : words.doubtInvalid;
      return html`<div class="doubt" role="group" aria-label=${words.doubt(number)}>
        ${numberedThumbnail(puzzle, example.values, number, host.text)}
        <div>
          <h3>${words.doubt(number)}</h3>
          <p>${conflict ? words.conflict : reason}</p>
        </div>
        <div class="row">
          ${button(words.relabel, settle(example, flipped(example)), { icon: "swap" })}
          ${example.sure ? nothing : button(words.sure, settle(example, { ...example, sure: true }))}
        </div>
      </div>`;
    });
  }
}
