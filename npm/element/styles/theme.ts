import { css } from "lit";

/** Colours, type and layout. A page overrides the `--ruleseer-*` properties. */
export const theme = css`
  :host {
    display: block;
    color-scheme: light dark;
  }
  :host([theme="light"]) {
    color-scheme: light;
  }
  :host([theme="dark"]) {
    color-scheme: dark;
  }
  :host([hidden]) {
    display: none;
  }

  .root {
    --surface: var(--ruleseer-surface, light-dark(#ffffff, #1c1d27));
    --text: var(--ruleseer-text, light-dark(#1d1e2c, #ededf4));
    --accent: var(--ruleseer-accent, light-dark(#4b3fd1, #aea7ff));
    --valid: var(--ruleseer-valid, light-dark(#0d7049, #62d6a0));
    --invalid: var(--ruleseer-invalid, light-dark(#bb2436, #ff949c));
    --radius: var(--ruleseer-radius, 16px);
    --warning: light-dark(#935400, #f3bd62);
    --muted: color-mix(in srgb, var(--text) 70%, var(--surface));
    --edge: color-mix(in srgb, var(--text) 50%, var(--surface));
    --line: color-mix(in srgb, var(--text) 13%, var(--surface));
    --wash: color-mix(in srgb, var(--text) 4.5%, var(--surface));
    --accent-wash: color-mix(in srgb, var(--accent) 10%, var(--surface));
    container: board / inline-size;
    padding: 12px;
    border-radius: calc(var(--radius) + 8px);
    background: var(--ruleseer-background, light-dark(#f6f4ee, #12131a));
    color: var(--text);
    font: 1rem / 1.45
      var(--ruleseer-font, -apple-system, "Segoe UI", Roboto, "Noto Sans", sans-serif);
    text-align: start;
    overflow-wrap: break-word;
    accent-color: var(--accent);
  }

  [class*="tint-"] {
    --tint: light-dark(
      oklch(0.925 var(--chroma, 0.06) var(--hue)),
      oklch(0.35 calc(var(--chroma, 0.06) * 0.9) var(--hue))
    );
    --ink: light-dark(var(--text), oklch(0.9 calc(var(--chroma, 0.06) * 1.8) var(--hue)));
  }
  .tint-0 {
    --hue: 255;
    --chroma: 0.05;
  }
  .tint-1 {
    --hue: 90;
    --chroma: 0.075;
  }
  .tint-2 {
    --hue: 155;
  }
  .tint-3 {
    --hue: 310;
    --chroma: 0.05;
  }
  .tint-4 {
    --hue: 45;
  }
  .tint-5 {
    --hue: 205;
  }
  .tint-6 {
    --hue: 0;
    --chroma: 0.05;
  }
  .tint-7 {
    --hue: 122;
    --chroma: 0.08;
  }
  .tint-8 {
    --hue: 280;
    --chroma: 0.005;
  }

  *,
  *::before,
  *::after {
    box-sizing: border-box;
  }
  h2,
  h3,
  p,
  ol,
  ul,
  figure {
    margin: 0;
    padding: 0;
  }
  ol,
  ul {
    list-style: none;
  }
  h2 {
    font-size: 1.125rem;
    line-height: 1.3;
    letter-spacing: -0.01em;
  }
  h3 {
    font-size: 1rem;
  }
  :focus-visible {
    outline: 3px solid var(--accent);
    outline-offset: 2px;
  }
  :is(h2, .root):focus-visible {
    outline: none;
  }
  p.muted {
    max-width: 90ch;
  }
  h2 + p {
    margin-top: 4px;
  }
  .muted {
    color: var(--muted);
    font-size: 0.875rem;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }

  .columns,
  .halves {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }
  .halves {
    gap: 24px 36px;
  }
  .whole {
    grid-column: 1 / -1;
  }
  .card {
    min-width: 0;
    padding: 14px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  section.card,
  .stack {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 12px;
    min-width: 0;
  }
  /* A live region must exist before it speaks, but takes no room until then. */
  :is([role="alert"], div[role="status"]):not(:has(*)) {
    position: absolute;
  }
  .row,
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
  }
  header {
    justify-content: space-between;
    gap: 2px 16px;
  }
  header h2 {
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .centred {
    justify-content: center;
  }
  .tight {
    gap: 0;
  }
  .top {
    align-items: start;
    gap: 20px;
  }
  .scroller {
    position: relative;
    overflow-x: auto;
  }

  @container board (min-width: 720px) {
    .columns,
    .halves {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
    .columns {
      gap: 16px;
    }
    .card {
      padding: 20px 24px;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    *,
    *::before,
    *::after {
      animation: none !important;
      transition: none !important;
    }
  }
`;
