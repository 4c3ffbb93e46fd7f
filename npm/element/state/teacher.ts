import { buildModel, type Example, type Model, type Row } from "../../index.js";
import { domainOf, range, rowKey, schemaOf, type Puzzle } from "./puzzle.js";

/** Valid grids, and as many near misses, that learned rules are scored on. */
const testPairs = 40;
/** Grids drawn in order to offer one. */
const offerChoices = 6;

/** A puzzle's hidden model. It gives learners labelled grids and answers, and never its rules. */
export class Teacher {
  private built?: Promise<Model>;
  private tests?: Example[];

  constructor(private readonly puzzle: Puzzle) {}

  async judge(rows: readonly Row[]): Promise<boolean[]> {
    return rows.length === 0 ? [] : (await this.model()).check(rows);
  }

  /**
   * Up to `pairs` valid grids, each followed by an invalid one. Those are, in turn, near misses
   * that cover every rule, and slips of one cell, which often break several rules at once.
   */
  async examples(pairs: number, seed: number, signal?: AbortSignal): Promise<Example[]> {
    const model = await this.model();
    const valid = await model.sample(pairs, { seed, signal });
    const misses = await model.nearMisses(pairs, { seed: seed + 1, signal });
    const slips = await this.slips(valid, seed);
    return valid.flatMap((values, index) => {
      const slip = index % 2 === 1 ? slips[index] : undefined;
      const miss = slip && !slip.valid ? slip.values : misses.shift();
      return [{ values, valid: true }, ...(miss ? [{ values: miss, valid: false }] : [])];
    });
  }

  /** Grids that are not among `known`: half of them valid, and those that `learned` misjudges first. */
  async lesson(count: number, seed: number, known: readonly Example[], learned?: Model) {
    const drawn = await this.examples(3 * count, seed);
    const ranked = await rank(drawn, known, learned);
    const valid = ranked.filter((example) => example.valid).slice(0, Math.ceil(count / 2));
    const invalid = ranked.filter((example) => !example.valid).slice(0, count - valid.length);
    return drawn.filter((example) => valid.includes(example) || invalid.includes(example));
  }

  /**
   * The grid that a teacher would show next: a valid one to begin with, then one that `learned`
   * misjudges, or else one of the kind that has been rarer. Slips in a grid that the visitor has
   * accepted come first, as they are the easiest to judge.
   */
  async offer(seed: number, known: readonly Example[], learned?: Model): Promise<Row | undefined> {
    const accepted = known.filter(({ valid }) => valid);
    const latest = accepted.at(-1)?.values;
    const slips = latest
      ? await this.slips(
          range(offerChoices).map(() => latest),
          seed,
        )
      : [];
    const drawn = [...slips, ...(await this.examples(offerChoices, seed))];
    const rarer = 2 * accepted.length <= known.length;
    const ofKind = (kind: boolean) => drawn.filter(({ valid }) => valid === kind);
    const [best] = await rank(
      [...ofKind(rarer), ...(latest ? ofKind(!rarer) : [])],
      known,
      learned,
    );
    return best?.values;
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

  /** Each row with one cell changed, and judged. The strides are primes, to spread over the board. */
  private async slips(rows: readonly Row[], seed: number): Promise<Example[]> {
    const changed = rows.map((row, index) => {
      const cell = (((seed + index) * 7919) % 10_007) % row.length;
      const others = domainOf(this.puzzle, cell).filter((value) => value !== row[cell]);
      return row.with(cell, others[(((seed + index) * 104_729) % 10_009) % others.length] ?? null);
    });
    const verdicts = await this.judge(changed);
    return changed.map((values, index) => ({ values, valid: verdicts[index] === true }));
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

/** The distinct grids that are not known yet, in order, but with those that `learned` misjudges first. */
async function rank(
  drawn: Example[],
  known: readonly Example[],
  learned?: Model,
): Promise<Example[]> {
  const seen = new Set(known.map(({ values }) => rowKey(values)));
  const fresh = drawn.filter(({ values }) => !seen.has(rowKey(values)) && seen.add(rowKey(values)));
  return [...new Set([...(learned ? await mistakes(learned, fresh) : []), ...fresh])];
}

/** The examples whose label a model contradicts. */
export async function mistakes(model: Model, examples: readonly Example[]): Promise<Example[]> {
  if (examples.length === 0) return [];
  const verdicts = await model.check(examples.map(({ values }) => values));
  return examples.filter(({ valid }, index) => valid !== verdicts[index]);
}
