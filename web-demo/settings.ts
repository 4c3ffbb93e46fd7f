import type { RuleseerBoard } from "ruleseer/element";

const attributes = ["preset", "puzzle", "view", "hide", "lang", "theme", "storage"];

/** A board set up by the page's address: its query gives attributes, and its fragment a link. */
export function boardFromAddress(): RuleseerBoard {
  const board = document.createElement("ruleseer-board");
  for (const [name, value] of new URLSearchParams(location.search)) {
    if (attributes.includes(name)) board.setAttribute(name, value);
  }
  const followLink = () => (board.link = location.hash.slice(1));
  addEventListener("hashchange", followLink);
  followLink();
  return board;
}
