import type { Progress } from "../index.js";
import type { SharedFlags } from "./arguments.js";

const barWidth = 24;
const redrawMs = 100;

/** Runs a task under a progress bar, if someone is watching, and clears the bar afterwards. */
export async function withProgressBar<T>(
  { quiet }: SharedFlags,
  task: (onProgress?: (progress: Progress) => void) => Promise<T>,
): Promise<T> {
  const terminal = process.stderr;
  if (quiet || !terminal.isTTY || process.env.TERM === "dumb") return task();
  const start = performance.now();
  let latest: Progress = { phase: "starting", fraction: 0 };
  const show = (line: string) => {
    terminal.cursorTo(0);
    // A line that wraps could not be drawn over.
    terminal.write(line.slice(0, (terminal.columns || 80) - 1));
    terminal.clearLine(1);
  };
  const draw = () => show(progressLine(latest, performance.now() - start));
  draw();
  const timer = setInterval(draw, redrawMs);
  try {
    return await task((progress) => (latest = progress));
  } finally {
    clearInterval(timer);
    show("");
  }
}

function progressLine({ phase, fraction }: Progress, elapsedMs: number): string {
  const bar = "█".repeat(Math.round(fraction * barWidth)).padEnd(barWidth, "░");
  const percent = String(Math.floor(fraction * 100)).padStart(3);
  return `${bar} ${percent}%  ${(elapsedMs / 1000).toFixed(1)} s  ${phase}`;
}
