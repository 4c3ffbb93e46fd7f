import type { Board, Model, Row } from "../index.js";
import { harmless } from "./terminal.js";

export type RowFormat = "csv" | "grid" | "json";

/** Rows with their boards, as a file of examples. One with no solution stays as it was, invalid. */
export function formatExamples(boards: Board[], read: Row[], rows: (Row | null)[]): string {
  const examples = rows.map((row, index) => ({
    ...boards[index],
    values: row ?? read[index],
    valid: row !== null,
  }));
  return `${JSON.stringify({ format: "ruleseer-examples", version: 2, examples })}\n`;
}

/** A `null` stands for a row that has no solution, and keeps the others in their places. */
export async function formatRows(
  models: Model[],
  rows: (Row | null)[],
  format: RowFormat,
): Promise<string> {
  if (format === "json") return `${JSON.stringify(rows)}\n`;
  const unsolved = "# no solution";
  if (format === "grid")
    return `${rows.map((row, index) => (row ? toGrid(models[index]!, row) : unsolved)).join("\n\n")}\n`;
  const { default: Papa } = await import("papaparse");
  // An apostrophe keeps a spreadsheet from running a name such as "=1+1" as a formula.
  const toLine = (row: Row) => Papa.unparse([[...row]], { escapeFormulae: /^[=+\-@\t\r]/ });
  const { variables } = models[0]!;
  const names = variables?.flatMap(({ name }) => name ?? []) ?? [];
  const lines = rows.map((row) => (row ? toLine(row) : unsolved));
  const hasHeader = names.length > 0 && names.length === variables?.length;
  return `${[...(hasHeader ? [toLine(names)] : []), ...lines].join("\n")}\n`;
}

function toGrid({ shape, variables }: Model, row: Row): string {
  const texts = row.map((value) => harmless(String(value)));
  if (shape.length === 1 && variables?.some(({ name }) => name)) {
    return texts
      .map((text, cell) => `${harmless(variables[cell]?.name ?? String(cell + 1))}: ${text}`)
      .join("\n");
  }
  const lines = shape.length > 1 ? (shape[0] ?? 1) : 1;
  const length = row.length / lines;
  const width = Math.max(...texts.map((text) => text.length));
  const cells = texts.map((text, cell) =>
    typeof row[cell] === "number" ? text.padStart(width) : text.padEnd(width),
  );
  return Array.from({ length: lines }, (_, line) =>
    cells
      .slice(line * length, (line + 1) * length)
      .join(" ")
      .trimEnd(),
  ).join("\n");
}
