import type { Example, Method } from "../../index.js";
import type { Host } from "../host.js";
import { findRules, methods, type Findings } from "./findings.js";
import { presetPuzzle, type PresetName } from "./presets.js";
import { rowKey, schemaOf, type Puzzle } from "./puzzle.js";
import { Task, type Run } from "./task.js";
import { mistakes, Teacher } from "./teacher.js";

/** The numbers of examples that each method is tried on. */
export const sizes = [2, 4, 8, 16, 32, 64, 128, 256];

const trainingPairs = 128;
const testPairs = 40;

export interface Trial {
  accuracy: number;
  findings: Findings;
}

/** Learning curves: every chosen method on growing prefixes of the same examples. */
export class Comparison {
  preset: PresetName = "sudoku-4";
  /** The percentage of training labels that are flipped. */
  noise = 0;
  readonly chosen = new Set(methods);
  /** For each method, by index into `sizes`. A method that refused the examples has null. */
  trials = new Map<Method, (Trial | null)[]>();
  readonly task: Task;
  private data?: { training: Example[]; tests: Example[] };

  constructor(private readonly host: Host) {
    this.task = new Task(host);
  }

  get puzzle(): Puzzle {
    return presetPuzzle(this.preset, this.host.text);
  }

  get testCount(): number | undefined {
    return this.data?.tests.length;
  }

  get fraction(): number {
    const done = [...this.chosen].map((method) => this.trials.get(method)?.length ?? 0);
    return done.reduce((sum, count) => sum + count, 0) / (done.length * sizes.length || 1);
  }

  /** Forgets the results, as after a change of puzzle or noise. */
  restart(): void {
    this.data = undefined;
    this.trials = new Map();
    this.resume();
  }

  /** Runs the trials that are missing, fewest examples first, so that the curves grow together. */
  resume(): void {
    this.task.start(async (run) => {
      const { training, tests } = (this.data ??= await run.step(draw(this.puzzle, run.signal)));
      const noisy = withNoise(training, this.noise);
      for (const [index, size] of sizes.entries()) {
        for (const method of methods.filter((each) => this.chosen.has(each))) {
          const trials = this.trials.get(method) ?? [];
          if (trials.length > index) continue;
          const trial = await run.step(this.attempt(method, noisy.slice(0, size), tests, run));
          this.trials.set(method, [...trials, trial]);
        }
      }
    });
  }

  private async attempt(method: Method, examples: Example[], tests: Example[], run: Run) {
    try {
      const data = { ...schemaOf(this.puzzle), examples };
      const findings = await findRules(data, { method, locale: this.host.locale }, run);
      return {
        findings,
        accuracy: 1 - (await mistakes(findings.model, tests)).length / tests.length,
      };
    } catch (error) {
      // One method past its limits leaves a gap in its own curve, and the others go on.
      if ((error as { code?: unknown }).code === "limit-exceeded") return null;
      throw error;
    }
  }
}

/** No test grid is among the training grids. A puzzle with few solutions repeats them in training. */
async function draw(puzzle: Puzzle, signal: AbortSignal) {
  const drawn = await new Teacher(puzzle).examples(testPairs + trainingPairs, 1, signal);
  const distinct = [...new Map(drawn.map((example) => [rowKey(example.values), example])).values()];
  const valid = distinct.filter((example) => example.valid);
  const invalid = distinct.filter((example) => !example.valid);
  const heldOut = Math.min(testPairs, Math.floor(valid.length / 3));
  const tests = [...valid.splice(0, heldOut), ...invalid.splice(0, heldOut)];
  const training = Array.from({ length: trainingPairs }, (_, pair) => [
    valid[pair % valid.length] ?? [],
    invalid[pair % invalid.length] ?? [],
  ]).flat(2);
  return { training, tests };
}

/**
 * Flips labels at the points of a low-discrepancy sequence, so that every prefix has close to the
 * asked share of wrong labels, among valid and invalid grids alike.
 */
function withNoise(examples: Example[], percent: number): Example[] {
  const goldenRatio = (Math.sqrt(5) - 1) / 2;
  return examples.map((example, index) =>
    (((index + 1) * goldenRatio) % 1) * 100 < percent
      ? { ...example, valid: !example.valid }
      : example,
  );
}
