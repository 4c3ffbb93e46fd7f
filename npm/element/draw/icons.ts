import { html, type TemplateResult } from "lit";

const strokes = {
  valid: "M4 13l5 5L20 6",
  invalid: "M6 6l12 12M18 6L6 18",
  skip: "M4 12h15M13 6l6 6-6 6",
  unsure: "M8 8a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3M12 19.5v.01",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  restart: "M4 4v6h6M4.5 10a8 8 0 1 1 0 5",
  remove: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  download: "M12 3v12M8 11l4 4 4-4M5 20h14",
  upload: "M12 16V4M8 8l4-4 4 4M5 20h14",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  add: "M12 5v14M5 12h14",
  play: "M7 4l13 8-13 8z",
  pause: "M8 5v14M16 5v14",
  spark: "M12 3l2.5 6.5L21 12l-6.5 2.5L12 21l-2.5-6.5L3 12l6.5-2.5z",
  warning: "M12 3l10 18H2zM12 10v4M12 17.5v.01",
  swap: "M7 4L3 8l4 4M3 8h14M17 12l4 4-4 4M21 16H7",
};

export type IconName = keyof typeof strokes;

export function icon(name: IconName): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${strokes[name]} />
  </svg>`;
}

/** A queen's crown, in a unit square. */
export const queenPath =
  "M.27 .68L.15 .3L.37 .47L.5 .18L.63 .47L.85 .3L.73 .68zM.27 .73h.46v.1h-.46z";
