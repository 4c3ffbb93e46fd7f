// The iframe page: a board that tells the page around it its height and its events.
import type { BoardEvents } from "ruleseer/element";
import { nameStorage } from "./frame-storage.js";
import { boardFromAddress } from "./settings.js";

const board = boardFromAddress();
nameStorage(board);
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
