import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { readExamples, type Example } from "../../index.js";
import { bookThumbnail, type BookPicture } from "../draw/book.js";
import { GridEditor } from "../draw/grid-editor.js";
import { genreNames, genres, type GenreName } from "../genres/catalogue.js";
import { Study } from "../genres/study.js";
import type { Host } from "../host.js";
import { WorkError } from "../state/errors.js";
import { confidenceOf } from "../state/findings.js";
import { boardLimits } from "../state/puzzle.js";
import { boardOfModel } from "../state/source.js";
import { Task } from "../state/task.js";
import type { Kept, LocalStore } from "../storage/local-store.js";
import { button, fileButton, notice, progress } from "./controls.js";
import { DraftDialog } from "./draft-dialog.js";
import { GamePanel } from "./game.js";
import { select } from "./menu.js";
import { RuleList } from "./rule-list.js";
import { pressUndo, startOverButton, undoButtons } from "./undo.js";
import type { BoardView, Shared } from "./view.js";

type Choice = GenreName | "own";

const choices: Choice[] = [...genreNames, "own"];

const pictures = new WeakMap<Example, BookPicture>();

function pictureOf(example: Example): BookPicture {
  const { values, shape = [values.length], given = {} } = example;
  const domain = [...new Set(values.filter((value) => value !== null))];
  const puzzle = { shape, domain, regions: boardOfModel({ shape, given }).regions };
  if (!pictures.has(example)) pictures.set(example, { puzzle, values, given });
  return pictures.get(example) as BookPicture;
}

/** Learns a genre from solved puzzles, and lets the visitor play a larger one under its rules. */
export class GenresView implements BoardView {
  private open?: { study: Study; drawing: DraftDialog };
  private readonly last: Kept<Choice>;
  private readonly editor: GridEditor;
  private readonly rules: RuleList;
  private readonly game: GamePanel;
  private readonly reading: Task;

  constructor(
    private readonly host: Host,
    private readonly local: LocalStore,
    private readonly openShare: () => void,
  ) {
    this.last = local.keep("genre");
    this.editor = new GridEditor(host, "genre-grid");
    this.rules = new RuleList(host);
    this.game = new GamePanel(host);
    this.reading = new Task(host);
  }

  activate(): void {
    this.study.start();
  }

  deactivate(): void {
    this.open?.study.stop();
  }

  onKey(event: KeyboardEvent): boolean {
    return pressUndo(event, (direction) => this.study.go(direction));
  }

  shared(): Shared {
    const { examples, game } = this.study;
    const { title } = this.host.text.genreList[this.choice];
    const json = { format: "ruleseer-examples", version: 2, examples };
    return { title, json, play: game && { title, model: game.model, start: game.start } };
  }

  render(): TemplateResult {
    const { study } = this;
    queueMicrotask(() => study.follow());
    return html`<div class="columns">
      ${this.puzzles(study)} ${this.found(study)} ${this.play(study)}
    </div>`;
  }

  private get choice(): Choice {
    return choices.find((choice) => choice === this.last.value) ?? "skyscrapers";
  }

  /** A genre's clues and values are named in the language of the page, so each has puzzles of its own. */
  private get study(): Study {
    const { choice, host } = this;
    const id = choice === "own" ? "genre:own" : `genre:${choice}:${host.locale}`;
    if (this.open?.study.id !== id) {
      this.open?.study.stop();
      const study = new Study(
        host,
        this.local,
        id,
        choice === "own" ? undefined : genres[choice](host.text.genreNames),
      );
      this.open = { study, drawing: new DraftDialog(host, study) };
    }
    return this.open.study;
  }

  private puzzles(study: Study): TemplateResult {
    const { host, choice } = this;
    const { genres: words, genreList } = host.text;
    const { examples, chosenIndex } = study;
    const example = examples[chosenIndex];
    const choose = (chosen: Choice) => {
      this.last.value = chosen;
      this.activate();
    };
    const thumbnail = (each: Example, index: number) =>
      html`<li>
        <button
          aria-label=${words.puzzle(index + 1)}
          aria-pressed=${index === chosenIndex}
          @click=${() => study.choose(index)}
        >
          ${guard([each], () => bookThumbnail(pictureOf(each)))}
        </button>
      </li>`;
    const remove = () => study.set(study.puzzles.items.toSpliced(chosenIndex, 1));
    return html`<section class="card question" part="card puzzles" aria-labelledby="puzzles">
      <div class="picker">
        <div class="row">
          ${select(
            words.label,
            choices.map((each) => [each, genreList[each].title] as const),
            choice,
            choose,
          )}
        </div>
        <p class="brief">${study.genre ? words.brief : genreList.own.description}</p>
      </div>
      <h2 id="puzzles" class="prompt">${example ? words.puzzle(chosenIndex + 1) : words.none}</h2>
      ${example && this.editor.render({ ...pictureOf(example), label: words.puzzle(chosenIndex + 1), lit: this.rules.lit(study.shown) })}
      <div class="row centred">${this.adders(study)}</div>
      ${progress(host.text, this.reading, host.text.data.reading)}
      ${example && this.rules.renderPeek(pictureOf(example).puzzle, study.shown)}
      <ol class="puzzles">
        ${examples.map(thumbnail)}
      </ol>
      <div class="row centred tight">
        ${button(words.remove, remove, { icon: "remove", kind: "bare", unavailable: !example })}
        ${undoButtons(host, study.puzzles, (direction) => study.go(direction))}
        ${startOverButton(host, words.startOver, () => study.set([]), !example)}
      </div>
    </section>`;
  }

