import type { RuleseerBoard } from "ruleseer/element";

const attributes = ["preset", "puzzle", "play", "view", "hide", "lang", "theme", "storage"];

/** The fragment, if it is a link's token, which begins with a version. Others are not ours. */
export function linkInAddress(): string {
  return /^#v\d+(\.|$)/.test(location.hash) ? location.hash.slice(1) : "";
}

/** A board set up by the page's address: its query gives attributes, and its fragment a link. */
export function boardFromAddress(): RuleseerBoard {
  const board = document.createElement("ruleseer-board");
  for (const [name, value] of new URLSearchParams(location.search)) {
    if (attributes.includes(name)) board.setAttribute(name, value);
  }
  const followLink = () => (board.link = linkInAddress());
  addEventListener("hashchange", followLink);
  followLink();
  return board;
}
