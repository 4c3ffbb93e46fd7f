import type { Page } from "playwright-core";
import type { RuleseerBoard } from "ruleseer/element";
import { expect, test } from "vitest";
import { sudokuExamples } from "../support/sudoku.js";
import {
  button,
  exampleCount,
  labelTenMore,
  obeysSudoku,
  press,
  pressAndAgree,
  ready,
  sentences,
  shownGrid,
  sudokuSentences,
  typeGrid,
  useSite,
  workOf,
} from "./site.js";

const site = useSite();

async function taughtSudoku(): Promise<Page> {
  const page = await site.open();
  for (let round = 0; round < 3; round++) await labelTenMore(page);
  await page.locator(".found").getByText("You taught me!").waitFor();
  return page;
}

test("a visitor teaches Sudoku with the keys alone", async () => {
  const page = await site.open();
  const labelled: string[] = [];
  const settled = async () => {
    const rules = await sentences(page);
    return (
      rules.length === 3 &&
      [/row/, /column/, /box/].every((kind) => rules.some((rule) => kind.test(rule)))
    );
  };
  while (labelled.length < 4 || !(await settled())) {
    expect(labelled.length).toBeLessThan(40);
    const grid = await shownGrid(page);
    expect(labelled).not.toContain(grid.join(""));
    labelled.push(grid.join(""));
    await page.keyboard.press(obeysSudoku(grid) ? "v" : "i");
    await expect.poll(() => exampleCount(page)).toBe(labelled.length);
    await ready(page);
  }
  await page.locator(".found").getByText("You taught me!").waitFor();
  expect(await sentences(page)).toEqual(expect.arrayContaining(sudokuSentences));
  expect(await page.locator(".rule .support").count()).toBe(3);

  const before = await shownGrid(page);
  await page.keyboard.press("s");
  await expect.poll(() => shownGrid(page)).not.toEqual(before);
  expect(await exampleCount(page)).toBe(labelled.length);
});

test("it shows where a rule applies, and which rule a typed grid breaks", async () => {
  const page = await taughtSudoku();
  await page.locator(".rule", { hasText: "each row" }).focus();
  const tints = () =>
    page
      .locator(".question .lit")
      .evaluateAll((cells: Element[]) =>
        cells.map((cell) => /tint-(\d)/.exec(cell.className)?.[1]).join(""),
      );
  await expect.poll(tints).toBe("0000111122223333");

  await typeGrid(page, "1234234134124123");
  await expect.poll(() => page.locator(".guess").innerText()).toMatch(/invalid[^]*(block|box)/);
  await page.getByRole("gridcell", { name: /Row 1, column 2: 2.*breaks a rule/ }).waitFor();

  await typeGrid(page, "1234341221434321");
  await expect.poll(() => page.locator(".guess").innerText()).toContain("My guess: valid");
});

test("the arrow keys, Enter and Delete edit the grid", async () => {
  const page = await site.open();
  await typeGrid(page, "12");
  for (const key of [
    "Escape",
    "ArrowDown",
    "End",
    "4",
    "Control+Home",
    "Delete",
    "ArrowRight",
    "Enter",
  ]) {
    await page.keyboard.press(key);
  }
  await page.locator(".palette button:focus").waitFor();
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Enter");
  await expect
    .poll(async () => (await shownGrid(page)).slice(0, 8))
    .toEqual(["", "1", "", "", "", "", "", "4"]);
  await page.locator("[role=gridcell]:focus").waitFor();
});

test("labels can be changed, deleted, undone and redone", async () => {
  const page = await site.open();
  await labelTenMore(page);
  const labels = async () => (await workOf(page))?.examples.map(({ valid }) => valid) ?? [];
  const original = await labels();
  expect(original.filter(Boolean)).toHaveLength(5);

  await button(page, "Relabel grid 3").click();
  await button(page, "Delete grid 10").click();
  const edited = original.slice(0, 9).with(2, !original[2]);
  await expect.poll(labels).toEqual(edited);
  await pressAndAgree(page, "Start over");
  await expect.poll(labels).toEqual([]);
  for (let step = 0; step < 3; step++) await button(page, "Undo").click();
  await expect.poll(labels).toEqual(original);
  await button(page, "Redo").click();
  await page.keyboard.press("Control+Shift+Z");
  await expect.poll(labels).toEqual(edited);
});

test("a wrong label is doubted with its reason, and can be relabelled or insisted on", async () => {
  const page = await taughtSudoku();
  await typeGrid(page, "1134341221434321");
  await press(page, "Valid");
  const doubt = page.getByRole("group", { name: "Is the label of grid 31 wrong?" });
  expect(await doubt.innerText()).toMatch(/labelled valid, but it breaks/);

  await button(doubt, "I’m sure").click();
  await expect
    .poll(async () => (await workOf(page))?.examples[30])
    .toMatchObject({ valid: true, sure: true });
  await ready(page);
  await button(page, "Undo").click();
  await button(doubt, "Relabel").click();
  await expect.poll(async () => (await workOf(page))?.examples[30]?.valid).toBe(false);
  await page.locator(".doubt").first().waitFor({ state: "detached" });
});

