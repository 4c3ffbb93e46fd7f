import type { Bench } from "./bench.js";

/** One topic of the benchmark. It prints its own tables. */
export interface Section {
  /** What selects it on the command line. */
  name: string;
  title: string;
  run(bench: Bench): Promise<void>;
}

export type Cell = string | number | undefined;

/** Prints the head of a Markdown table, and returns what prints a row, so rows show as they come. */
export function table(headings: string[]): (...cells: Cell[]) => void {
  const row = (...cells: Cell[]) =>
    console.log(`| ${cells.map((cell) => cell ?? "–").join(" | ")} |`);
  console.log();
  row(...headings);
  row(...headings.map(() => "---"));
  return row;
}

/** Three significant digits, which is more than a timing repeats to. */
export function rounded(number: number | undefined): string | undefined {
  return number?.toLocaleString("en", { maximumSignificantDigits: 3 });
}

/** Rounded down, so that only a model with no mistake shows 1. */
export function share(fraction: number | undefined): string | undefined {
  return fraction === undefined ? undefined : String(Math.floor(fraction * 1000 + 1e-9) / 1000);
}
