// What a rule's sentence may have cut short.

import { html, type TemplateResult } from "lit";
import type { Rule, ScopeFamily } from "../../index.js";
import { cellName } from "../draw/cell-names.js";
import { layoutOf } from "../draw/layout.js";
import type { Puzzle } from "../state/puzzle.js";
import type { Messages } from "../text/index.js";

/** A sentence has room for this many cells. */
const mostInSentence = 4;

function listsCells(family: ScopeFamily): boolean {
  if (family.type === "listed") return family.cells.flat().length > mostInSentence;
  return family.type === "where" || ("of" in family && family.of.some(listsCells));
}

export const hasDetails = (rule: Rule) => rule.fullText !== undefined || listsCells(rule.scopes);

export function ruleDetails(
  puzzle: Puzzle,
  rule: Rule,
  scopes: number[][] | undefined,
  text: Messages,
): TemplateResult {
  const words = text.rules.details;
  const layout = layoutOf(puzzle);
  const named = (scope: number[]) => scope.map((cell) => cellName(puzzle, layout, cell, text));
  const groups = listsCells(rule.scopes)
    ? scopes?.map((scope) => named(scope).join(" · "))
    : undefined;
  // One block of text stays quick to draw with a hundred thousand lines.
  const listing = (title: string, content: string) =>
    html`<div class="listing" tabindex="0" role="group" aria-label=${title}>${content}</div>`;
  return html`<div class="stack">
    ${listing(words.title, rule.fullText ?? rule.text)}
    ${groups && [html`<h3>${words.cells} <span class="count">${groups.length}</span></h3>`, listing(words.cells, groups.join("\n"))]}
  </div>`;
}
