import {
  interview,
  resumeInterview,
  type Answer,
  type AnsweredQuestion,
  type Interview,
  type InterviewMethod,
  type InterviewResult,
  type Question,
} from "../../index.js";
import type { Host } from "../host.js";
import type { OpenBoard } from "./open-board.js";
import { schemaOf } from "./puzzle.js";
import type { Direction } from "./undoable-list.js";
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
  /** The saved interview failed, so starting over must replace all of it. */
  private refused = false;

  constructor(
    private readonly host: Host,
    private readonly board: OpenBoard,
  ) {
    this.task = new Task(host, (error) => {
      this.playing = false;
      this.refused = true;
      host.fail(error);
    });
  }

  get method(): InterviewMethod {
    return this.board.interview?.settings?.method ?? "auto";
  }

  refresh(): void {
    this.advance();
  }

  answer(answer: Answer): void {
    const { question, board } = this;
    if (!question) return;
    board.answers.set([...board.answers.items, { values: question.values, answer }]);
    this.advance(true);
  }

  /** Changes one answer, or without a new one takes it back. */
  revise(given: AnsweredQuestion, answer?: Answer): void {
    const { answers } = this.board;
    const replacement = answer ? { ...given, answer } : [];
    answers.set(answers.items.flatMap((each) => (each === given ? replacement : each)));
    this.takeOver();
  }

  go(direction: Direction): void {
    if (!this.board.answers.can(direction)) return;
    this.board.answers.go(direction);
    this.takeOver();
  }

  startOver(): void {
    this.board.answers.set([]);
    if (this.refused) this.board.interview = undefined;
    this.takeOver();
  }

  /** Another method goes on from the same answers. The other settings belong to the last one. */
  choose(method: InterviewMethod): void {
    this.result = undefined;
    this.playing = false;
    const { board } = this;
    board.interview &&= { ...board.interview, settings: { method } };
    this.advance(true, method);
  }

  /** Starts or stops the automatic player. The interview is told how often it errs. */
  play(playing: boolean): void {
    const { board } = this;
    this.playing = playing;
    if (playing && board.interview && this.method === "auto") {
      const errorRate = Math.max(usualErrorRate, this.errorRate);
      board.interview = {
        ...board.interview,
        settings: { ...board.interview.settings, errorRate },
      };
    }
    this.advance();
  }

  /** Goes on from a change that the visitor made, which stops the automatic player. */
  private takeOver(): void {
    this.playing = false;
    this.advance(true);
  }

  /** The saved interview is the only state, so a change is kept even if the next question fails. */
  private advance(changed = false, method?: InterviewMethod): void {
    const { host, board } = this;
    this.question = undefined;
    this.task.start(async (run) => {
      const talk = await run.step(this.open(run, method));
      this.refused = false;
      const question = await run.step(talk.next({ signal: run.signal }));
      const result = await run.step(talk.result({ signal: run.signal }));
      this.result = { ...result, scopes: await run.step(result.model.scopes()) };
      this.question = question;
      this.answers = board.answers.items;
      board.interview ??= talk.toJSON();
      if (question) return this.playing ? this.playOne(question, run) : undefined;
      this.playing = false;
      const detail = { rules: structuredClone(result.model.rules), questions: this.answers.length };
      if (changed) host.emit("ruleseer-finish", detail);
    });
  }

  private open({ signal }: Run, method?: InterviewMethod): Promise<Interview> {
    const options = { locale: this.host.locale, signal };
    const schema = schemaOf(this.board.puzzle);
    const saved = this.board.interview;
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
