import type { TemplateResult } from "lit";

/** One tab of the board. It keeps its state while another is shown. */
export interface BoardView {
  /**
   * Called when the view is shown, when the element is mounted again, when the language changes, and
   * when its board is changed from outside.
   */
  activate(): void;
  /** Called when another view takes its place. */
  deactivate?(): void;
  render(): TemplateResult;
  /** Handles a key pressed outside any text field, and says whether it did. */
  onKey?(event: KeyboardEvent): boolean;
}
