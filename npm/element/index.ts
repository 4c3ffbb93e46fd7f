// The entry "ruleseer/element": defines <ruleseer-board>.
import { RuleseerBoard } from "./board.js";

export { RuleseerBoard };
export type { BoardEvents } from "./events.js";
export type { Play } from "./genres/challenge.js";
export type { Panel, View } from "./settings.js";
export type { PresetName } from "./state/presets.js";
export type { Puzzle } from "./state/puzzle.js";
export type { Work } from "./state/work.js";

declare global {
  interface HTMLElementTagNameMap {
    "ruleseer-board": RuleseerBoard;
  }
}

// A server has no page to define it on, and a page may load the package twice.
if (typeof document !== "undefined" && !customElements.get("ruleseer-board")) {
  customElements.define("ruleseer-board", RuleseerBoard);
}
