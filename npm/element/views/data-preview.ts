// Shows how a file was read, and lets the visitor correct it.

import { html, nothing, type TemplateResult } from "lit";
import type { Example, ReadDataset, Reading } from "../../index.js";
import { icon } from "../draw/icons.js";
import { range } from "../state/puzzle.js";
import type { ReadFile } from "../state/read-file.js";
import type { Messages } from "../text/index.js";
import { button, buttonRow, liveRegion, notice } from "./controls.js";
import { select } from "./menu.js";

const shownRows = 5;
const shownColumns = 30;

export function previewTable({ examples, variables }: ReadDataset, text: Messages): TemplateResult {
  const width = Math.max(0, ...examples.slice(0, shownRows).map(({ values }) => values.length));
  const columns = range(Math.min(width, shownColumns));
  const cut = width > shownColumns;
  const row = ({ values, valid }: Example) => {
    const kind = valid ? "valid" : "invalid";
    return html`<tr>
      <th scope="row"><span class="label ${kind}">${icon(kind)}${text.teach[kind]}</span></th>
      ${columns.map((column) => html`<td>${values[column]}</td>`)}
      ${cut ? html`<td>…</td>` : nothing}
    </tr>`;
  };
  return html`<div class="scroller" tabindex="0" role="group" aria-label=${text.data.preview}>
    <table class="figures">
      <thead>
        <tr>
          <th scope="col">${text.data.label}</th>
          ${columns.map((column) => html`<th scope="col">${variables?.[column]?.name ?? column + 1}</th>`)}
          ${cut ? html`<th scope="col">+${width - shownColumns}</th>` : nothing}
        </tr>
      </thead>
      <tbody>
        ${examples.slice(0, shownRows).map(row)}
      </tbody>
    </table>
  </div>`;
}

export function notes({ notes }: Reading): TemplateResult {
  return html`<ul class="notes">
    ${notes.map((note) => html`<li>${note}</li>`)}
  </ul>`;
}

/** Why the file is not read, with the choices that would settle it. `then` follows a choice. */
export function problemNotice(file: ReadFile<unknown>, then: () => void): TemplateResult {
  const { problem } = file;
  const choices = problem?.choices.map(({ text, options }) =>
    button(text, () => {
      file.read({ ...file.options, ...options });
      then();
    }),
  );
  const content = html`<p>${problem?.message}</p>
    ${buttonRow(...(choices ?? []))}`;
  return liveRegion("alert", problem && notice("warning", content));
}

export function corrections(
  file: ReadFile<unknown>,
  { reading, shape }: ReadDataset,
  text: Messages,
) {
  const { label, positive, allValid, ...others } = file.options;
  const words = text.data;
  const noColumn = -1;
  const chosen = allValid ? noColumn : typeof label === "number" ? label : reading.label?.column;
  const columns = [...reading.columns.entries(), [noColumn, words.allValid] as const];
  const chooseColumn = (column: number) =>
    file.read({ ...others, ...(column === noColumn ? { allValid: true } : { label: column }) });
  const labels = file.problem
    ? []
    : (reading.label?.values.map((value) => [value, value] as const) ?? []);
  const choosePositive = (value: string) => file.read({ ...file.options, positive: value });
  const chooseShape = ({ target }: Event) => {
    const sizes = (target as HTMLInputElement).value.match(/\d+/g)?.map(Number);
    file.read({ ...file.options, shape: sizes });
  };
  return html`${
      reading.columns.length > 0
        ? select(words.labelColumn, columns, chosen ?? noColumn, chooseColumn)
        : nothing
    }
    ${
      labels.length > 0
        ? select(
            words.positive,
            labels,
            String(positive ?? reading.label?.positive),
            choosePositive,
          )
        : nothing
    }
    <label class="field" ?hidden=${reading.headings !== undefined}>
      <span>${words.shape}</span>
      <input
        type="text"
        placeholder=${words.shapeHint}
        .value=${(others.shape ?? shape)?.join(" × ") ?? ""}
        @change=${chooseShape}
      />
    </label>`;
}
