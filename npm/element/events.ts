import type { Example, LearnResult, Rule } from "../index.js";

/** The `detail` of each event. All of them bubble, and cross shadow roots. */
export interface BoardEvents {
  /** A board shows its first grid. */
  "ruleseer-ready": null;
  /** The visitor labelled a grid. */
  "ruleseer-label": { example: Example };
  /** The labelled grids changed, for any reason. */
  "ruleseer-change": { examples: readonly Example[] };
  /** Rules were learned from the labelled grids. */
  "ruleseer-learn": { rules: readonly Rule[] } & Pick<LearnResult, "status" | "suspects">;
  /** An interview ended. */
  "ruleseer-finish": { rules: readonly Rule[]; questions: number };
  "ruleseer-error": { code: string; message: string };
}

type EventMap = { [Name in keyof BoardEvents]: CustomEvent<BoardEvents[Name]> };

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merges declarations
  interface GlobalEventHandlersEventMap extends EventMap {}
}
