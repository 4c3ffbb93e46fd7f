import type { Model, ReadDataset, Rule, Violation } from "../../index.js";
import type { Host } from "../host.js";
import type { Kept } from "../storage/local-store.js";
import { place, type Placement } from "./findings.js";
import { fingerprint } from "./fingerprint.js";
import { examine, judge, specimensOfExamples, type Examined, type Specimen } from "./specimens.js";
import { Task, type Run } from "./task.js";

/** How a visitor wants a rule to differ from the way it came. */
export interface RuleChange {
  on?: boolean;
  soft?: boolean;
  number?: number;
}

/** Changes by the key of their rule, so that they apply again if it is learned again. */
export type RuleChanges = Record<string, RuleChange>;

export interface Entry {
  key: string;
  on: boolean;
  changed: boolean;
}

export interface Edition {
  /** Every rule, switched on or not, and an entry for each. */
  all: Model;
  entries: Entry[];
  /** The rules that are switched on. */
  active: Model;
  /** The possible rules that were not taken up, and the key of each. */
  possible?: { model: Model; keys: string[] };
}

export interface Exception {
  index: number;
  faults: Violation[];
}

/** The examples whose exceptions are spelt out. */
const mostExceptions = 10;

const keyOf = ({ text, fullText, evidence, standing, soft, ...rule }: Rule) => fingerprint(rule);

/** Rules that were learned or loaded, as the visitor has changed them, held against the examples. */
export class Rulebook {
  edition?: Edition;
  /** The edition on the board of the chosen example, or else on the model's own. */
  shown?: Placement & {
    edition: Edition;
    possible?: Placement;
    example?: Examined;
    usable?: Model;
  };
  /** Valid examples that break a hard rule. There may be `more` than are listed. */
  exceptions?: { listed: Exception[]; more: number };
  readonly specimens: Specimen[];
  chosen: number;
  readonly editing: Task;
  /** The changes that are being made. */
  private wanted?: RuleChanges;
  private readonly showing: Task;
  private readonly judging: Task;

  constructor(
    host: Host,
    private readonly source: { model: Model; possible?: { model: Model } },
    private readonly data: ReadDataset | undefined,
    private readonly changes: Kept<RuleChanges>,
    private readonly onEdition: (active: Model) => void,
  ) {
    this.specimens = data ? specimensOfExamples(data, source.model) : [];
    this.chosen = Math.max(0, data?.examples.findIndex(({ valid }) => valid) ?? 0);
    this.editing = new Task(host);
    this.showing = new Task(host);
    this.judging = new Task(host);
    this.edit(changes.value ?? {});
  }

  /** Without a change, the rule is as it came again. A change that fails is not kept. */
  change(key: string, change?: RuleChange): void {
    const { [key]: earlier, ...others } = this.wanted ?? this.changes.value ?? {};
    this.edit(change ? { ...others, [key]: { ...earlier, ...change } } : others);
  }

  choose(example: number): void {
    const { edition } = this;
    this.chosen = example;
    if (edition) this.showing.start((run) => this.show(edition, run));
  }

  stop(): void {
    for (const task of [this.editing, this.showing, this.judging]) task.cancel();
  }

  private edit(changes: RuleChanges): void {
    this.wanted = changes;
    this.editing.start(async (run) => {
      try {
        this.edition = await this.apply(changes, run);
      } finally {
        if (this.wanted === changes) this.wanted = undefined;
      }
      const { active } = this.edition;
      if (Object.keys(changes).length > 0 || this.changes.value) this.changes.value = changes;
      this.choose(this.chosen);
      this.judging.start((run) => this.findExceptions(active, run));
      this.onEdition(active);
    });
  }

  private async apply(changes: RuleChanges, { step }: Run): Promise<Edition> {
    const { model, possible } = this.source;
    const maybe = possible?.model.rules ?? [];
    const taken = maybe.filter((rule) => keyOf(rule) in changes);
    const rules = [...model.rules, ...taken];
    let all = possible && taken.length > 0 ? await step(possible.model.withRules(rules)) : model;
    const entries: Entry[] = [];
    for (const [index, rule] of rules.entries()) {
      const key = keyOf(rule);
      const { on = true, ...change } = changes[key] ?? {};
      const edited = Object.keys(change).length > 0;
      if (edited) all = await step(all.withRule(index, change));
      entries.push({ key, on, changed: edited || taken.includes(rule) });
    }
    const on = all.rules.filter((_, index) => entries[index]?.on);
    const active = on.length < rules.length ? await step(all.withRules(on)) : all;
    const left = maybe.filter((rule) => !taken.includes(rule));
    if (!possible || left.length === 0) return { all, entries, active };
    const others = { model: await step(possible.model.withRules(left)), keys: left.map(keyOf) };
    return { all, entries, active, possible: others };
  }

  private async show(edition: Edition, run: Run): Promise<void> {
    const { all, active, possible } = edition;
    const specimen = this.specimens[this.chosen];
    const example = specimen && (await examine(active, specimen, run));
    this.shown = {
      ...(await place(all, specimen?.board, run)),
      possible: possible && (await place(possible.model, specimen?.board, run)),
      edition,
      example,
      usable: example?.placed ?? (active.needs ? undefined : active),
    };
  }

  private async findExceptions(model: Model, run: Run): Promise<void> {
    const { specimens, data } = this;
    if (!data) return;
    const verdicts = await judge(model, specimens, run);
    const broken = [...specimens.entries()].filter(
      ([index]) => data.examples[index]?.valid && !verdicts[index],
    );
    const listed: Exception[] = [];
    for (const [index, specimen] of broken.slice(0, mostExceptions)) {
      const { faults } = await examine(model, specimen, run);
      listed.push({ index, faults: faults.filter(({ soft }) => !soft) });
    }
    this.exceptions = { listed, more: broken.length - listed.length };
  }
}
