// Rows labelled by a problem's own rules.
import { buildModel, type Example, type Model, type Value } from "ruleseer";
import { range, type Problem } from "./problems.js";
import { seededRandom } from "./sudoku.js";

type Random = ReturnType<typeof seededRandom>;

/** Past this many solutions, or cells in them, others are made from them and not searched for. */
const MAX_SEARCHED = 2000;
const MAX_SEARCHED_CELLS = 50_000;

/**
 * The papers' protocol: solutions, each followed by a copy that is made invalid by changing one
 * value or swapping two.
 */
export async function generate(problem: Problem, count: number, seed = 1): Promise<Example[]> {
  const model = await buildModel(problem);
  const random = seededRandom(seed);
  const valid = await solutions(problem, model, Math.ceil(count / 2), seed);
  const invalid = [...valid];
  for (let pending = range(valid.length); pending.length > 0;) {
    for (const index of pending) invalid[index] = changed(valid[index]!, problem.domain, random);
    const verdicts = await model.check(pending.map((index) => invalid[index]!));
    pending = pending.filter((_, position) => verdicts[position]);
  }
  return range(count).map((index) => ({
    values: (index % 2 ? invalid : valid)[index >> 1]!,
    valid: index % 2 === 0,
  }));
}

/** Fresh examples, and near misses of every rule, without which a missing rule may go unnoticed. */
export async function testSet(problem: Problem, count: number, seed = 1000): Promise<Example[]> {
  const model = await buildModel(problem);
  const misses = await model.nearMisses(Math.ceil(count / 10), { seed });
  const examples = await generate(problem, count - misses.length, seed);
  return [...examples, ...misses.map((values) => ({ values, valid: false }))];
}

export async function accuracy(model: Model, examples: Example[]): Promise<number> {
  const verdicts = await model.check(examples.map(({ values }) => values));
  return examples.filter(({ valid }, index) => valid === verdicts[index]).length / examples.length;
}

/** The papers' form: no header, and the label last. */
export function toCsv(examples: Example[]): string {
  return examples.map(({ values, valid }) => `${values.join(",")},${Number(valid)}\n`).join("");
}

/** Flips this share of the labels, chosen at random. */
export function withWrongLabels(examples: Example[], share: number, seed = 1): Example[] {
  const order = shuffled(range(examples.length), seededRandom(seed));
  const wrong = new Set(order.slice(0, Math.round(share * examples.length)));
  return examples.map(({ values, valid }, index) => ({
    values,
    valid: valid !== wrong.has(index),
  }));
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = random(last + 1);
    [result[last], result[other]] = [result[other]!, result[last]!];
  }
  return result;
}

async function solutions(
  problem: Problem,
  model: Model,
  count: number,
  seed: number,
): Promise<Value[][]> {
  // Where cells only have to differ, renaming the values of a solution gives another.
  const canRename = problem.rules.every(({ relation }) => relation.type === "allDifferent");
  const cells = problem.shape.reduce((product, size) => product * size);
  const cap = canRename
    ? Math.min(MAX_SEARCHED, Math.ceil(MAX_SEARCHED_CELLS / cells))
    : MAX_SEARCHED;
  const random = seededRandom(seed + 1);
  const wanted = Math.min(count, cap);
  const found =
    (await drawn(model, problem.domain, cells, wanted, random)) ??
    (await model.sample(wanted, { seed, timeLimitMs: 60_000 }));
  return range(count).map((index) => {
    const row = found[index % found.length]!;
    if (index < found.length || !canRename) return row;
    const names = shuffled(problem.domain, random);
    const renaming = new Map(problem.domain.map((value, position) => [value, names[position]!]));
    return row.map((value) => renaming.get(value)!);
  });
}

/** Distinct solutions among random rows, which is uniform; or nothing, if solutions are too rare. */
async function drawn(
  model: Model,
  domain: Value[],
  cells: number,
  count: number,
  random: Random,
): Promise<Value[][] | undefined> {
  const maxCells = 12;
  if (cells > maxCells) return undefined;
  const found = new Map<string, Value[]>();
  while (found.size < count) {
    const rows = range(2000).map(() => range(cells).map(() => domain[random(domain.length)]!));
    const verdicts = await model.check(rows);
    const before = found.size;
    for (const row of rows.filter((_, index) => verdicts[index])) found.set(row.join(), row);
    if (found.size - before < 5) return undefined;
  }
  return [...found.values()].slice(0, count);
}

function changed(row: Value[], domain: Value[], random: Random): Value[] {
  const [cell, other] = [random(row.length), random(row.length)];
  if (random(2) === 0) return row.with(cell, domain[random(domain.length)]!);
  return row.with(cell, row[other]!).with(other, row[cell]!);
}
