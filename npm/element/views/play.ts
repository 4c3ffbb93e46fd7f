import { html, type TemplateResult } from "lit";
import { loadModel } from "../../index.js";
import { startOfPlay, type Play } from "../genres/challenge.js";
import { Game } from "../genres/game.js";
import type { Host } from "../host.js";
import { WorkError } from "../state/errors.js";
import { place, type Placement } from "../state/findings.js";
import { fingerprint } from "../state/fingerprint.js";
import { boardOfModel } from "../state/source.js";
import { Task } from "../state/task.js";
import type { LocalStore } from "../storage/local-store.js";
import { GamePanel } from "./game.js";
import { RuleList } from "./rule-list.js";
import type { BoardView } from "./view.js";

/** One puzzle that a page gives with its rules, and nothing else. */
export class PlayView implements BoardView {
  private loaded?: { game: Game; rules: Placement };
  private readonly panel: GamePanel;
  private readonly rules: RuleList;
  private readonly loading: Task;

  constructor(
    private readonly host: Host,
    private readonly local: LocalStore,
    private readonly play: Play,
  ) {
    this.panel = new GamePanel(host);
    this.rules = new RuleList(host);
    this.loading = new Task(host);
  }

  activate(): void {
    const { host, play } = this;
    this.loading.start(async (run) => {
      const model = await run.step(loadModel(play.model, { locale: host.locale }));
      if (model.needs) throw new WorkError("invalid-input", "play.model.given");
      const start = startOfPlay(play, boardOfModel(model));
      // Moves belong to the board, and outlast a correction to its rules or title.
      const id = fingerprint([model.shape, model.given, start]);
      // A player has no use for the evidence.
      const plain = await run.step(
        model.withRules(model.rules.map(({ evidence, ...rule }) => rule)),
      );
      const rules = await place(plain, undefined, run);
      this.loaded = { rules, game: new Game(host, model, start, this.local.keep(`play:${id}`)) };
      host.emit("ruleseer-ready", null);
    });
  }

  deactivate(): void {
    this.loading.cancel();
    this.loaded?.game.stop();
  }

  render(): TemplateResult {
    const { loaded, play } = this;
    const words = this.host.text.game;
    const beside =
      loaded &&
      html`<h3>${words.rules}</h3>
        ${this.rules.render(loaded.game.puzzle, loaded.rules)}`;
    return html`<section class="card" part="card game" aria-labelledby="game">
      <h2 id="game">${play.title ?? words.grid}</h2>
      ${loaded && this.panel.render(loaded.game, { beside, lit: this.rules.lit(loaded.rules) })}
    </section>`;
  }
}
