// What a rule's sentence may have cut short.

import { html, nothing, type TemplateResult } from "lit";
import type { Rule, ScopeFamily, Value } from "../../index.js";
import { cellName } from "../draw/cell-names.js";
import { layoutOf } from "../draw/layout.js";
import type { Puzzle } from "../state/puzzle.js";
import type { Messages } from "../text/index.js";

/** A sentence has room for this many cells or values. */
const mostInSentence = 4;

const valueLists = ["forbidden", "allowed", "classes", "values"] as const;

function listsCells(family: ScopeFamily): boolean {
  if (family.type === "listed") return family.cells.flat().length > mostInSentence;
  return family.type === "where" || ("of" in family && family.of.some(listsCells));
}

function longLists({ relation }: Rule) {
  const lists = relation as Partial<Record<(typeof valueLists)[number], (Value | Value[])[]>>;
  return valueLists
    .map((name) => ({ name, items: lists[name] ?? [] }))
    .filter(({ items }) => items.flat().length > mostInSentence);
}

export const hasDetails = (rule: Rule) => listsCells(rule.scopes) || longLists(rule).length > 0;

export function ruleDetails(
  puzzle: Puzzle,
  rule: Rule,
  scopes: number[][] | undefined,
  text: Messages,
): TemplateResult {
  const words = text.rules.details;
  const layout = layoutOf(puzzle);
  const named = (scope: number[]) => scope.map((cell) => cellName(puzzle, layout, cell, text));
  // One block of text stays quick to draw with a hundred thousand lines.
  const list = (title: string, lines: string[]) =>
    html`<h3>${title} <span class="count">${lines.length}</span></h3>
      <div class="listing" tabindex="0" role="group" aria-label=${title}>${lines.join("\n")}</div>`;
  return html`<div class="stack">
    <p class="sentence">${rule.text}</p>
    ${
      scopes
        ? list(
            words.cells,
            scopes.map((scope) => named(scope).join(" · ")),
          )
        : nothing
    }
    ${longLists(rule).map(({ name, items }) =>
      list(
        words[name],
        items.map((item) => [item].flat().join(" · ")),
      ),
    )}
  </div>`;
}
