// A simulated person who knows the rules, for tests and benchmarks of interviews.
import type { Answer, Interview, Model, Question } from "ruleseer";
import { seededRandom } from "./sudoku.js";

export interface Habits {
  /** The shares of answers that are wrong, and that are "unsure". */
  wrong?: number;
  unsure?: number;
  seed?: number;
  /** Stops after this many questions. */
  most?: number;
}

export interface Played {
  questions: Question[];
  /** Indexes into `questions`. */
  wrong: number[];
  /** From each answer to the next question, in milliseconds. */
  waits: number[];
}

/** Answers by the hidden rules until the interview ends. */
export async function play(talk: Interview, hidden: Model, habits: Habits = {}): Promise<Played> {
  const random = seededRandom(habits.seed ?? 1);
  const happens = (share = 0) => random(10_000) < share * 10_000;
  const played: Played = { questions: [], wrong: [], waits: [] };
  while (played.questions.length < (habits.most ?? Infinity)) {
    const start = performance.now();
    const question = await talk.next();
    played.waits.push(performance.now() - start);
    if (!question) break;
    const [valid] = await hidden.check([question.values]);
    const slips = happens(habits.wrong);
    const answer: Answer = happens(habits.unsure) ? "unsure" : valid !== slips ? "yes" : "no";
    if (slips && answer !== "unsure") played.wrong.push(played.questions.length);
    played.questions.push(question);
    await talk.answer(answer);
  }
  return played;
}
