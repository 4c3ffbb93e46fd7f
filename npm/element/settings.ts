export const views = ["teach", "ask", "genres", "compare", "data"] as const;
export type View = (typeof views)[number];

/** The parts of the board that the `hide` attribute can name. */
export const panels = [
  ...views,
  "puzzles",
  "guess",
  "helper",
  "method",
  "history",
  "use",
  "share",
] as const;
export type Panel = (typeof panels)[number];
