import { buildModel, type Example, type Model, type Row, type Value } from "../../index.js";
import { domainOf, rowKey, schemaOf, type Puzzle } from "./puzzle.js";

/** Valid grids, and as many near misses, that learned rules are scored on. */
const testPairs = 40;

/** A puzzle's hidden model. It gives learners labelled grids and answers, and never its rules. */
export class Teacher {
  private built?: Promise<Model>;
  private tests?: Example[];

  constructor(private readonly puzzle: Puzzle) {}

  async judge(rows: readonly Row[]): Promise<boolean[]> {
    return (await this.model()).check(rows);
  }

  /**
   * Up to `pairs` valid grids, each followed by an invalid one. Those are, in turn, near misses
   * that cover every rule, and slips of one cell, which often break several rules at once.
   */
  async examples(pairs: number, seed: number, signal?: AbortSignal): Promise<Example[]> {
    const model = await this.model();
    const valid = await model.sample(pairs, { seed, signal });
    const misses = await model.nearMisses(pairs, { seed: seed + 1, signal });
    const slips = valid.map((row, index) => this.slip(row, seed + index));
    const harmless = slips.length > 0 ? await this.judge(slips) : [];
    return valid.flatMap((values, index) => {
      const miss = index % 2 === 1 && !harmless[index] ? slips[index] : misses.shift();
      return [{ values, valid: true }, ...(miss ? [{ values: miss, valid: false }] : [])];
    });
  }

  /** Grids that are not among `known`: half of them valid, and first those that `learned` misjudges. */
  async lesson(count: number, seed: number, known: readonly Example[], learned?: Model) {
    const seen = new Set(known.map(({ values }) => rowKey(values)));
    const fresh = (await this.examples(3 * count, seed)).filter(
      ({ values }) => !seen.has(rowKey(values)),
    );
    const misjudged = learned ? await mistakes(learned, fresh) : [];
    const ranked = [...new Set([...misjudged, ...fresh])];
    const valid = ranked.filter((example) => example.valid).slice(0, Math.ceil(count / 2));
    const invalid = ranked.filter((example) => !example.valid).slice(0, count - valid.length);
    return fresh.filter((example) => valid.includes(example) || invalid.includes(example));
  }

  /**
   * How a model does on valid grids, near misses, and grids that it believes valid itself. The last
   * catch a missing rule that the near misses happen to break along with another.
   */
  async score(learned: Model): Promise<{ right: number; total: number }> {
    this.tests ??= await this.examples(testPairs, 1_000_000);
    const own = await learned.sample(testPairs / 2);
    const verdicts = await this.judge(own);
    const wrong = (await mistakes(learned, this.tests)).length + verdicts.filter((v) => !v).length;
    const total = this.tests.length + own.length;
    return { right: total - wrong, total };
  }

  /** The row with one cell changed. The strides are primes, so that draws spread over the board. */
  private slip(row: Value[], draw: number): Value[] {
    const cell = ((draw * 7919) % 10_007) % row.length;
    const others = domainOf(this.puzzle, cell).filter((value) => value !== row[cell]);
    const value = others[((draw * 104_729) % 10_009) % others.length];
    return value === undefined ? row : row.with(cell, value);
  }

  private model(): Promise<Model> {
    const rules = this.puzzle.model?.rules ?? [];
    this.built ??= buildModel({ ...schemaOf(this.puzzle), rules }).catch((error: unknown) => {
      this.built = undefined;
      throw error;
    });
    return this.built;
  }
}

/** The examples whose label a model contradicts. */
export async function mistakes(model: Model, examples: readonly Example[]): Promise<Example[]> {
  if (examples.length === 0) return [];
  const verdicts = await model.check(examples.map(({ values }) => values));
  return examples.filter(({ valid }, index) => valid !== verdicts[index]);
}
