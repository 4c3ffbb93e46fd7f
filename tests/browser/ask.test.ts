import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import {
  button,
  obeysSudoku,
  press,
  pressAndAgree,
  ready,
  sentences,
  shownGrid,
  sudokuSentences,
  useSite,
  workOf,
} from "./site.js";

const site = useSite();
const answerCount = async (page: Page) => (await workOf(page))?.interview?.answers.length;
const ending = (page: Page) => page.locator(".found [role=status] .notice").first();

async function playToTheEnd(page: Page): Promise<void> {
  await press(page, "Answer for me");
  await page.getByText("No more questions").waitFor();
}

test("Ask me: honest answers end with the rules, through an undo and a reload", async () => {
  const page = await site.open("?view=ask");
  const first = await shownGrid(page);
  await press(page, "Unsure");
  await press(page, "Undo");
  await expect.poll(() => answerCount(page)).toBe(0);
  expect(await shownGrid(page)).toEqual(first);

  let highlighted = 0;
  for (let count = 1; !(await page.getByText("No more questions").isVisible()); count++) {
    expect(count).toBeLessThan(80);
    highlighted += await page.locator(".asked").count();
    await page.keyboard.press(obeysSudoku(await shownGrid(page)) ? "y" : "n");
    await expect.poll(() => answerCount(page)).toBe(count);
    if (count === 5) await page.reload();
    await ready(page);
  }
  expect(highlighted).toBeGreaterThan(0);
  expect(await sentences(page)).toEqual(expect.arrayContaining(sudokuSentences));
});

test("Ask me: the automatic player finishes, and errs as often as it is told to", async () => {
  const page = await site.open("?view=ask");
  await press(page, "Answer for me");
  await page.getByText("No more questions").waitFor();
  expect(await sentences(page)).toEqual(expect.arrayContaining(sudokuSentences));
  const wrongAnswers = async () =>
    (await workOf(page))?.interview?.answers.filter(
      ({ values, answer }) =>
        obeysSudoku(values.map((value) => String(value ?? ""))) !== (answer === "yes"),
    ).length;
  expect(await wrongAnswers()).toBe(0);

  await pressAndAgree(page, "Start over");
  await page.evaluate("Math.random = () => 0.15");
  await page.getByRole("slider").fill("20");
  await press(page, "Answer for me");
  await expect.poll(wrongAnswers).toBeGreaterThan(0);
  expect((await workOf(page))?.interview?.settings.errorRate).toBe(0.2);
});

test("Ask me: the ending is scored against the preset, and is no success when the rules are wrong", async () => {
  const page = await site.open("?view=ask");
  await playToTheEnd(page);
  expect(await ending(page).getAttribute("class")).toContain("good");
  expect(await ending(page).innerText()).toMatch(/agree with the puzzle on all \d+ test grids/);

  // Someone who allows everything teaches no rule.
  await pressAndAgree(page, "Start over");
  await expect.poll(() => answerCount(page)).toBe(0);
  for (let count = 1; ; count++) {
    await ready(page);
    if (await page.getByText("No more questions").isVisible()) break;
    await page.keyboard.press("y");
    await expect.poll(() => answerCount(page)).toBe(count);
  }
  expect(await ending(page).getAttribute("class")).toContain("warning");
  expect(await ending(page).innerText()).toContain("These rules are wrong");
});

test("Ask me: after the end, one can ask for more, object, or give a counter-example", async () => {
  const page = await site.open("?view=ask");
  await playToTheEnd(page);
  const first = (await answerCount(page))!;
  await press(page, "Ask more questions");
  await page.getByText(`Question ${first + 1} of about`).waitFor();
  await playToTheEnd(page);
  expect(await answerCount(page)).toBeGreaterThanOrEqual(first + 15);

  await press(page, "That is not my rule");
  await page.getByText("Are the filled cells allowed?").waitFor();
  await page.reload();
  await playToTheEnd(page);
  expect(await ending(page).innerText()).toContain("rules that you rejected");

  await press(page, "Give a counter-example");
  expect(await button(page, "No").getAttribute("aria-disabled")).toBe("true");
  await page.keyboard.type("12");
  await page.keyboard.press("n");
  await expect
    .poll(async () => (await workOf(page))?.interview?.answers.at(-1))
    .toEqual({ values: [1, 2, ...Array<null>(14).fill(null)], answer: "no", sure: true });
  await page.getByText(/Question \d+ of about/).waitFor();
});

test("Ask me: a published method warns of a puzzle that it cannot learn, in French too", async () => {
  const page = await site.open("?view=ask");
  await page.getByLabel("Learner").selectOption("QuAcq");
  await page.getByText("It takes every answer to be right.").waitFor();
  await page.getByLabel("Puzzle").selectOption("Takuzu");
  await ready(page);
  expect(await page.getByText("cannot learn this puzzle").count()).toBe(0);
  await page.getByLabel("Learner").selectOption("QuAcq");
  await page.getByText("cannot learn this puzzle").waitFor();
  expect(await answerCount(page)).toBe(0);
  await page.locator("ruleseer-board").evaluate((board: HTMLElement) => (board.lang = "fr"));
  await page.getByText("ne peut pas apprendre ce jeu").waitFor();
});
