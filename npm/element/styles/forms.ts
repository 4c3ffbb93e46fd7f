import { css } from "lit";

/** Fields, progress, notices and dialogs. */
export const forms = css`
  .field {
    display: flex;
    flex-direction: column;
    gap: 4px;
    min-width: 0;
  }
  .field > span,
  legend {
    color: var(--muted);
    font-size: 0.8125rem;
    font-weight: 600;
  }
  .field b {
    color: var(--text);
  }
  .fields {
    align-items: end;
    gap: 12px 16px;
  }
  .fields > .field {
    flex: 1 1 130px;
    max-width: 280px;
  }
  select,
  textarea,
  input:is([type="text"], [type="number"]) {
    width: 100%;
    min-height: 40px;
    padding: 6px 10px;
    border: 1px solid var(--edge);
    border-radius: calc(var(--radius) * 0.625);
    background: var(--surface);
    color: inherit;
    font: inherit;
  }
  textarea {
    flex: 1 1 auto;
    background: var(--wash);
    font:
      0.8125rem / 1.5 ui-monospace,
      Menlo,
      Consolas,
      "Liberation Mono",
      monospace;
    resize: vertical;
  }
  select {
    padding-right: 32px;
    text-overflow: ellipsis;
    appearance: none;
  }
  .field:has(select) {
    position: relative;
  }
  .field:has(select)::after {
    content: "";
    position: absolute;
    right: 14px;
    bottom: 18px;
    width: 8px;
    height: 8px;
    border: solid var(--muted);
    border-width: 0 2px 2px 0;
    rotate: 45deg;
    pointer-events: none;
  }
  ::placeholder {
    color: var(--muted);
    opacity: 1;
  }
  input[type="range"] {
    width: 100%;
    height: 40px;
    margin: 0;
  }
  input[type="checkbox"] {
    flex: none;
    width: 18px;
    height: 18px;
    margin: 3px;
  }
  .check {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 30px;
    font-size: 0.875rem;
  }
  fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(150px, 1fr));
    gap: 0 8px;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0 0 4px;
  }
  summary {
    min-height: 24px;
    color: var(--accent);
    font-size: 0.875rem;
    font-weight: 600;
    cursor: pointer;
  }
  details[open] > summary {
    margin-bottom: 14px;
  }

  .progress {
    display: flex;
    align-items: center;
    gap: 12px;
  }
  progress {
    flex: 1;
    height: 6px;
    overflow: hidden;
    border: 0;
    border-radius: 3px;
    background: var(--line);
    appearance: none;
  }
  progress::-webkit-progress-bar {
    background: none;
  }
  progress::-webkit-progress-value {
    background: var(--accent);
    transition: width 0.2s;
  }
  progress::-moz-progress-bar {
    background: var(--accent);
  }
  progress:indeterminate {
    background: linear-gradient(90deg, var(--line) 30%, var(--accent), var(--line) 70%) 0 0 / 200%;
    animation: sweep 1.2s linear infinite;
  }
  progress:indeterminate::-moz-progress-bar {
    background: none;
  }
  .thin {
    position: absolute;
    top: 0;
    left: var(--radius);
    width: calc(100% - 2 * var(--radius));
    height: 3px;
  }
  @keyframes sweep {
    to {
      background-position: -200% 0;
    }
  }

  .notice {
    --tone: var(--accent);
    display: flex;
    gap: 10px;
    padding: 10px 12px;
    border-radius: calc(var(--radius) * 0.75);
    background: color-mix(in srgb, var(--tone) 11%, var(--surface));
    font-size: 0.9375rem;
  }
  .notice > .icon {
    margin-top: 0.15em;
    color: var(--tone);
  }
  .notice > div {
    flex: 1;
    min-width: 0;
  }
  .notice .row:has(*) {
    margin-top: 8px;
  }
  .notice.good {
    --tone: var(--valid);
  }
  .notice.bad {
    --tone: var(--invalid);
  }
  .notice.warning {
    --tone: var(--warning);
  }
  .root > [role="alert"]:has(*) {
    position: sticky;
    z-index: 3;
    top: 8px;
  }
  .root > [role="alert"] .notice {
    align-items: center;
    margin-bottom: 12px;
    padding-block: 4px;
  }
  .root > [role="alert"] .notice > div {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .root > [role="alert"] p {
    flex: 1;
    min-width: 0;
  }

  dialog {
    width: min(580px, 100vw - 20px);
    max-width: none;
    padding: 16px 20px 20px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    color: inherit;
  }
  dialog::backdrop {
    background: rgb(10 10 20 / 55%);
  }
  dialog textarea {
    word-break: break-all;
  }
  dialog header {
    flex-wrap: nowrap;
    margin-bottom: 8px;
  }
  dialog .stack + .stack {
    margin-top: 16px;
    padding-top: 16px;
    border-top: 1px solid var(--line);
  }
`;