  private adders(study: Study) {
    const words = this.host.text.genres;
    const { drawing } = this.open ?? {};
    const unavailable = study.setting.busy;
    if (study.genre) {
      return [
        button(words.add, () => study.addSolved(1), { kind: "primary", icon: "add", unavailable }),
        button(words.addFive, () => study.addSolved(5), { unavailable }),
      ];
    }
    return [
      button(words.draw, () => drawing?.open(), { kind: "primary", icon: "edit" }),
      fileButton(words.load, (file) => this.load(study, file)),
      drawing?.render(),
    ];
  }

  private found(study: Study): TemplateResult {
    const { text } = this.host;
    const { findings, shown, genre, examples, chosenIndex } = study;
    const example = examples[chosenIndex];
    const puzzle = example && pictureOf(example).puzzle;
    const busy = study.learning.busy || study.setting.busy;
    return html`<section
      class="card found"
      part="card found"
      aria-labelledby="found"
      aria-busy=${busy || study.dealing.busy}
    >
      <header>
        <h2 id="found" tabindex="-1">${text.teach.found}</h2>
        ${findings && html`<span class="muted">${text.teach.effort(findings.stats.examples, findings.stats.elapsedMs)}</span>`}
      </header>
      ${busy ? html`<progress class="thin" aria-label=${text.common.learning}></progress>` : nothing}
      ${shown && puzzle ? [this.rules.render(puzzle, shown), this.advice(study), study.trial === "solves" ? nothing : this.rules.renderMaybe(puzzle)] : html`<p class="muted">${text.genres.noRules}</p>`}
      ${
        genre &&
        html`<footer>
          <details>
            <summary>${text.genres.realRules}</summary>
            <p>${text.genreList[this.choice].description}</p>
          </details>
        </footer>`
      }
    </section>`;
  }

  private advice({ trial, findings }: Study) {
    const { genres: words, confidence: doubts } = this.host.text;
    const confidence = findings ? confidenceOf(findings) : "sure";
    if (trial && trial !== "solves") return notice("warning", words.trials[trial]);
    if (trial)
      return confidence === "sure"
        ? notice("good", words.trials.solves)
        : notice("plain", `${words.trials.solves} ${words.stillUnsure}`);
    return confidence === "sure"
      ? nothing
      : notice(confidence === "missingRule" ? "warning" : "plain", doubts[confidence]);
  }

  private play(study: Study) {
    const { host } = this;
    const words = host.text.genres;
    const { game, challenge, roundNumber: round, dealing } = study;
    if (!study.findings) return nothing;
    const beside = html`<p class="muted">${challenge?.reused ? words.reused : words.aboutPlay}</p>
      <div class="row">
        ${button(words.previous, () => study.playRound(round - 1), { unavailable: round === 0 })}
        ${button(words.next, () => study.playRound(round + 1))}
        ${host.shows("share") ? button(words.embed, this.openShare, { icon: "share", kind: "quiet" }) : nothing}
      </div>`;
    return html`<section class="card whole" part="card game" aria-labelledby="game">
      <h2 id="game">${words.play(round + 1)}</h2>
      ${dealing.busy ? html`<progress class="thin" aria-label=${words.setting}></progress>` : nothing}
      ${game ? this.game.render(game, { meant: challenge?.values, beside }) : html`<p class="muted">${study.trial === "unmoved" ? words.trials.unmoved : words.setting}</p>`}
    </section>`;
  }

  private load(study: Study, file: File): void {
    this.reading.start(async ({ signal, step }) => {
      const options = { locale: this.host.locale, signal, layout: "puzzles" } as const;
      const { examples, shape, domain, given } = await step(readExamples(file, options));
      const puzzles = examples.map((each) => ({
        shape,
        domain,
        ...each,
        given: { ...given, ...each.given },
      }));
      if (puzzles.some(({ values }) => values.length > boardLimits.cells))
        throw new WorkError("limit-exceeded", file.name);
      study.add(puzzles.filter(({ valid }) => valid));
    });
  }
}
