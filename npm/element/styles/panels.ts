import { css } from "lit";

/** The panels of Teach and Ask me. */
export const panels = css`
  section.question {
    gap: 8px;
  }
  .picker {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding-bottom: 10px;
    border-bottom: 1px solid var(--line);
  }
  .picker:not(:has(*)) {
    display: none;
  }
  .picker > .row {
    flex-wrap: nowrap;
    gap: 4px;
  }
  .picker > .row > .field {
    flex: 1;
  }
  .picker > .row > .field > span {
    position: absolute;
    width: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  .picker select {
    font-weight: 600;
  }
  .brief {
    font-size: 0.9375rem;
    white-space: pre-line;
  }
  .prompt {
    margin-top: 2px;
    font-size: 1.25rem;
    text-align: center;
  }
  .legend {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-height: 1.45em;
    color: var(--muted);
    font-size: 0.8125rem;
  }
  .dot {
    flex: none;
  }
  .guess {
    min-height: 4.1em;
    padding: 8px 12px;
    border-radius: calc(var(--radius) * 0.75);
    background: var(--wash);
    color: var(--muted);
    font-size: 0.875rem;
  }
  .guess b {
    display: flex;
    color: var(--text);
  }
  .peek {
    justify-content: start;
    gap: 8px;
    border-color: transparent;
    background: var(--accent-wash);
    color: var(--accent);
  }
  .peek span {
    flex: 1;
    text-align: start;
  }
  .peek .thumbnail {
    width: 28px;
    height: 28px;
  }
  .peek .icon {
    rotate: 90deg;
  }
  .label {
    display: flex;
    align-items: center;
    gap: 4px;
    font-weight: 600;
  }
  .label.valid {
    color: var(--valid);
  }
  .label.invalid {
    color: var(--invalid);
  }

  .found footer {
    display: flex;
    flex-direction: column;
    gap: 8px;
    margin-top: auto;
    padding-top: 12px;
    border-top: 1px solid var(--line);
  }
  .found footer:not(:has(*)) {
    display: none;
  }
  .found footer > .field {
    align-self: start;
    flex-direction: row;
    align-items: center;
    gap: 10px;
  }
  .found footer select {
    width: auto;
  }
  .player {
    gap: 8px 20px;
  }
  .player .slider {
    flex: 1 1 140px;
    gap: 0;
  }
  .player input {
    height: 26px;
  }
  .steps {
    display: grid;
    gap: 14px;
    margin-block: 4px;
    counter-reset: step;
  }
  .steps li {
    display: flex;
    align-items: baseline;
    gap: 12px;
  }
  .steps li::before {
    content: counter(step);
    flex: none;
    width: 30px;
    border-radius: 50%;
    background: var(--accent-wash);
    color: var(--accent);
    font-weight: 700;
    line-height: 30px;
    text-align: center;
    counter-increment: step;
  }

  .rules {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  .rule {
    display: flex;
    align-items: center;
    gap: 14px;
    padding: 10px 12px;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 0.75);
    cursor: default;
  }
  .rule.weak {
    border-color: var(--edge);
    border-style: dashed;
  }
  .rule:is(:hover, :focus) {
    border-color: var(--accent);
    background: var(--accent-wash);
  }
  .rule > .thumbnail {
    flex: none;
    width: 48px;
    height: 48px;
  }
  .rule > div {
    min-width: 0;
  }
  .sentence {
    font-weight: 600;
    line-height: 1.3;
  }
  .support {
    margin-top: 3px;
    color: var(--muted);
    font-size: 0.8125rem;
  }
  .meter {
    display: inline-flex;
    align-items: end;
    gap: 2px;
    margin-right: 3px;
  }
  .meter i {
    width: 4px;
    height: 5px;
    border-radius: 1px;
    background: var(--line);
  }
  .meter i:nth-child(2) {
    height: 8px;
  }
  .meter i:nth-child(3) {
    height: 11px;
  }
  .meter .on {
    background: var(--accent);
  }

  .doubt {
    display: grid;
    grid-template-columns: 76px minmax(0, 1fr);
    gap: 10px 14px;
    padding: 12px;
    border-radius: calc(var(--radius) * 0.75);
    background: color-mix(in srgb, var(--warning) 11%, var(--surface));
    font-size: 0.875rem;
  }
  .doubt .row {
    grid-column: 1 / -1;
  }
  .count {
    margin-left: 4px;
    padding: 1px 9px;
    border-radius: 99px;
    background: var(--wash);
    color: var(--muted);
    font-size: 0.875rem;
  }
  .examples {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(clamp(84px, 10cqi, 112px), 1fr));
    gap: 8px;
  }
  .example {
    position: relative;
    display: grid;
    align-content: start;
    gap: 4px;
    padding: 6px 7px 0;
    border-radius: calc(var(--radius) * 0.75);
    background: var(--wash);
    font-size: 0.8125rem;
  }
  .example .row {
    flex-wrap: nowrap;
    margin-right: -5px;
  }
  .example .bare {
    min-width: 28px;
    min-height: 32px;
  }
  .example .number {
    flex: 1;
    color: var(--muted);
  }
  .flag {
    margin-bottom: 7px;
    border: 1px solid;
    border-radius: 99px;
    color: var(--warning);
    font-weight: 600;
    text-align: center;
  }

  details.card > summary h2 {
    display: inline;
    margin: 0 10px 0 4px;
    color: var(--text);
  }
  details.card > summary .muted {
    display: inline-block;
    font-weight: 400;
  }
  .exporter textarea {
    white-space: pre;
  }

  @container board (min-width: 720px) {
    .peek {
      display: none;
    }
    .sentence {
      font-size: 1.0625rem;
    }
    .rule > .thumbnail {
      width: 56px;
      height: 56px;
    }
  }
`;
