/** A grid written with "/" between its rows, as lines of text. */
export const grid = (rows: string): string => rows.replaceAll(" / ", "\n");

/** The cells of such a grid, with `blank` for each ".". */
export const cellsOf = (rows: string, blank: string | null = null) =>
  rows
    .split(/[ /]+/)
    .map((text) => (text === "." ? blank : /^\d+$/.test(text) ? Number(text) : text));

/** Blocks of text side by side. */
export function beside(blocks: string[], gutter = "    "): string {
  const columns = blocks.map((block) => block.split("\n"));
  const widths = columns.map((lines) => Math.max(...lines.map(({ length }) => length)));
  const height = Math.max(...columns.map(({ length }) => length));
  return Array.from({ length: height }, (_, row) =>
    columns.map((lines, index) => (lines[row] ?? "").padEnd(widths[index]!)).join(gutter),
  ).join("\n");
}
