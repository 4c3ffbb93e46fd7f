import type { Locale } from "../index.js";
import type { BoardEvents } from "./events.js";
import type { Panel } from "./settings.js";
import type { Work } from "./state/work.js";
import type { Messages } from "./text/index.js";

export interface Action {
  label: string;
  act(): void;
}

export interface Confirmation extends Action {
  question: string;
  /** What the action does, and what way back there is. */
  consequence: string;
}

/** What the views and their state need from the element that shows them. */
export interface Host {
  readonly locale: Locale;
  readonly text: Messages;
  readonly root: ParentNode;
  /** Aborted when the element leaves the page. */
  readonly lifetime: AbortSignal;
  readonly updateComplete: Promise<unknown>;
  shows(panel: Panel): boolean;
  redraw(): void;
  /** Moves the focus, once the next drawing is done. In ".root" the shortcuts act, and nothing scrolls. */
  focus(selector: string): void;
  /** Says something to screen readers. */
  announce(sentence: string): void;
  /** Shows a message until it is dismissed, with something to do about it. */
  notify(message: string, action?: Action): void;
  /** Acts if the visitor agrees. */
  confirm(confirmation: Confirmation): void;
  fail(error: unknown): void;
  emit<Name extends keyof BoardEvents>(name: Name, detail: BoardEvents[Name]): void;
  /** Puts work on a board of its own, and shows that board. */
  open(work: Work): void;
}