test("on a phone, a doubted label is named beside the grid, one press away", async () => {
  const page = await taughtSudoku();
  await page.setViewportSize({ width: 360, height: 640 });
  await typeGrid(page, "1134341221434321");
  await press(page, "Valid");
  await button(page, "Is the label of grid 31 wrong?").click();
  const { y, height } = (await page.locator(".doubt").first().boundingBox())!;
  expect([y >= 0, y + height <= 640]).toEqual([true, true]);
});

test("another learner's rules replace the old ones at once", async () => {
  const page = await taughtSudoku();
  const left = await page.getByLabel("Learner").evaluate(async (menu: HTMLSelectElement) => {
    const board = (menu.getRootNode() as ShadowRoot).host as RuleseerBoard;
    menu.value = "Conacq";
    menu.dispatchEvent(new Event("change"));
    await board.updateComplete;
    return board.shadowRoot?.querySelectorAll(".rule").length;
  });
  expect(left).toBe(0);
  await page.locator(".rule").first().waitFor();
});

test("the learned rules complete, generate and export", async () => {
  const page = await taughtSudoku();
  await page.getByText("Use the rules").click();
  const cells = page.locator("#use-grid [role=gridcell]");
  const grid = async () => (await cells.allTextContents()).map((text) => text.trim());
  await cells.first().click();
  await page.keyboard.type("33");
  await button(page, "Complete").click();
  await page.getByText("No valid grid has all the marked cells.").waitFor();
  expect(await page.locator("#use-grid .broken").count()).toBe(2);

  await cells.nth(1).click();
  await button(page.locator(".palette"), "1").click();
  await page.keyboard.press("Escape");
  await button(page, "Complete").click();
  await page.getByText("Completed.").waitFor();
  expect((await grid()).join("")).toMatch(/^31\d{14}$/);
  expect(obeysSudoku(await grid())).toBe(true);

  await button(page, "Generate").click();
  await page.getByText("Here is a new grid").waitFor();
  expect(obeysSudoku(await grid())).toBe(true);
  await expect.poll(() => page.locator("#export").inputValue()).toMatch(/all_?different/);
});

test("every preset offers a grid and labels ten more", async () => {
  const page = await site.open();
  const picker = page.getByLabel("Puzzle");
  const titles = await picker.locator("option").allTextContents();
  expect(titles).toHaveLength(9);
  for (const label of titles) {
    await picker.selectOption({ label });
    expect(await shownGrid(page), label).not.toContain("");
    await labelTenMore(page);
    expect(await sentences(page), label).not.toEqual([]);
  }
});

test("a visitor teaches a rule of their own, on a board of their own", async () => {
  const page = await site.open();
  await button(page, "Your own").click();
  await page.getByLabel("Rows").fill("2");
  await page.getByLabel("Columns").fill("4");
  await page.getByLabel("Values").fill("1-9");
  await page.keyboard.press("Enter");
  await page.getByText("Think of a rule, and label").waitFor();

  expect(await shownGrid(page)).not.toContain("");
  for (const grid of ["13582479", "24671389", "56781234", "15693457", "34892568", "12374689"]) {
    await typeGrid(page, grid);
    await press(page, "Valid");
  }
  await expect.poll(async () => (await sentences(page)).join()).toMatch(/row.*increase/);
  expect((await workOf(page))?.puzzle).toMatchObject({
    shape: [2, 4],
    domain: [1, 2, 3, 4, 5, 6, 7, 8, 9],
  });
});

test("TAcq shows its network and its attributes", async () => {
  const page = await site.open();
  const { examples } = sudokuExamples(2, 100);
  await page
    .locator("ruleseer-board")
    .evaluate((board: RuleseerBoard, work) => board.openWork(work), {
      format: "ruleseer-work",
      version: 1,
      puzzle: "sudoku-4",
      examples,
    });
  await page.getByLabel("Learner").selectOption("TAcq");
  await page.getByRole("heading", { name: "Inside LFA and TAcq" }).waitFor();
  expect(await page.locator(".walk li").last().innerText()).toMatch(/k = 1, r = 2\s+fits/);
  expect(await page.locator(".relation .forbidden").count()).toBe(4);
  expect(await page.locator(".attributes figure").count()).toBeGreaterThanOrEqual(2);
  await page.getByText(/^56 in the pattern/).waitFor();
});

test("the rules follow the language of the page", async () => {
  const page = await taughtSudoku();
  await button(page, "Français").click();
  await expect.poll(async () => (await sentences(page)).join()).toContain("ligne");
  await page.reload();
  await press(page, "Passer");
  expect(await page.locator("html").getAttribute("lang")).toBe("fr");
});
