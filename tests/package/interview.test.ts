import { readFileSync } from "node:fs";
import { buildModel, interview, resumeInterview, type SavedInterview } from "ruleseer";
import { describe, expect, test } from "vitest";
import { play } from "../support/interviews.js";
import { sudokuExamples, sudokuRules } from "../support/sudoku.js";

const board = { shape: [4, 4], domain: [1, 2, 3, 4] };
const sudoku = await buildModel(sudokuRules(2));
const reloaded = (talk: unknown) => JSON.parse(JSON.stringify(talk)) as SavedInterview;

describe("an interview", () => {
  test("learns Sudoku, and says why it asks and what is left", async () => {
    const talk = await interview(board);
    expect(await talk.result()).toMatchObject({ status: "asking", model: { rules: [] } });
    const { questions } = await play(talk, sudoku);
    expect(questions.length).toBeLessThanOrEqual(40);
    for (const { values, focus, why, remaining } of questions) {
      expect(focus.map((cell) => values[cell])).not.toContain(null);
      expect(why).toMatch(/\.$/);
      expect(remaining).toBeGreaterThan(0);
    }
    const { model, ...result } = await talk.result();
    expect(result).toMatchObject({ status: "finished", doubted: [], remaining: 0 });
    expect(model.rules.map(({ standing }) => standing)).toEqual(Array(3).fill("inferred"));
    expect(await model.count()).toBe(288);
  });

  test("names the answers that it doubts", async () => {
    const talk = await interview(board, { errorRate: 0.1 });
    const { wrong } = await play(talk, sudoku, { wrong: 0.1, unsure: 0.1 });
    const { model, doubted } = await talk.result();
    expect(wrong.length).toBeGreaterThan(0);
    expect(doubted).toEqual(wrong);
    expect(await model.count()).toBe(288);
  });

  test("speaks French, and keeps names as values", async () => {
    const talk = await interview({ shape: [2, 2], domain: ["Ana", "Bo"] }, { locale: "fr" });
    const question = (await talk.next())!;
    expect(question.why).toContain("règle");
    expect(question.values.every((value) => [null, "Ana", "Bo"].includes(value as string))).toBe(
      true,
    );
    expect((await talk.next({ locale: "en" }))!.why).toContain("rule");
  });

  test("starts from examples, and names one that is mislabelled", async () => {
    const { examples } = sudokuExamples(2, 40);
    const mislabelled = examples.findIndex(({ valid }) => !valid);
    examples[mislabelled]!.valid = true;
    const talk = await interview({ ...board, examples });
    await play(talk, sudoku);
    const { model, doubtedExamples } = await talk.result();
    expect(await model.count()).toBe(288);
    expect(doubtedExamples).toEqual([mislabelled]);
  });

  test("ends as contradictory when every answer is no", async () => {
    const talk = await interview({ shape: [3], domain: [1, 2] });
    while (await talk.next()) await talk.answer("no");
    expect((await talk.result()).status).toBe("contradictory");
  });
});

describe.each(["auto", "quacq", "mquacq", "mquacq2", "growacq"] as const)("%s", (method) => {
  test("undoes the last answer, and resumes with the same question", async () => {
    const talk = await interview(board, { method });
    const { questions } = await play(talk, sudoku, { most: 12 });
    await talk.undo();
    expect(await talk.next()).toEqual(questions[11]);
    expect(await (await resumeInterview(reloaded(talk))).next()).toEqual(questions[11]);
  });

  test("keeps the later answers when an early one is undone", async () => {
    const talk = await interview(board, { method });
    await play(talk, sudoku, { most: 1, wrong: 1 });
    await play(talk, sudoku, { most: 9 });
    const later = talk.answers.slice(1);
    await talk.undo(0);
    expect(talk.answers).toEqual(later);
    await play(talk, sudoku);
    const { model, status } = await talk.result();
    expect([status, await model.count()]).toEqual(["finished", 288]);
  });
});

describe("saved interviews", () => {
  const file = new URL("fixtures/interview-v1.json", import.meta.url);
  const saved = JSON.parse(readFileSync(file, "utf8")) as SavedInterview;

  test("version 1 resumes whole", async () => {
    const talk = await resumeInterview(saved);
    expect(talk.toJSON()).toEqual(saved);
    expect((await talk.result()).model.rules[0]!.text).toBe("In each row, all cells differ");
    await play(talk, sudoku);
    expect(await (await talk.result()).model.count()).toBe(288);
  });

  test("a revised answer changes the rules", async () => {
    const talk = await resumeInterview(saved);
    for (const index of talk.answers.keys()) await talk.revise(index, "yes");
    expect((await talk.result()).model.rules).toEqual([]);
  });

  test.each([
    [{ version: 2 }, "newer-version", /format 2/],
    [{ format: "ruleseer-model" }, "invalid-input", /ruleseer-interview/],
    [{ answers: [{ values: [], answer: "maybe" }] }, "invalid-input", /answers\[0\]\.answer/],
    [{ answers: [{ values: [1], answer: "no" }] }, "ragged-rows", /answers\[0\]\.values/],
    [{ settings: { colour: 1 } }, "unknown-option", /colour/],
  ])("%j is refused", async (change, code, message) => {
    const resumed = resumeInterview({ ...saved, ...change } as SavedInterview);
    await expect(resumed).rejects.toMatchObject({ code });
    await expect(resumed).rejects.toThrow(message);
  });
});

test("misuse gets a coded error and loses nothing", async () => {
  const refuses = (call: Promise<unknown>, code: string) =>
    expect(call).rejects.toMatchObject({ code });
  await refuses(interview({ shape: [4, 4] }), "invalid-input");
  await refuses(interview(board, { errorRate: 0.6 }), "invalid-option");
  await refuses(interview(board, { method: "quacq", thorough: true }), "unknown-option");
  await refuses(interview({ ...board, shape: [50, 50] }, { method: "quacq" }), "limit-exceeded");
  const talk = await interview(board);
  await refuses(talk.answer("yes"), "invalid-input");
  await talk.next();
  await refuses(talk.answer("maybe" as "yes"), "invalid-input");
  await refuses(talk.undo(3), "invalid-input");
  await talk.answer("yes");
  expect(talk.answers).toHaveLength(1);
});
