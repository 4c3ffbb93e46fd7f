import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { sudokuExamples } from "../support/sudoku.js";
import {
  button,
  exampleCount,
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

function sudokuCsv(box: number, count: number): string {
  const { examples } = sudokuExamples(box, count);
  return examples.map(({ values, valid }) => [...values, Number(valid)].join()).join("\n");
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

test("Compare: all eight methods are charted, and wrong labels set them apart", async () => {
  const page = await site.open("?view=compare");
  const finished = () => page.getByText(/Accuracy on \d+ grids/).waitFor();
  const last = (method: string) =>
    page
      .getByRole("row", { name: new RegExp(`^${method} `) })
      .getByRole("cell")
      .last()
      .innerText();
  await page.getByText("The same figures as a table").click();
  await finished();
  expect(await page.locator(".curve").count()).toBe(8);
  expect(await page.locator(".curve path").count()).toBe(64);
  for (const method of ["Auto", "TAcq", "LFA", "Conacq"])
    expect(await last(method), method).toBe("100%");
  await page.locator(".attributes figure").first().waitFor();

  for (const method of ["TAcq", "LFA"])
    await page.getByRole("checkbox", { name: new RegExp(`^${method} `) }).uncheck();
  await page.getByRole("slider", { name: "Wrong labels" }).fill("10");
  await finished();
  expect(await page.locator(".curve").count()).toBe(6);
  expect(await last("Auto")).toBe("100%");
  expect(await last("Conacq")).not.toBe("100%");
});

test("Your data: a file is previewed, given its shape, learned, and taken to the board", async () => {
  const page = await site.open("?view=data");

  await page.getByLabel("Choose a file").setInputFiles({
    name: "grids.csv",
    mimeType: "text/csv",
    buffer: Buffer.from(sudokuCsv(2, 60)),
  });
  await page.getByText("30 valid, 30 invalid").waitFor();
  await page.getByLabel("Shape").fill("5x5");
  await page.keyboard.press("Enter");
  await page.getByRole("alert").getByText("25").waitFor();
  await page.getByLabel("Shape").fill("4x4");
  await page.keyboard.press("Enter");
  await button(page, "Learn").click();
  await expect.poll(() => sentences(page)).toEqual(expect.arrayContaining(sudokuSentences));
  await button(page, "Keep, and go on teaching").click();
  await ready(page);
  expect(await exampleCount(page)).toBe(60);
});

test("Your data: an ambiguous label is asked about, and can be corrected", async () => {
  const page = await site.open("?view=data");
  await page
    .getByLabel("Or paste")
    .fill("size,early,late\n1,yes,no\n2,yes,no\n3,no,no\n4,yes,yes\n5,yes,no");
  await page.getByRole("alert").getByRole("button", { name: /early/ }).click();
  await page.getByText("4 valid, 1 invalid").waitFor();
  await page.getByLabel("Label column").selectOption("late");
  await page.getByText("1 valid, 4 invalid").waitFor();
});

test("Your data: a dropped file shows progress, and learning can be cancelled", async () => {
  const page = await site.open("?view=data");
  const text = sudokuCsv(3, 40);
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "dropped.csv"));
    return transfer;
  }, text);
  await page.locator(".drop").dispatchEvent("drop", { dataTransfer });
  await page.getByRole("heading", { name: "dropped.csv" }).waitFor();
  await page.getByLabel("Learner").selectOption("LFA");
  await button(page, "Learn").click({ trial: true });
  // Both clicks fall within one task of the page, so no reply from the worker can come between them.
  const cancelled = await page
    .locator("ruleseer-board")
    .evaluate(async (board: HTMLElementTagNameMap["ruleseer-board"]) => {
      const click = async (selector: string) => {
        board.shadowRoot?.querySelector<HTMLElement>(selector)?.click();
        await board.updateComplete;
        return board.shadowRoot?.querySelectorAll("progress").length;
      };
      return [await click("button.primary"), await click(".progress button")];
    });
  expect(cancelled).toEqual([1, 0]);
  await page.getByLabel("Learner").selectOption("Auto");
  await button(page, "Learn").click();
  await page.locator(".rule").first().waitFor();
  expect(await page.getByText("Inside LFA").count()).toBe(0);
});
