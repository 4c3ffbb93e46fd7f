// Whatever puts work away leaves a way back, which outlasts a reload.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import {
  answersOf,
  button,
  exampleCount,
  fixture,
  fixturePath,
  frozenWork,
  labelTenMore,
  press,
  pressAndAgree,
  puzzleTitles,
  ready,
  shownGrid,
  typeGrid,
  useSite,
  workOf,
} from "./site.js";

const site = useSite();

async function answered(...answers: string[]): Promise<Page> {
  const page = await site.open("?view=ask");
  for (const answer of answers) await press(page, answer);
  await ready(page);
  return page;
}

test("Start over asks first, and is undone after another board and a reload", async () => {
  const page = await site.open();
  await labelTenMore(page);
  const before = await workOf(page);
  await pressAndAgree(page, "Start over", "Cancel");
  expect(await workOf(page)).toEqual(before);

  await button(page, "Delete grid 9").click();
  await pressAndAgree(page, "Start over");
  await expect.poll(() => exampleCount(page)).toBe(0);
  await page.getByLabel("Puzzle").selectOption("Takuzu");
  await page.getByLabel("Puzzle").selectOption("Sudoku 4×4");
  await page.reload();
  await press(page, "Undo");
  await expect.poll(() => exampleCount(page)).toBe(9);
  await press(page, "Undo");
  await expect.poll(() => workOf(page)).toEqual(before);
});

test("a removed board is restored after a reload", async () => {
  const page = await site.open();
  await button(page, "Share").click();
  await page.getByLabel("Load work").setInputFiles(fixturePath("work-v1.json"));
  await pressAndAgree(page, "Remove this board", "Remove");
  await page.reload();
  await ready(page);
  expect(await puzzleTitles(page)).not.toContain("Lunch rota");
  await button(page, "Removed boards (1)").click();
  await button(page, "Restore").click();
  await expect.poll(() => workOf(page)).toEqual(frozenWork);
});

test("a link gives back what was sent, after Start over and after a change", async () => {
  const link = `#${fixture("link-v1.txt")}`;
  const page = await site.open(link);
  await expect.poll(() => workOf(page)).toEqual(frozenWork);
  await pressAndAgree(page, "Start over");
  await expect.poll(() => exampleCount(page)).toBe(0);
  const again = await site.open(link, page.context());
  await expect.poll(() => workOf(again)).toEqual(frozenWork);

  await button(again, "Delete grid 1").click();
  const third = await site.open(link, page.context());
  await button(third, "Open it as it was sent").click();
  await expect.poll(() => workOf(third)).toEqual(frozenWork);
  expect(await workOf(again)).not.toEqual(frozenWork);
});

test("a half-typed grid and Undo outlast a label in another tab, and a reload", async () => {
  const first = await site.open();
  const second = await site.open("", first.context());
  await labelTenMore(first);
  await typeGrid(first, "123");
  await expect.poll(() => exampleCount(second)).toBe(10);
  await press(second, "Valid");
  await first.locator(".count").getByText("11").waitFor();
  expect((await shownGrid(first)).join("")).toBe("123");
  await first.keyboard.type("4");
  await first.reload();
  expect((await shownGrid(first)).join("")).toBe("1234");
  for (const count of [10, 0]) {
    await press(first, "Undo");
    await expect.poll(() => exampleCount(second)).toBe(count);
  }
  expect((await shownGrid(first)).join("")).toBe("1234");
});

test("Undo brings back a half-typed grid after Skip and after Type a grid", async () => {
  const page = await site.open();
  const expectGrid = (values: string) =>
    expect.poll(async () => (await shownGrid(page)).join("")).toBe(values);
  await typeGrid(page, "123");
  await press(page, "Skip");
  await press(page, "Valid");
  await expect.poll(() => exampleCount(page)).toBe(1);
  await page.reload();
  await press(page, "Undo");
  await expect.poll(() => exampleCount(page)).toBe(0);
  await press(page, "Undo");
  await expectGrid("123");

  await typeGrid(page, "4");
  await expectGrid("4");
  await page.keyboard.press("Control+Z");
  await expectGrid("123");
  await press(page, "Redo");
  await expectGrid("4");
});

test("the grid typed for the rules comes back after Generate, Clear and a reload", async () => {
  const page = await site.open();
  await labelTenMore(page);
  await page.getByText("Use the rules").click();
  const cells = page.locator("#use-grid [role=gridcell]");
  await cells.first().click();
  await page.keyboard.type("31");
  await button(page, "Generate").click();
  await page.getByText("Here is a new grid").waitFor();
  await button(page, "Clear").click();
  await page.reload();
  await page.getByText("Use the rules").click();
  await button(page, "Back to my grid").click();
  await expect.poll(async () => (await cells.allInnerTexts()).join("")).toBe("31");
});

test("Ask me: another learner goes on from the same answers", async () => {
  const page = await answered("Yes", "No", "Unsure");
  for (const [learner, method] of [
    ["QuAcq", "quacq"],
    ["Auto", "auto"],
  ] as const) {
    await page.getByLabel("Learner").selectOption(learner);
    await expect.poll(async () => (await workOf(page))?.interview?.settings.method).toBe(method);
    await ready(page);
    expect(await answersOf(page)).toEqual(["yes", "no", "unsure"]);
  }
});

test("Ask me: Undo takes back the last change, whatever it was", async () => {
  const page = await answered("Yes", "No", "Unsure");
  await press(page, "Delete grid 1");
  await press(page, "Relabel grid 1");
  await pressAndAgree(page, "Start over");
  await expect.poll(() => answersOf(page)).toEqual([]);
  await page.reload();
  for (const answers of ["yes unsure", "no unsure", "yes no unsure", "yes no"]) {
    await press(page, "Undo");
    await expect.poll(() => answersOf(page)).toEqual(answers.split(" "));
  }
  await page.keyboard.press("Control+Shift+Z");
  await expect.poll(() => answersOf(page)).toEqual(["yes", "no", "unsure"]);
});
