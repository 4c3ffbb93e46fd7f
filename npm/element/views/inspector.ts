import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { LearnStats, LfaStats, TacqStats, Value } from "../../index.js";
import { icon } from "../draw/icons.js";
import { attributeThumbnail, networkThumbnail } from "../draw/thumbnails.js";
import type { Host } from "../host.js";
import type { Findings } from "../state/findings.js";
import { domainOf, rowKey, type Puzzle } from "../state/puzzle.js";

/** A binary relation over at most this many values is drawn as a matrix; any other, as a list. */
const largestMatrix = 10;
const mostTuples = 12;
const outcomeIcons = { refuted: "invalid", skipped: "skip", found: "valid" } as const;

/** Looks inside LFA and TAcq. Other methods show nothing. */
export class Inspector {
  private faded = false;

  constructor(private readonly host: Host) {}

  /** `control` goes beside the heading. */
  render(puzzle: Puzzle, findings: Findings | undefined, control?: unknown) {
    if (!findings || !hasNetwork(findings.stats)) return nothing;
    const { stats } = findings;
    const { text } = this.host;
    const words = text.inspector;
    const templated = "attributes" in stats;
    const parts = () => [
      part(words.walk, words.aboutWalk, this.walk(stats)),
      // The core leaves out a network that is too large to send.
      stats.network.length === 0 && stats.language.scopes > 0
        ? part(words.network, words.tooLarge(stats.language), nothing)
        : [
            part(words.relations, words.aboutRelations, this.relations(puzzle, stats)),
            this.network(puzzle, stats, templated ? findings.scopes.flat() : undefined),
          ],
      templated
        ? part(words.attributes, words.aboutAttributes, this.attributes(puzzle, stats))
        : nothing,
    ];
    return html`<section class="card whole" part="card inspector" aria-labelledby="inspector">
      <header>
        <h2 id="inspector">${templated ? words.bothTitle : words.lfaTitle}</h2>
        ${control}
      </header>
      <div class="halves ${this.faded ? "faded" : ""}">${guard([findings, text], parts)}</div>
    </section>`;
  }

  private walk({ walk }: LfaStats): TemplateResult {
    const words = this.host.text.inspector;
    return html`<ol class="walk">
      ${walk.map(
        ({ relations, arity, outcome }) =>
          html`<li class=${outcome === "found" ? "fits" : ""}>
            <b>k = ${relations}, r = ${arity}</b>
            <span>${icon(outcomeIcons[outcome])}${words.outcomes[outcome]}</span>
          </li>`,
      )}
    </ol>`;
  }

  private relations(puzzle: Puzzle, { network }: LfaStats): TemplateResult {
    const words = this.host.text.inspector;
    const domain = domainOf(puzzle, 0);
    const table = ({ forbidden, allowed, scopes }: LfaStats["network"][number], index: number) => {
      const kind = forbidden ? "forbidden" : "allowed";
      const tuples = forbidden ?? allowed;
      const isPair = (tuple: Value[]) =>
        tuple.length === 2 && tuple.every((value) => domain.includes(value));
      const square = forbidden && domain.length <= largestMatrix && forbidden.every(isPair);
      return html`<figure>
        <table class="relation">
          ${square ? this.matrix(domain, forbidden) : this.tuples(tuples, kind)}
        </table>
        <figcaption>
          ${words.relation(index + 1, words.tuples[kind](tuples.length), scopes.length)}
        </figcaption>
      </figure>`;
    };
    return html`<div class="row top">${network.map(table)}</div>`;
  }

