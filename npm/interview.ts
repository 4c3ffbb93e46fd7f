// An interview is its questions and answers, held here as plain data. Every request carries all of
// them, so the core keeps nothing that a lost worker could take with it.
import { call, schemaOf } from "./engine/call.js";
import { invalid, packExamples, packRows } from "./engine/pack.js";
import { RuleseerError } from "./errors.js";

import type { Bias } from "./methods/bias.js";
import { Model, type SavedModel } from "./model.js";
import type { CallOptions, Example, Locale, Schema, Value } from "./types.js";

const FORMAT = "ruleseer-interview";
const VERSION = 1;
const ANSWERS = ["yes", "no", "unsure"] as const;

/** "no" when the filled cells break a rule, "yes" when they break none. */
export type Answer = (typeof ANSWERS)[number];

export type InterviewMethod = "auto" | "quacq" | "mquacq" | "mquacq2" | "growacq";

export interface InterviewSettings {
  /** Defaults to "auto", which asks about whole rules. */
  method?: InterviewMethod;
  seed?: number;
  /** For "auto": the share of answers that may be wrong, from 0 to 0.3. Defaults to 0.03. */
  errorRate?: number;
  /** For "auto": confirm every constraint of every rule, and so find exceptions. */
  thorough?: boolean;
  /** For the published methods: let a decision tree guide the questions. */
  guided?: boolean;
  /** For the published methods: decide a candidate only after several answers agree. */
  robust?: boolean;
  /** For the published methods: the candidates. Defaults to the six comparisons on every pair,
   * and with up to 12 values each one forbidden in each cell. */
  bias?: Bias;
}

export type InterviewOptions = InterviewSettings & CallOptions;

/** The board, and any examples that are labelled already. */
export interface InterviewProblem extends Schema {
  examples?: Example[];
}

export type QuestionPurpose =
  /** Looks for a rule that is still missing. */
  | "explore"
  /** Finds the cells behind an earlier "no". */
  | "locate"
  /** Tells apart the rules that could explain an earlier "no". */
  | "distinguish"
  /** Breaks a rule that was found, somewhere else. */
  | "confirm"
  /** Returns to an answer that conflicts with the others. */
  | "recheck"
  /** Shows a full row that the rules accept. */
  | "verify";

export interface Question {
  /** A value for each cell, or null for a blank one. */
  values: (Value | null)[];
  /** The cells to look at, as indexes into `values`. */
  focus: number[];
  purpose: QuestionPurpose;
  /** Why it is asked, as a sentence. */
  why: string;
  /** An estimate of the questions left, this one included. */
  remaining: number;
}

export interface AnsweredQuestion {
  values: (Value | null)[];
  answer: Answer;
}

export type InterviewStatus = "asking" | "finished" | "contradictory";

export interface InterviewResult {
  /** The rules so far. Each has a `standing`, "inferred" or "confirmed". */
  model: Model;
  status: InterviewStatus;
  /** Where the interview stands, or why it ended, as a sentence. */
  summary: string;
  /** The answers that the model disagrees with, as indexes into the interview's `answers`. */
  doubted: number[];
  /** The same for the examples that the interview started from. */
  doubtedExamples: number[];
  /** An estimate of the questions left; 0 once the interview has ended. */
  remaining: number;
  stats: { questions: number; meanFilledCells: number };
}

/** An interview as plain data: what `JSON.stringify` writes and `resumeInterview` reads. */
export interface SavedInterview {
  format: typeof FORMAT;
  version: number;
  schema: Schema;
  settings: InterviewSettings;
  examples: Example[];
  answers: AnsweredQuestion[];
}

/** A copy that later changes by the caller cannot reach. */
const copy = <Data>(data: Data): Data => structuredClone(data);

function checkAnswer(answer: unknown, place: string): void {
  if (!ANSWERS.includes(answer as Answer)) throw invalid(place, '"yes", "no" or "unsure"', answer);
}

/** Learns rules by asking. Calls take effect in the order in which they are made. */
export class Interview {
  readonly #saved: SavedInterview;
  readonly #locale?: Locale;
  /** The question that `next` gave and that has no answer yet. */
  #open: Question | null = null;
  #lastCall: Promise<unknown> = Promise.resolve();

  /** Interviews come from `interview` and `resumeInterview`, which validate them. */
  constructor(saved: SavedInterview, locale?: Locale) {
    this.#saved = saved;
    this.#locale = locale;
  }

  /** The questions answered so far, oldest first. */
  get answers(): AnsweredQuestion[] {
    return copy(this.#saved.answers);
  }

  /** The question to answer, or null when the interview has ended. */
  next(options?: CallOptions): Promise<Question | null> {
    return this.#inTurn(async () => {
      this.#open = await request<Question | null>("question", this.#saved, this.#with(options));
      return copy(this.#open);
    });
  }

