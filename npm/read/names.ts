import { labelHeading } from "./labels.js";
import { cellAt, fillForward, range, type Line } from "./sheet.js";

/** Distinct names for the columns. A line of group names above the header tells repeats apart. */
export function nameColumns(headings: Line[], width: number): string[] {
  const [header, above] = headings
    .toReversed()
    .map((line) =>
      range(width).map((column) => cellAt(line, column).normalize().replace(/\s+/g, " ")),
    );
  const groups = fillForward(above ?? []);
  const names = (header ?? range(width).map(() => "")).map((name, column) =>
    labelHeading.test(name) || groups[column] === name
      ? name
      : `${groups[column] ?? ""} ${name}`.trim(),
  );
  const counts = new Map<string, number>();
  return names.map((name) => {
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return name && count > 1 ? `${name} (${count})` : name;
  });
}

/** The shape that names such as r1c1 … r9c9 or "Mon early" … "Sun night" spell out, row-major. */
export function shapeOfNames(names: string[]): number[] | undefined {
  const parts = names.map((name) => name.match(/\p{L}+|\d+/gu) ?? []);
  const length = parts[0]?.length ?? 0;
  if (parts.some((part) => part.length !== length)) return undefined;
  const axes = range(length)
    .map((position) => ({ position, steps: [...new Set(parts.map((part) => part[position]))] }))
    .filter(({ steps }) => steps.length > 1);
  let stride = names.length;
  for (const { position, steps } of axes) {
    const period = (stride /= steps.length);
    if (
      parts.some(
        (part, index) => part[position] !== steps[Math.floor(index / period) % steps.length],
      )
    )
      return undefined;
  }
  return axes.length > 1 && stride === 1 ? axes.map(({ steps }) => steps.length) : undefined;
}
