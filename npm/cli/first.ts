import type { Dataset, Value } from "../index.js";

function byValue(a: Value, b: Value): number {
  if (typeof a === "number") return typeof b === "number" ? a - b : -1;
  return typeof b === "number" ? 1 : a < b ? -1 : 1;
}

/** The first examples, over the values of them all, as the papers measure learning curves. */
export function firstExamples(data: Dataset, count: number): Dataset {
  const first = { ...data, examples: data.examples.slice(0, count) };
  // The values of one board need not be those of another.
  if (data.examples.some(({ shape, domain }) => shape ?? domain)) return first;
  if (data.domain ?? data.variables?.some(({ domain }) => domain)) return first;
  const columns = (data.examples[0]?.values ?? []).map(() => new Set<Value>());
  for (const { values } of data.examples) {
    values.forEach((value, cell) => value !== null && columns[cell]?.add(value));
  }
  const domain = [...new Set(columns.flatMap((column) => [...column]))].sort(byValue);
  // A named column has a domain of its own when chance cannot explain the values that it lacks.
  const surpriseBits = 30;
  const variables = data.variables?.map(({ name }, cell) => {
    const own = [...(columns[cell] ?? [])].sort(byValue);
    const isOwn =
      own.length > 0 && data.examples.length * Math.log2(domain.length / own.length) > surpriseBits;
    return isOwn ? { name, domain: own } : { name };
  });
  return { ...first, domain, variables };
}