  /** Answers the question that `next` gave. */
  answer(answer: Answer): Promise<void> {
    return this.#inTurn(() => {
      checkAnswer(answer, "The answer");
      if (!this.#open) {
        throw new RuleseerError(
          "invalid-input",
          "No question awaits an answer. Call next() first.",
        );
      }
      this.#saved.answers.push({ values: this.#open.values, answer });
      this.#open = null;
    });
  }

  /** Takes back the answer at this index of `answers`, or the last one. All the others stand. */
  undo(index?: number): Promise<void> {
    return this.#inTurn(() => {
      const { answers } = this.#saved;
      if (index === undefined) answers.pop();
      else answers.splice(this.#checked(index), 1);
      this.#open = null;
    });
  }

  /** Changes the answer at this index of `answers`. All the others stand. */
  revise(index: number, answer: Answer): Promise<void> {
    return this.#inTurn(() => {
      checkAnswer(answer, "The answer");
      this.#saved.answers[this.#checked(index)]!.answer = answer;
      this.#open = null;
    });
  }

  /** What has been learned so far. */
  result(options?: CallOptions): Promise<InterviewResult> {
    return this.#inTurn(async () => {
      type Reply = Omit<InterviewResult, "model"> & { model: SavedModel };
      const withLocale = this.#with(options);
      const reply = await request<Reply>("result", this.#saved, withLocale);
      return { ...reply, model: new Model(reply.model, withLocale.locale) };
    });
  }

  toJSON(): SavedInterview {
    return copy(this.#saved);
  }

  #with(options?: CallOptions): CallOptions {
    return { ...options, locale: options?.locale ?? this.#locale };
  }

  #checked(index: number): number {
    const count = this.#saved.answers.length;
    if (Number.isInteger(index) && index >= 0 && index < count) return index;
    throw invalid("The index", `that of one of the ${count} answers, counted from 0`, index);
  }

  #inTurn<Result>(step: () => Result | Promise<Result>): Promise<Result> {
    const done = this.#lastCall.then(step);
    this.#lastCall = done.catch(() => undefined);
    return done;
  }
}

/** The rows are the examples, then the questions; `answers` says where the questions begin. */
function request<Result>(
  wanted: "question" | "result",
  { schema, settings, examples, answers }: SavedInterview,
  options: CallOptions,
): Promise<Result> {
  const asked = answers.map(({ values }) => ({ values, valid: false }));
  return call(
    { op: "interview", wanted, schema, answers: answers.map(({ answer }) => answer) },
    { ...settings, ...options },
    packExamples(examples.concat(asked)),
  );
}

/** Asks for the first question, so that the core validates everything. */
async function open(saved: SavedInterview, options: CallOptions): Promise<Interview> {
  if (!Array.isArray(saved.examples)) throw invalid("examples", "an array", saved.examples);
  await request("question", saved, options);
  // JSON, unlike structuredClone, takes the proxies of reactive frameworks.
  const kept = JSON.parse(JSON.stringify(saved, withArrays)) as SavedInterview;
  return new Interview(kept, options.locale);
}

const withArrays = (_key: string, value: unknown): unknown =>
  ArrayBuffer.isView(value) ? Array.from(value as Uint8Array) : value;

/** Starts an interview about a board. */
export async function interview(
  problem: InterviewProblem,
  options: InterviewOptions = {},
): Promise<Interview> {
  const schema = schemaOf(problem, "The problem");
  if (typeof options !== "object" || options === null) {
    throw new RuleseerError("invalid-option", invalid("options", "an object", options).message);
  }
  const { signal, locale, ...settings } = options;
  const { examples = [] } = problem;
  return open(
    { format: FORMAT, version: VERSION, schema, settings, examples, answers: [] },
    { signal, locale },
  );
}

/** Goes on with an interview saved by `JSON.stringify`, once it is parsed again. */
export async function resumeInterview(
  saved: SavedInterview,
  options: CallOptions = {},
): Promise<Interview> {
  if (saved?.format !== FORMAT || !Number.isInteger(saved.version) || saved.version < 1) {
    throw invalid(
      "A saved interview",
      `an object with the format "${FORMAT}" and a version`,
      saved,
    );
  }
  if (saved.version > VERSION) {
    const found = `This interview was saved in format ${saved.version} by a newer Ruleseer`;
    throw new RuleseerError("newer-version", `${found}; this one reads format ${VERSION}.`);
  }
  const { settings, examples, answers } = saved;
  if (!Array.isArray(answers)) throw invalid("answers", "an array", answers);
  answers.forEach((given, index) => checkAnswer(given?.answer, `answers[${index}].answer`));
  const schema = schemaOf(saved.schema, "schema");
  const width =
    schema.shape?.reduce?.((cells, size) => cells * size, 1) ?? answers[0]?.values?.length ?? 0;
  const rows = answers.map(({ values }) => values);
  if (rows.length > 0) packRows(rows, width, (index) => `answers[${index}].values`);
  return open({ format: FORMAT, version: VERSION, schema, settings, examples, answers }, options);
}
