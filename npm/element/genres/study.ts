import { RuleseerError, type Example, type Given, type Model, type Row } from "../../index.js";
import type { Host } from "../host.js";
import { findRules, place, type Findings, type Placement } from "../state/findings.js";
import { fingerprint } from "../state/fingerprint.js";
import { range } from "../state/puzzle.js";
import { Task, type Run } from "../state/task.js";
import {
  keptList,
  type Direction,
  type KeptList,
  type UndoableList,
} from "../state/undoable-list.js";
import type { Kept, LocalStore } from "../storage/local-store.js";
import type { Genre } from "./catalogue.js";
import { challengeFrom, startOf, type Challenge } from "./challenge.js";
import { Game } from "./game.js";
import { setPuzzle } from "./setter.js";

/** What the rules make of a puzzle that they were not learned from, or that they cannot be put on it. */
export type Trial = "solves" | "loose" | "wrong" | "unmoved";

export const mostPuzzles = 100;
/** The seeds of puzzles to play start here, clear of those to learn from. */
const firstPlaySeed = 10_000;
/** In milliseconds. The trial is an extra, and is left out if it takes longer. */
const trialTime = 3000;

/** The solved puzzles of one genre, the rules learned from them, and a puzzle to play under those. */
export class Study {
  readonly puzzles: UndoableList<Example>;
  /** The puzzle that is shown large. */
  chosen = Infinity;
  findings?: Findings;
  /** The rules on the board of that puzzle. */
  shown?: Placement & { possible?: Placement };
  challenge?: Challenge;
  game?: Game;
  trial?: Trial;
  readonly setting: Task;
  readonly learning: Task;
  readonly dealing: Task;
  private readonly placing: Task;
  /** How many puzzles were ever set, so that each is new. */
  private readonly seeds: Kept<number>;
  private learnedFrom?: Example[];
  private readonly round: Kept<number>;

  /** Without a `genre`, the puzzles are the visitor's. Its work is kept under names that begin with `id`. */
  constructor(
    private readonly host: Host,
    private readonly local: LocalStore,
    readonly id: string,
    readonly genre?: Genre,
  ) {
    this.puzzles = keptList<Example>(local.share(`${id}:puzzles`));
    this.seeds = local.share(`${id}:seeds`);
    this.round = this.keep("round");
    this.setting = new Task(host);
    this.learning = new Task(host);
    this.dealing = new Task(host);
    this.placing = new Task(host);
  }

  /** The puzzles, each with every given that any has. */
  get examples(): Example[] {
    return withSameGivens(this.puzzles.items);
  }

  get chosenIndex(): number {
    return Math.min(this.chosen, this.puzzles.items.length - 1);
  }

  /** The number of the puzzle that is played, from 0. Each keeps its own moves. */
  get roundNumber(): number {
    return this.round.value ?? 0;
  }

  /** A genre that was never opened begins with one puzzle. */
  start(): void {
    if (this.genre && this.seeds.value === undefined) this.addSolved(1);
    else this.learn();
  }

  /** Takes up the puzzles that another tab has added or removed. */
  follow(): void {
    if (this.learnedFrom && this.learnedFrom !== this.examples) this.learn();
  }

  addSolved(count: number): void {
    const { genre } = this;
    if (!genre || this.setting.busy) return;
    this.setting.start(async ({ signal, step }) => {
      const added: Example[] = [];
      for (const seed of range(count, (this.seeds.value ?? 0) + 1)) {
        const size = genre.sizes[(seed - 1) % genre.sizes.length] ?? genre.playSize;
        added.push({ ...(await step(setPuzzle(genre, size, seed, signal))), valid: true });
      }
      this.seeds.value = (this.seeds.value ?? 0) + count;
      this.add(added);
    });
  }

  add(puzzles: Example[]): void {
    const all = [...this.puzzles.items, ...puzzles];
    if (all.length > mostPuzzles) this.host.notify(this.host.text.genres.tooMany(mostPuzzles));
    this.set(all.slice(0, mostPuzzles));
  }

  set(puzzles: Example[]): void {
    this.puzzles.set(puzzles);
    this.chosen = Infinity;
    this.learn();
  }

  go(direction: Direction): void {
    this.puzzles.go(direction);
    this.learn();
  }

  choose(index: number): void {
    this.chosen = index;
    this.placing.start((run) => this.placeRules(run));
  }

  playRound(round: number): void {
    this.round.value = round;
    this.deal();
  }

