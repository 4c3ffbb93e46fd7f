// The iframe page: a board that tells the page around it its height and its events.
import type { BoardEvents } from "ruleseer/element";
import { boardFromAddress } from "./settings.js";

const board = boardFromAddress();
// Every site that embeds this page may share its storage, so each keeps work under its own name.
if (board.storage !== "none") {
  const name = board.storage ?? location.search + location.hash.slice(-12);
  board.storage = `embed:${document.referrer.split("/")[2]}:${name}`;
}
document.documentElement.lang = board.lang || "en";
document.querySelector("main")?.append(board);

const events: (keyof BoardEvents)[] = [
  "ruleseer-ready",
  "ruleseer-label",
  "ruleseer-change",
  "ruleseer-learn",
  "ruleseer-finish",
  "ruleseer-error",
];
for (const type of events) {
  board.addEventListener(type, ({ detail }) => parent.postMessage({ type, detail }, "*"));
}

function reportHeight(): void {
  const height = Math.ceil(document.documentElement.getBoundingClientRect().height);
  parent.postMessage({ type: "ruleseer-height", height }, "*");
}
new ResizeObserver(reportHeight).observe(document.documentElement);
// The page around may start to listen only after the first report.
addEventListener("message", ({ source, data }) => {
  if (source === parent && data === "ruleseer-measure") reportHeight();
});
