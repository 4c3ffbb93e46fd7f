import { html, svg, type SVGTemplateResult, type TemplateResult } from "lit";

export interface Curve {
  /** Chooses the colour and the marker. */
  series: number;
  /** Accuracies from 0 to 1, one for each tick of the horizontal axis. */
  points: (number | undefined)[];
  dimmed: boolean;
}

export interface Chart {
  curves: Curve[];
  ticks: readonly number[];
  label: string;
  axis: string;
  percent(share: number): string;
}

/** Each series has a shape of its own, so that none is told by colour alone. */
const markers = [
  "M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0",
  "M-4-4h8v8h-8z",
  "M0-5.5L5.5 4h-11z",
  "M0-5.5L5.5 0L0 5.5L-5.5 0z",
  "M0 5.5L5.5-4h-11z",
  "M-1.5-5h3v3.5H5v3H1.5V5h-3V1.5H-5v-3h3.5z",
  "M-4-5.5L5.5 0L-4 5.5z",
  "M-5-4.5h10L1.5 0L5 4.5H-5L-1.5 0z",
];

export function marker(series: number): TemplateResult {
  return html`<svg class="marker series-${series}" viewBox="-7 -7 14 14" aria-hidden="true">
    <path d=${markers[series] ?? ""} />
  </svg>`;
}

/** Accuracy against examples. Positions are percentages, so text keeps its size at any width. */
export function chart({ curves, ticks, label, axis, percent }: Chart): TemplateResult {
  const shares = curves.flatMap(({ points }) => points.filter((point) => point !== undefined));
  const floor = Math.min(4, Math.floor(Math.min(...shares) * 10)) / 10;
  const x = (index: number) => `${(100 * index) / (ticks.length - 1)}%`;
  const y = (share: number) => `${(100 * (1 - share)) / (1 - floor)}%`;
  const levels = [1, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.2, 0].filter((level) => level >= floor);

  const curve = ({ series, points, dimmed }: Curve): SVGTemplateResult => {
    const steps = points.map((share, index) => {
      if (share === undefined) return undefined;
      const before = points[index - 1] ?? share;
      const from = points[index - 1] === undefined ? index : index - 1;
      return svg`<line x1=${x(from)} y1=${y(before)} x2=${x(index)} y2=${y(share)} />
        <svg x=${x(index)} y=${y(share)}><path d=${markers[series] ?? ""} /></svg>`;
    });
    // Curves often coincide, so each is moved a little to the side.
    return svg`<g class="curve series-${series} ${dimmed ? "dimmed" : ""}" transform="translate(${2 * series - 7})">${steps}</g>`;
  };

  return html`<figure class="chart">
    <svg role="img" aria-label=${label}>
      ${levels.map(
        (level) => svg`<line class="level" x2="100%" y1=${y(level)} y2=${y(level)} />
          <text class="share" x="-10" y=${y(level)}>${percent(level)}</text>`,
      )}
      ${ticks.map((tick, index) => svg`<text x=${x(index)} y="100%" dy="20">${tick}</text>`)}
      ${curves.toReversed().map(curve)}
    </svg>
    <figcaption>${axis}</figcaption>
  </figure>`;
}
