import type { TemplateResult } from "lit";
import type { Play } from "../genres/challenge.js";
import type { Work } from "../state/work.js";

/** What Share takes elsewhere: work, or the JSON of what no board can hold and a puzzle to embed. */
export type Shared = { work: Work } | { title: string; json: object; play?: Play };

/** One tab of the board. It keeps its state while another is shown. */
export interface BoardView {
  /**
   * Called when the view is shown, when the element is mounted again, and when its board is changed
   * from outside.
   */
  activate(): void;
  /** Called when only the language changes. A view without it is activated again. */
  translate?(): void;
  /** Called when another view takes its place. */
  deactivate?(): void;
  render(): TemplateResult;
  /** What it has to share in place of the open board. */
  shared?(): Shared | undefined;
  /** Handles a key pressed outside any text field, and says whether it did. */
  onKey?(event: KeyboardEvent): boolean;
}
