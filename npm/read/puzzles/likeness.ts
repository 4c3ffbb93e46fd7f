/** Whether blocks that have the right sizes also look like what a plan takes them for. */
import { countsUp } from "../values.js";
import { halvesOf, inOpenCells, isMark, isNumber, openTest } from "./marks.js";
import { textsOf } from "./page.js";
import type { Layer, Puzzle } from "./puzzle.js";

/** In a smaller grid, any likeness may be chance. */
const minSide = 3;
const minOpenShare = 1 / 4;
/** Shaded and unshaded. */
const maxShades = 2;

const isUnfilled = (text: string) => isMark(text) || text === "?";

export function layersAreLikely({ layers, solution, shape }: Puzzle, blank?: string[]): boolean {
  const answer = solution && textsOf(solution);
  const isLikely = (layer: Layer) => {
    const { role, texts } = layer;
    if (role === "regions")
      return areRegions(layer) && !(answer && areRegions({ ...layer, texts: answer }));
    if (role === "cells") return !areRegions(layer) && (!answer || answers(answer, texts, blank));
    const isAnswer = !answer?.some(isMark) || !answer.some(isNumber);
    return isAnswer && inner(layer).some(isNumber);
  };
  return layers.every((layer) => Math.min(...shape) >= minSide && isLikely(layer));
}

/** Two margins could be the edge of a block of corners, which is as sparse as the rest of it. */
export function marginsAreLikely({ margins, layers }: Puzzle): boolean {
  const counts = margins.map((clues) => clues.filter(isNumber).length);
  if (margins.length !== 2) return margins.length === 0 || counts.some(Boolean);
  const isCrowded = layers[0]?.role === "cells" && layers[0].texts.some(isNumber);
  return counts.every((count, side) => count > (isCrowded ? margins[side]!.length / 2 : 1));
}

/** Whether a block with no other is a solution inside its clues. Numbers that count up are headings. */
export function isFramedSolution({ margins, solution = [], shape }: Puzzle): boolean {
  const texts = textsOf(solution);
  const isShading = !texts.some(isNumber) && !texts.every(isUnfilled);
  const hasHeadings = margins.length === 2 && margins.some(countsUp);
  return Math.min(...shape) >= minSide && !hasHeadings && (isShading || !texts.some(isUnfilled));
}

/** A solution adds marks of its own to a puzzle, or fills its open cells, or keeps its clues. */
function answers(answer: string[], clues: string[], blank?: string[]): boolean {
  const isOpen = openTest(clues, blank);
  const isFilled = (text: string) => !isOpen(text) && !isUnfilled(text);
  const open = inOpenCells(answer, clues, blank);
  const added = [...new Set(open.filter(isFilled))];
  if (added.length === 0) return false;
  const isOwn = (text: string) => !isNumber(text) && !clues.includes(text);
  if (added.length <= maxShades && added.every(isOwn)) return true;
  const keepsClues = clues.every((clue, cell) => isOpen(clue) || answer[cell] === clue);
  // Only among divided cells may a full solution leave some blank: the walls.
  const isFull = (clues.some(halvesOf) ? open : answer).every(isFilled);
  const isSparse = clues.filter(isOpen).length >= clues.length * minOpenShare;
  return isSparse && (keepsClues || isFull);
}

function inner({ texts, width }: Layer): string[] {
  return texts
    .slice(width, -width)
    .filter((_, cell) => cell % width > 0 && cell % width < width - 1);
}

/** Whether the cells with each label are connected, in a few regions that are not all lone cells. */
function areRegions({ texts, width }: Layer): boolean {
  const labels = new Set(texts);
  if (labels.size < minSide || labels.size === texts.length || texts.some(isMark)) return false;
  const reached = new Set([...labels].map((label) => texts.indexOf(label)));
  for (const cell of reached) {
    const beside = [cell - 1, cell + 1].filter(
      (next) => Math.floor(next / width) === Math.floor(cell / width),
    );
    for (const next of [...beside, cell - width, cell + width]) {
      if (texts[next] === texts[cell]) reached.add(next);
    }
  }
  return reached.size === texts.length;
}
