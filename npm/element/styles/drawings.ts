import { css } from "lit";

/** Thumbnails, the chart and tables. */
export const drawings = css`
  .thumbnail {
    display: block;
    width: 100%;
    overflow: visible;
  }
  .thumbnail path {
    vector-effect: non-scaling-stroke;
  }
  .thumbnail .ground {
    fill: var(--surface);
  }
  .thumbnail .lines {
    fill: none;
    stroke: var(--text);
    opacity: 0.13;
  }
  .thumbnail .fill {
    fill: var(--tint);
  }
  .thumbnail .dark {
    fill: light-dark(#dcd8f5, #3a3857);
  }
  .thumbnail :is(.piece, text) {
    fill: var(--text);
    font-weight: 600;
    text-anchor: middle;
    dominant-baseline: central;
  }
  .thumbnail :is(.borders, .signs, .arcs, .dots) {
    fill: none;
    stroke: var(--muted);
    stroke-linecap: round;
  }
  .thumbnail .signs {
    stroke: var(--text);
    stroke-width: 1.5px;
  }
  .thumbnail .arcs {
    stroke: var(--accent);
    stroke-width: var(--weight, 1.5px);
  }
  .thumbnail .dots {
    stroke: var(--text);
    stroke-width: 6px;
  }
  .thumbnail .residual {
    stroke: var(--warning);
    stroke-dasharray: 4 4;
    transition: opacity 1.2s;
  }
  .faded .residual {
    opacity: 0;
  }
  .network {
    max-width: 320px;
    max-height: 320px;
  }
  figcaption {
    margin-top: 6px;
    color: var(--muted);
    font-size: 0.8125rem;
    text-align: start;
  }
  .attributes {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(120px, 1fr));
    gap: 16px;
  }

  .series-0 {
    --series: var(--accent);
  }
  .series-1 {
    --series: light-dark(#c95100, #ffa45c);
  }
  .series-2 {
    --series: light-dark(#00806b, #4fd6bd);
  }
  .series-3 {
    --series: light-dark(#c12a7c, #ff8fc7);
  }
  .series-4 {
    --series: light-dark(#867100, #dcc94f);
  }
  .series-5 {
    --series: light-dark(#1676c4, #6cbcff);
  }
  .series-6 {
    --series: light-dark(#4d8318, #9fd664);
  }
  .series-7 {
    --series: light-dark(#6b6c7b, #a9aab8);
  }
  .marker {
    flex: none;
    width: 16px;
    height: 24px;
    fill: var(--series);
  }
  .chart {
    padding: 10px 12px 0 46px;
  }
  .chart > svg {
    display: block;
    width: 100%;
    height: clamp(210px, 32cqi, 340px);
  }
  .chart svg {
    overflow: visible;
  }
  .chart text {
    fill: var(--muted);
    font-size: 0.75rem;
    text-anchor: middle;
  }
  .chart .share {
    text-anchor: end;
    dominant-baseline: central;
  }
  .chart .level {
    stroke: var(--line);
  }
  .chart figcaption {
    margin-top: 26px;
    text-align: center;
  }
  .curve {
    fill: var(--series);
    transition: opacity 0.15s;
  }
  .curve line {
    stroke: var(--series);
    stroke-width: 2px;
    stroke-linecap: round;
  }
  .curve.series-0 line {
    stroke-width: 3.5px;
  }
  .curve path {
    stroke: var(--surface);
    stroke-width: 2px;
    paint-order: stroke;
  }
  .dimmed {
    opacity: 0.12;
  }

  table {
    border-collapse: collapse;
    font-size: 0.8125rem;
    font-variant-numeric: tabular-nums;
  }
  .figures {
    min-width: 100%;
  }
  .figures :is(th, td) {
    max-width: 12em;
    padding: 6px 10px;
    overflow: hidden;
    border-bottom: 1px solid var(--line);
    text-align: start;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .figures thead th {
    background: var(--wash);
    color: var(--muted);
  }

  .relation :is(th, td) {
    position: relative;
    width: 24px;
    max-width: 5em;
    height: 26px;
    padding: 0 2px;
    overflow: hidden;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .relation td:not(.corner) {
    border: 1px solid var(--line);
  }
  .relation .forbidden {
    background: color-mix(in srgb, var(--invalid) 12%, var(--surface));
    color: var(--invalid);
  }
  .relation .icon {
    vertical-align: middle;
  }
`;
