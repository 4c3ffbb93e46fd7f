import { buildModel } from "ruleseer";
import type { RuleseerBoard } from "ruleseer/element";
import { presetPuzzle } from "../../../npm/element/state/presets.js";
import { en } from "../../../npm/element/text/en.js";
import { launchChromium, serve } from "../../support/browser.js";
import { rounded, table, type Section } from "../section.js";

const PRESETS = [
  "sudoku-4",
  "futoshiki",
  "jigsaw",
  "roster",
  "takuzu",
  "sudoku-6",
  "sudoku-9",
] as const;
const LABELS = 30;

/** Runs in the page: the milliseconds from a click to the frame with the new rules, and to the next grid. */
async function timeLabel(board: RuleseerBoard, valid: boolean): Promise<number[]> {
  const root = board.shadowRoot!;
  const learned = new Promise((resolve) =>
    board.addEventListener("ruleseer-learn", resolve, { once: true }),
  );
  const start = performance.now();
  root.querySelector<HTMLElement>(valid ? ".verdict.valid" : ".verdict.invalid")!.click();
  await learned;
  await new Promise(requestAnimationFrame);
  const rulesMs = performance.now() - start;
  while (root.querySelector(".waiting")) await new Promise(requestAnimationFrame);
  return [rulesMs, performance.now() - start];
}

function medianAndWorst(times: number[]): string {
  const sorted = times.toSorted((a, b) => a - b);
  return `${rounded(sorted[sorted.length >> 1])} (${rounded(sorted.at(-1))})`;
}

export const demo: Section = {
  name: "demo",
  title: `The demo: ${LABELS} honest labels on each preset`,
  async run() {
    const server = await serve("web-demo/dist");
    const browser = await launchChromium();
    try {
      const row = table([
        "Preset",
        "To the rules, median (worst) ms",
        "To the next grid",
        "Labels to a full score",
      ]);
      for (const preset of PRESETS) {
        const { shape, domain = [], model } = presetPuzzle(preset, en);
        const judge = await buildModel({ shape, domain, rules: model!.rules });
        const page = await browser.newPage();
        await page.goto(`${server.url}/?preset=${preset}&lang=en`);
        const times: number[][] = [];
        let needed: number | undefined;
        for (let count = 1; count <= LABELS; count++) {
          await page.locator(".question:not(.waiting)").waitFor();
          const shown = await page.getByRole("gridcell").allInnerTexts();
          const [valid] = await judge.check([
            shown.map((text) => domain.find((value) => String(value) === text)!),
          ]);
          times.push(await page.locator("ruleseer-board").evaluate(timeLabel, valid!));
          await page.locator(".found:not([aria-busy=true])").waitFor();
          needed = (await page.locator(".notice.good").isVisible()) ? (needed ?? count) : undefined;
        }
        await page.close();
        row(
          preset,
          ...[0, 1].map((kind) => medianAndWorst(times.map((pair) => pair[kind]!))),
          needed,
        );
      }
    } finally {
      await browser.close();
      server.close();
    }
  },
};
