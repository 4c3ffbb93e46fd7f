import type { Page } from "playwright-core";
import type { RuleseerBoard } from "ruleseer/element";
import { expect, test } from "vitest";
import {
  labelTenMore,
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

test("Compare: a network that is too large to draw is said to be so", async () => {
  const page = await site.open("?view=compare");
  await page.getByLabel("Puzzle").selectOption("Takuzu");
  for (const method of await page.locator(".methods label:not(:has-text('TAcq')) input").all())
    await method.uncheck();
  await page.getByText(/Accuracy on \d+ grids/).waitFor();
  let shown = "";
  for (let size = 0; size < 8; size++) {
    await page.getByRole("slider", { name: "Examples" }).fill(`${size}`);
    shown += await page.locator("[part~=inspector]").innerText();
  }
  expect(shown).toMatch(/with [\d,]+ scopes. That network is too large to draw/);
  expect(shown).not.toMatch(/^0 in the pattern, 0/m);
});

test.each(["teach", "compare"])("%s: a change of language lets the run go on", async (view) => {
  const page = await site.open();
  await labelTenMore(page);
  const english = await sentences(page);
  // All of this falls within one task of the page, so the run cannot end before it.
  const aborts = await page
    .locator("ruleseer-board")
    .evaluate(async (board: RuleseerBoard, view) => {
      if (view === "compare") board.view = view;
      else board.shadowRoot?.querySelector<HTMLElement>(".verdict.skip")?.click();
      while (!(await board.updateComplete));
      const runs = board.shadowRoot?.querySelectorAll("progress").length;
      let aborted = 0;
      const { prototype } = AbortController;
      const original = Object.getOwnPropertyDescriptors(prototype);
      prototype.abort = () => void aborted++;
      board.lang = "fr";
      await board.updateComplete;
      Object.defineProperties(prototype, original);
      return { runs, aborted };
    }, view);
  expect(aborts).toEqual({ runs: 1, aborted: 0 });
  if (view === "compare") await page.locator(".curve path").first().waitFor();
  else {
    await ready(page);
    const french = await sentences(page);
    expect(french).toHaveLength(english.length);
    expect(french).not.toEqual(english);
  }
});