  private matrix(domain: Value[], forbidden: Value[][]): TemplateResult {
    const words = this.host.text.inspector;
    const keys = new Set(forbidden.map(rowKey));
    const cell = (pair: Value[]) =>
      keys.has(rowKey(pair))
        ? html`<td class="forbidden">
            ${icon("invalid")}<span class="unseen">${words.forbidden}</span>
          </td>`
        : html`<td><span class="unseen">${words.allowed}</span></td>`;
    return html`<tbody>
      <tr>
        <td class="corner"></td>
        ${domain.map((y) => html`<th scope="col">${y}</th>`)}
      </tr>
      ${domain.map(
        (x) =>
          html`<tr>
            <th scope="row">${x}</th>
            ${domain.map((y) => cell([x, y]))}
          </tr>`,
      )}
    </tbody>`;
  }

  private tuples(tuples: Value[][], kind: string): TemplateResult {
    const left = tuples.length - mostTuples;
    return html`<tbody>
      ${tuples.slice(0, mostTuples).map(
        (tuple) =>
          html`<tr>
            ${tuple.map((value) => html`<td class=${kind}>${value}</td>`)}
          </tr>`,
      )}
      ${
        left > 0
          ? html`<tr>
              <td class="corner" colspan=${tuples[0]?.length ?? 1}>+${left}</td>
            </tr>`
          : nothing
      }
    </tbody>`;
  }

  /** `template` is the scopes of TAcq's rules, when it ran. */
  private network(puzzle: Puzzle, { network }: LfaStats, template?: number[][]): TemplateResult {
    const words = this.host.text.inspector;
    const links = splitResidual(
      network.flatMap(({ scopes }) => scopes),
      template,
    );
    const { kept, residual } = links;
    if (kept.length + residual.length === 0) return part(words.network, words.noLinks, nothing);
    const summary = template ? words.split(kept.length, residual.length) : words.links(kept.length);
    const fade = ({ target }: Event) => {
      this.faded = (target as HTMLInputElement).checked;
      this.host.redraw();
    };
    const toggle = html`<label class="check">
      <input type="checkbox" .checked=${this.faded} @change=${fade} />${words.fade}
    </label>`;
    return part(
      words.network,
      template ? words.aboutResidual : words.aboutNetwork,
      html`<figure>
          ${networkThumbnail(puzzle, links, words.network)}
          <figcaption>${summary}</figcaption>
        </figure>
        ${template ? toggle : nothing}`,
    );
  }

  private attributes(puzzle: Puzzle, { attributes }: TacqStats): TemplateResult {
    const words = this.host.text.inspector;
    if (attributes.length === 0) return html`<p>${words.noAttributes}</p>`;
    const figure = (values: number[], index: number) =>
      html`<figure>
        ${attributeThumbnail(puzzle, values, values.join(" "))}
        <figcaption>${words.attribute(index + 1)}</figcaption>
      </figure>`;
    return html`<div class="attributes">${attributes.map(figure)}</div>`;
  }
}

function hasNetwork(stats: LearnStats): stats is LearnStats & LfaStats {
  return "walk" in stats && "network" in stats;
}

function part(title: string, explanation: string, content: unknown): TemplateResult {
  return html`<div class="stack">
    <h3>${title}</h3>
    <p class="muted">${explanation}</p>
    ${content}
  </div>`;
}

/** Each set of linked cells once. It is residual when it lies within no scope of the template. */
function splitResidual(scopes: number[][], template?: number[][]) {
  const distinct = new Map<string, number[]>();
  for (const scope of scopes) {
    const cells = [...new Set(scope)].sort((a, b) => a - b);
    if (cells.length > 1) distinct.set(cells.join(), cells);
  }
  const around = new Map<number, number[][]>();
  for (const scope of template ?? []) {
    for (const cell of scope) (around.get(cell) ?? around.set(cell, []).get(cell))?.push(scope);
  }
  const links = { kept: [] as number[][], residual: [] as number[][] };
  for (const cells of distinct.values()) {
    const within = (scope: number[]) => cells.every((cell) => scope.includes(cell));
    const kept = !template || around.get(cells[0] ?? -1)?.some(within);
    (kept ? links.kept : links.residual).push(cells);
  }
  return links;
}
