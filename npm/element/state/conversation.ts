import {
  interview,
  resumeInterview,
  type Answer,
  type AnsweredQuestion,
  type Interview,
  type InterviewMethod,
  type InterviewResult,
  type Question,
  type SavedInterview,
} from "../../index.js";
import type { Host } from "../host.js";
import type { OpenBoard } from "./open-board.js";
import { schemaOf } from "./puzzle.js";
import { Task, type Run } from "./task.js";

/** How long the automatic player leaves a question up, so that it can be seen. */
const playerPauseMs = 200;
/** The share of wrong answers that an interview allows for unless it is told of more. */
const usualErrorRate = 0.03;

/** An interview about the open board, answered by the visitor or by the hidden model. */
export class Conversation {
  /** Missing while it is chosen, and null once the interview has ended. */
  question?: Question | null;
  result?: InterviewResult & { scopes: number[][][] };
  /** The answers that `result` rests on. */
  answers: AnsweredQuestion[] = [];
  playing = false;
  /** The share of the automatic player's answers that are wrong. */
  errorRate = 0;
  readonly task: Task;
  /** What "Start over" discarded, so that Undo can bring it back. */
  private discarded?: SavedInterview;

  constructor(
    private readonly host: Host,
    private readonly board: OpenBoard,
  ) {
    this.task = new Task(host, (error) => {
      this.playing = false;
      host.fail(error);
    });
  }

  get method(): InterviewMethod {
    return this.saved?.settings?.method ?? "auto";
  }

  get canUndo(): boolean {
    return this.answers.length > 0 || this.discarded !== undefined;
  }

  private get saved(): SavedInterview | undefined {
    return this.board.work.interview;
  }

  refresh(): void {
    this.advance();
  }

  answer(answer: Answer): void {
    const { question, saved } = this;
    if (!question || !saved) return;
    this.advance({ ...saved, answers: [...saved.answers, { values: question.values, answer }] });
  }

  /** Changes one answer, or without a new one takes it back. */
  revise(index: number, answer?: Answer): void {
    const { saved } = this;
    const given = saved?.answers[index];
    if (!saved || !given) return;
    this.playing = false;
    const replacement = answer ? [{ ...given, answer }] : [];
    this.advance({ ...saved, answers: saved.answers.toSpliced(index, 1, ...replacement) });
  }

  undo(): void {
    const count = this.saved?.answers.length ?? 0;
    if (count > 0) return this.revise(count - 1);
    this.playing = false;
    this.advance(this.discarded);
    this.discarded = undefined;
  }

  startOver(method = this.method): void {
    if (this.answers.length > 0) this.discarded = this.saved;
    this.playing = false;
    this.board.update({ interview: undefined });
    this.advance(undefined, method);
  }

  /** Starts or stops the automatic player. The interview is told how often it errs. */
  play(playing: boolean): void {
    const { saved } = this;
    this.playing = playing;
    if (!playing || !saved || this.method !== "auto") return this.advance();
    const errorRate = Math.max(usualErrorRate, this.errorRate);
    this.advance({ ...saved, settings: { ...saved.settings, errorRate } });
  }

  /** The saved interview is the only state, so a change is kept even if the next question fails. */
  private advance(changed?: SavedInterview, method?: InterviewMethod): void {
    const { host, board } = this;
    if (changed) board.update({ interview: changed });
    const answered = changed !== undefined;
    this.question = undefined;
    this.task.start(async (run) => {
      const talk = await run.step(this.open(run, method));
      const question = await run.step(talk.next({ signal: run.signal }));
      const result = await run.step(talk.result({ signal: run.signal }));
      this.result = { ...result, scopes: await run.step(result.model.scopes()) };
      this.question = question;
      this.answers = talk.answers;
      if (!this.saved) board.update({ interview: talk.toJSON() });
      if (question) return this.playing ? this.playOne(question, run) : undefined;
      this.playing = false;
      const detail = { rules: structuredClone(result.model.rules), questions: this.answers.length };
      if (answered) host.emit("ruleseer-finish", detail);
    });
  }

  private open({ signal }: Run, method?: InterviewMethod): Promise<Interview> {
    const options = { locale: this.host.locale, signal };
    const schema = schemaOf(this.board.puzzle);
    const { saved } = this;
    // The schema's words follow the language of the page.
    return saved
      ? resumeInterview({ ...saved, schema }, options)
      : interview(schema, { ...options, method });
  }

  private async playOne({ values }: Question, { step }: Run): Promise<void> {
    const { teacher } = this.board;
    if (!teacher) return;
    const [fine] = await step(teacher.judge([values]));
    await step(new Promise((resolve) => setTimeout(resolve, playerPauseMs)));
    const errs = Math.random() < this.errorRate;
    this.answer(fine !== errs ? "yes" : "no");
  }
}
