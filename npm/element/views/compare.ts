import { html, nothing, type TemplateResult } from "lit";
import type { LfaStats, Method } from "../../index.js";
import { chart, marker } from "../draw/chart.js";
import type { Host } from "../host.js";
import { Comparison, sizes, type Trial } from "../state/comparison.js";
import { methods } from "../state/findings.js";
import { presetNames, type PresetName } from "../state/presets.js";
import { button, progress, slider } from "./controls.js";
import { Inspector } from "./inspector.js";
import { select } from "./menu.js";
import type { BoardView } from "./view.js";

/** The methods side by side, and a look inside LFA and TAcq. */
export class CompareView implements BoardView {
  private readonly comparison: Comparison;
  private readonly inspector: Inspector;
  private pointed?: Method;
  /** The slider's position, which is applied when it is released. */
  private noise = 0;
  /** The trial that the visitor chose to look inside, as an index into `sizes`. */
  private inspected?: number;

  constructor(private readonly host: Host) {
    this.comparison = new Comparison(host);
    this.inspector = new Inspector(host);
  }

  activate(): void {
    this.comparison.resume();
  }

  translate(): void {
    // No rule is shown in words, so the trials hold in any language.
  }

  deactivate(): void {
    this.comparison.task.cancel();
  }

  render(): TemplateResult {
    const words = this.host.text.compare;
    return html`<div class="columns">
      <section class="card whole" part="card compare" aria-labelledby="compare">
        <div>
          <h2 id="compare">${words.title}</h2>
          <p class="muted">${words.introduction}</p>
        </div>
        ${this.settings()}
        <div class="comparison">
          <div class="stack">${this.chart()}${this.status()}</div>
          <ul class="methods" aria-label=${words.methods}>
            ${methods.map((method, series) => this.legend(method, series))}
          </ul>
        </div>
        ${this.table()}
      </section>
      ${this.inside()}
    </div>`;
  }

  private settings(): TemplateResult {
    const { comparison, host } = this;
    const { text } = host;
    const choose = (preset: PresetName) => {
      comparison.preset = preset;
      comparison.restart();
    };
    const presets = presetNames.map((name) => [name, text.presets[name].title] as const);
    return html`<div class="row fields">
      ${select(text.picker.label, presets, comparison.preset, choose)}
      ${slider({
        label: text.compare.noise,
        value: this.noise,
        max: 20,
        shown: text.percent(this.noise / 100),
        onInput: (noise) => {
          this.noise = noise;
          host.redraw();
        },
        onRelease: () => {
          comparison.noise = this.noise;
          comparison.restart();
        },
      })}
    </div>`;
  }

  private accuracies(method: Method): (number | undefined)[] {
    return sizes.map((_, index) => this.comparison.trials.get(method)?.[index]?.accuracy);
  }

  private chart(): TemplateResult {
    const { text } = this.host;
    const { chosen } = this.comparison;
    const pointed = this.pointed && chosen.has(this.pointed) ? this.pointed : undefined;
    const curves = methods.flatMap((method, series) =>
      chosen.has(method)
        ? { series, points: this.accuracies(method), dimmed: (pointed ?? method) !== method }
        : [],
    );
    const { chart: label, axis } = text.compare;
    return chart({ curves, ticks: sizes, label, axis, percent: text.percent });
  }

  private status() {
    const { comparison } = this;
    const { text } = this.host;
    const { task, fraction, testCount, chosen } = comparison;
    if (task.busy) return progress(text, task, text.common.learning, fraction);
    if (fraction < 1 && chosen.size > 0) {
      return html`<div class="row">
        ${button(text.compare.resume, () => comparison.resume(), { icon: "play" })}
      </div>`;
    }
    return html`<p class="muted" role="status">${text.compare.tests(testCount ?? 0)}</p>`;
  }

  private legend(method: Method, series: number): TemplateResult {
    const { comparison, host } = this;
    const { name, about } = host.text.methods[method];
    const point = (pointed?: Method) => () => {
      this.pointed = pointed;
      host.redraw();
    };
    const toggle = () => {
      if (!comparison.chosen.delete(method)) comparison.chosen.add(method);
      comparison.resume();
    };
    return html`<li @pointerenter=${point(method)} @pointerleave=${point()}>
      <label>
        <input
          type="checkbox"
          .checked=${comparison.chosen.has(method)}
          @change=${toggle}
          @focus=${point(method)}
          @blur=${point()}
        />
        ${marker(series)}<span><b>${name}</b> <span class="muted">${about}</span></span>
      </label>
    </li>`;
  }

  private table(): TemplateResult {
    const { text } = this.host;
    const row = (method: Method) =>
      html`<tr>
        <th scope="row">${text.methods[method].name}</th>
        ${this.accuracies(method).map((share) => html`<td>${share === undefined ? "–" : text.percent(share)}</td>`)}
      </tr>`;
    return html`<details>
      <summary>${text.compare.asTable}</summary>
      <div class="scroller" tabindex="0" role="group" aria-label=${text.compare.chart}>
        <table class="figures">
          <thead>
            <tr>
              <th scope="col">${text.compare.axis}</th>
              ${sizes.map((size) => html`<th scope="col">${size}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${methods.filter((method) => this.comparison.chosen.has(method)).map(row)}
          </tbody>
        </table>
      </div>
    </details>`;
  }

  private inside() {
    const { trials, puzzle } = this.comparison;
    // TAcq starts from LFA's network, so its trials show both.
    const done = trials.get("tacq") ?? trials.get("lfa");
    if (!done) return nothing;
    const index = Math.min(this.inspected ?? lastWithResidue(done), done.length - 1);
    const control = slider({
      label: this.host.text.compare.axis,
      value: index,
      max: sizes.length - 1,
      shown: String(sizes[index]),
      onInput: (inspected) => {
        this.inspected = inspected;
        this.host.redraw();
      },
    });
    return this.inspector.render(puzzle, done[index]?.findings, control);
  }
}

/** The most telling trial: the last in which LFA has constraints that more examples remove. */
function lastWithResidue(trials: (Trial | null)[]): number {
  const scopes = trials.map(
    (trial) => (trial?.findings.stats as Partial<LfaStats> | undefined)?.language?.scopes ?? 0,
  );
  const index = scopes.findLastIndex((count) => count > (scopes.at(-1) ?? 0));
  return index < 0 ? trials.length - 1 : index;
}
