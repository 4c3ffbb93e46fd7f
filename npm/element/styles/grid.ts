import { css } from "lit";

/** The full-size grid. Each mark has a shape of its own, beside its colour. */
export const grid = css`
  .board {
    --side: clamp(236px, 28cqi, 316px);
    --size: clamp(30px, var(--side) / max(var(--columns), var(--rows)), 80px);
    --width: var(--size);
    --head: 0px;
    position: relative;
  }
  .board.wide {
    --size: clamp(30px, var(--side) / var(--rows) - 6px, 52px);
    --width: 92px;
  }
  .board.headed {
    --head: 24px;
  }
  .board-frame {
    display: grid;
    grid-template: "corner columns" var(--head) "rows cells" auto / auto minmax(
        calc(var(--columns) * 25px),
        calc(var(--columns) * var(--width))
      );
    justify-content: safe center;
    padding: 3px;
    overflow-x: auto;
  }
  .column-labels,
  .row-labels {
    display: grid;
    align-items: center;
    color: var(--muted);
    font-size: 0.8125rem;
    font-weight: 600;
  }
  .column-labels {
    grid-area: columns;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    text-align: center;
  }
  .row-labels {
    grid-area: rows;
    grid-template-rows: repeat(var(--rows), 1fr);
    max-width: 7em;
    padding-right: 8px;
  }
  :is(.column-labels, .row-labels, .cell) > :is(span, small) {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .cells {
    position: relative;
    grid-area: cells;
    overflow: hidden;
    border-radius: 10px;
    outline: 2.5px solid var(--text);
    transition: opacity 0.15s;
  }
  .waiting .cells {
    opacity: 0.5;
    transition-delay: 0.3s;
  }
  [role="row"] {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  }
  .cell {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    height: var(--size);
    box-shadow: inset 1px 1px color-mix(in srgb, var(--text) 16%, transparent);
    background: var(--tint, var(--surface));
    color: var(--ink, inherit);
    font-size: max(0.8125rem, var(--size) * 0.44);
    font-weight: 600;
    line-height: 1.25;
    user-select: none;

    touch-action: manipulation;
  }
  [aria-readonly="false"] .cell {
    cursor: pointer;
  }
  .wide .cell {
    padding-inline: 3px;
    font-size: 0.9375rem;
  }
  .wide .cell:has(small) {
    height: 46px;
  }
  .cell small {
    font-size: 0.6875rem;
    font-weight: 400;
  }
  .cell:focus-visible,
  .cell.editing {
    z-index: 1;
    border-radius: 8px;
    outline: 3px solid var(--accent);
    outline-offset: -3px;
  }
  .lighting .cell:not(.lit) {
    color: var(--muted);
  }
  .lighting:not(.chess) .lit > span {
    z-index: 1;
    padding-inline: 3px;
    border-radius: 99px;
    background: var(--tint);
    line-height: 1.1;
  }
  .lit:not([class*="tint"]) {
    --tint: color-mix(in srgb, var(--accent) 18%, var(--surface));
  }

  .cell:not(:has(.square)):is(.broken, .asked)::before,
  :is(.broken, .asked) .queen::before {
    content: "";
    position: absolute;
    inset: 9%;
    border: 2.5px solid var(--invalid);
    border-radius: 999px;
  }
  .cell.asked:not(:has(.square))::before,
  .asked .queen::before {
    border-color: var(--accent);
    border-radius: 7px;
  }
  .cell.changed:not(:has(.square))::after,
  .changed .queen::after,
  .dot {
    content: "";
    width: clamp(6px, var(--size, 60px) * 0.14, 9px);
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--text);
    forced-color-adjust: none;
  }
  .cell::after,
  .queen::after {
    position: absolute;
    top: 3px;
    right: 3px;
  }

  @media (forced-colors: active) {
    .cell,
    .square {
      border: 1px solid;
    }
  }

  .overlay {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  .overlay path {
    fill: none;
    stroke: var(--text);
    stroke-width: 2.5px;
    stroke-linecap: round;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  .overlay .arcs {
    stroke: var(--accent);
    stroke-width: 3px;
    opacity: 0.55;
  }
  .overlay .sign-halo {
    stroke: var(--surface);
    stroke-width: 9px;
  }
  .lighting .overlay .borders {
    stroke: var(--accent);
  }

  .chess .cell {
    grid-column: 1 / -1;
    flex-direction: row;
    background: none;
  }
  .chess .cell:focus-visible::after {
    content: "";
    inset: 0;
    border: 3px solid var(--accent);
  }
  .square {
    position: relative;
    flex: 1;
    height: 100%;
    background: var(--surface);
  }
  .square.dark {
    background: light-dark(#dcd8f5, #3a3857);
  }
  .lit .queen {
    background: var(--tint);
  }
  .square svg {
    display: block;
    width: 100%;
    height: 100%;
    padding: 8%;
    fill: var(--text);
  }
  .square small {
    position: absolute;
    bottom: 0;
    left: 1px;
    font-size: 0.5625rem;
    line-height: 1;
  }
  :is(.broken, .asked) .queen::before {
    inset: 0;
  }

  .palette {
    position: absolute;
    z-index: 2;
    top: calc(var(--head) + (100% - var(--head)) * (var(--cursor-row) + 1) / var(--rows) + 4px);
    left: 50%;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 4px;
    width: max-content;
    max-width: 100%;
    max-height: 190px;
    padding: 6px;
    overflow-y: auto;
    border: 1px solid var(--edge);
    border-radius: 14px;
    background: var(--surface);
    box-shadow: 0 10px 28px rgb(10 10 30 / 28%);
    translate: -50%;
  }
  .palette button {
    min-width: 42px;
    max-width: 100%;
    padding-inline: 8px;
    border: 2px solid transparent;
    background: var(--tint, none);
    overflow-wrap: anywhere;
  }
  .palette [aria-pressed="true"] {
    border-color: var(--text);
  }
`;