  keep<Value>(name: string): Kept<Value> {
    return this.local.keep(`${this.id}:${name}`);
  }

  stop(): void {
    for (const task of [this.setting, this.learning, this.dealing, this.placing]) task.cancel();
    this.game?.stop();
  }

  private learn(): void {
    const { host, examples } = this;
    this.learnedFrom = examples;
    this.dealing.cancel();
    this.placing.cancel();
    this.trial = undefined;
    if (examples.length === 0) this.findings = this.shown = this.game = undefined;
    this.learning.start(async (run) => {
      if (examples.length === 0) return;
      this.findings = await findRules({ examples }, { method: "auto", locale: host.locale }, run);
      await this.placeRules(run);
      host.announce(host.text.teach.learned(examples.length, this.findings.model.rules.length));
      this.deal();
    });
  }

  private async placeRules(run: Run): Promise<void> {
    const { model, possible } = this.findings ?? {};
    const board = model?.needs && this.examples[this.chosenIndex];
    if (!model) return;
    this.shown = {
      ...(await place(model, board, run)),
      possible: possible && (await place(possible.model, board, run)),
    };
  }

  private deal(): void {
    const model = this.findings?.model;
    const { examples, roundNumber: round } = this;
    if (!model) return;
    this.dealing.start(async (run) => {
      const kept = this.keep<Challenge>(
        this.genre ? `play-${round}` : `play-${round}-${fingerprint(examples)}`,
      );
      const challenge = (kept.value ??= await run.step(this.setChallenge(model, round, run)));
      const placed = await run.step(placeIfPossible(model, challenge));
      const moves = this.keep<KeptList<Row[number]>>(`moves-${fingerprint(challenge)}`);
      this.game?.stop();
      this.challenge = challenge;
      this.game =
        placed &&
        new Game(
          this.host,
          placed,
          startOf(challenge, [
            ...examples,
            { ...challenge, values: [...challenge.values], valid: true },
          ]),
          moves,
        );
      this.trial = placed ? undefined : "unmoved";
      if (placed && this.genre) this.trial = await run.step(tryRules(placed, challenge, run));
    });
  }

  private async setChallenge(model: Model, round: number, { signal }: Run): Promise<Challenge> {
    const { genre, examples } = this;
    const seed = firstPlaySeed + round;
    if (!genre)
      return challengeFrom(
        model,
        examples.at(-1 - (round % examples.length)) as Example,
        seed,
        signal,
      );
    return {
      ...(await setPuzzle(genre, genre.playSize, seed, signal)),
      domain: genre.domain(genre.playSize),
    };
  }
}

const hasCode = (error: unknown, code: string) =>
  error instanceof RuleseerError && error.code === code;

async function placeIfPossible(model: Model, challenge: Challenge): Promise<Model | undefined> {
  try {
    return await model.on(challenge);
  } catch (error) {
    if (hasCode(error, "invalid-board") || hasCode(error, "invalid-input")) return undefined;
    throw error;
  }
}

async function tryRules(
  placed: Model,
  { values }: Challenge,
  { signal }: Run,
): Promise<Trial | undefined> {
  const [accepted] = await placed.check([values]);
  if (!accepted) return "wrong";
  try {
    return (await placed.count({ limit: 2, timeLimitMs: trialTime, signal })) === 1
      ? "solves"
      : "loose";
  } catch (error) {
    if (hasCode(error, "time-limit")) return undefined;
    throw error;
  }
}

const completed = new WeakMap<Example[], Example[]>();

/** A puzzle that is drawn has only the givens that it uses, and the learner wants the same in all. */
function withSameGivens(puzzles: Example[]): Example[] {
  const all = Object.assign({}, ...puzzles.map(({ given }) => given)) as Record<string, Given>;
  const complete = (puzzle: Example): Example => {
    const [rows = 1, columns = 1] = puzzle.shape ?? [];
    const sizes: Record<string, number> = {
      cells: rows * columns,
      regions: rows * columns,
      rows,
      columns,
    };
    const blanks = Object.entries(all).flatMap(([name, each]) => {
      const [kind = ""] = Object.keys(each);
      const size = sizes[kind];
      return size
        ? [[name, { [kind]: range(size).map(() => (kind === "regions" ? 0 : null)) }]]
        : [];
    });
    return { ...puzzle, given: { ...(Object.fromEntries(blanks) as typeof all), ...puzzle.given } };
  };
  if (!completed.has(puzzles)) completed.set(puzzles, puzzles.map(complete));
  return completed.get(puzzles) ?? puzzles;
}
