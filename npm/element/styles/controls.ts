import { css } from "lit";

/** Buttons and tabs. */
export const controls = css`
  button,
  .button {
    position: relative;
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-height: 40px;
    padding: 4px 14px;
    border: 1px solid var(--edge);
    border-radius: calc(var(--radius) * 0.625);
    background: var(--surface);
    color: inherit;
    font: inherit;
    font-size: 0.9375rem;
    font-weight: 600;
    line-height: 1.2;
    cursor: pointer;
    touch-action: manipulation;
  }
  .button:has(:focus-visible) {
    outline: 3px solid var(--accent);
    outline-offset: 2px;
  }
  .primary {
    border-color: transparent;
    background: var(--accent);
    color: var(--surface);
  }
  .quiet,
  .bare {
    padding-inline: 10px;
    border-color: transparent;
    background: none;
    color: var(--accent);
    font-size: 0.875rem;
  }
  .bare {
    min-width: 36px;
    min-height: 36px;
    padding: 0;
    color: var(--muted);
  }
  button[aria-disabled] {
    opacity: 0.45;
    cursor: default;
  }
  @media (hover: hover) {
    :is(button, .button):not([aria-disabled]):hover {
      box-shadow: inset 0 0 0 100px color-mix(in srgb, currentColor 8%, transparent);
    }
  }
  .icon {
    flex: none;
    width: 1.15em;
    height: 1.15em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .verdicts {
    display: grid;
    grid-template-columns: 1fr 1fr auto;
    gap: 8px;
  }
  .verdict {
    min-height: 52px;
    padding-inline: 10px;
    font-size: 1rem;
    transition:
      opacity 0.1s,
      scale 0.1s;
  }
  .verdict:active {
    scale: 0.97;
  }
  /* A wait too short to notice must not make the buttons blink. */
  .verdict[aria-disabled] {
    transition-delay: 0.3s;
  }
  .verdict.valid,
  .verdict.invalid {
    border-color: transparent;
    background: var(--valid);
    color: var(--surface);
  }
  .verdict.invalid {
    background: var(--invalid);
  }
  kbd {
    display: none;
    min-width: 1.6em;
    margin-left: 4px;
    border: 1px solid;
    border-radius: 5px;
    font: inherit;
    font-size: 0.6875rem;
    line-height: 1.5;
  }
  @media (hover: hover) {
    @container board (min-width: 420px) {
      kbd {
        display: block;
      }
    }
  }

  .bar {
    display: flex;
    align-items: center;
    justify-content: end;
    gap: 4px;
    margin-bottom: 12px;
  }
  .bar:not(:has(button)) {
    display: none;
  }
  [role="tablist"] {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    max-width: 460px;
    margin-right: auto;
    padding: 3px;
    border-radius: calc(var(--radius) * 0.8);
    background: color-mix(in srgb, var(--text) 7%, transparent);
  }
  [role="tab"] {
    flex: auto;
    min-height: 36px;
    padding-inline: 2px;
    border-color: transparent;
    background: none;
    color: var(--muted);
    font-size: clamp(0.6875rem, 3.8cqi, 0.875rem);
  }
  [role="tab"][aria-selected="true"] {
    border-color: var(--edge);
    background: var(--surface);
    color: var(--text);
  }
  @container board (max-width: 480px) {
    :is(.bar, header > .row) > .quiet {
      gap: 0;
      min-width: 32px;
      padding: 0;
      font-size: 0;
    }
    :is(.bar, header > .row) > .quiet .icon {
      font-size: 1.1rem;
    }
  }
  @container board (max-width: 340px) {
    .verdicts {
      gap: 6px;
    }
    .verdict {
      flex-direction: column;
      gap: 1px;
      font-size: 0.9375rem;
    }
  }
`;
