/** What the text in a puzzle's cell means. */
import type { Value } from "../../types.js";
import { blankMarks, toNumber } from "../values.js";

/** The value of a solution's cell that is left empty. */
export const emptyValue = "-";

/** "?" is no mark: it is a clue whose number is not told, or a cell of a solution still to fill. */
export const isMark = (text: string): boolean =>
  /^[._·–-]*$/.test(text) || (text.length > 2 && blankMarks.includes(text));
export const isNumber = (text: string): boolean => /^[+−-]?\d+(\.\d*)?$/.test(text);
export const toValue = (text: string): Value => toNumber(text) ?? text.normalize();

/** The two clues of "12\7" or "12,7", of which either may be missing. */
export function halvesOf(text: string): (number | null)[] | undefined {
  const halves = /^([\d._-]*)[\\,]([\d._-]*)$/.exec(text);
  return halves?.slice(1).map((half) => Number(half) || null);
}

/**
 * Tells the cells that a block of clues leaves open. 0 marks them if nothing else does. Among
 * divided cells only one mark does, as another may stand for a wall.
 */
export function openTest(texts: string[], blank?: string[]): (text: string) => boolean {
  if (blank) return (text) => text === "" || blank.includes(text);
  if (texts.some(halvesOf)) {
    const mark = ["0", ".", "_", ""].find((each) => texts.includes(each));
    return mark === undefined ? isMark : (text) => text === mark;
  }
  const usesZero = !texts.some(isMark) && texts.some((text) => Number(text) > 1);
  return usesZero ? (text) => text === "0" : isMark;
}

/** What a solution has in the open cells or, if every cell has a clue, in place of one. */
export function inOpenCells(answer: string[], clues: string[], blank?: string[]): string[] {
  const isOpen = openTest(clues, blank);
  const hasOpen = clues.some(isOpen);
  return answer.filter((text, cell) => (hasOpen ? isOpen(clues[cell]!) : text !== clues[cell]));
}
