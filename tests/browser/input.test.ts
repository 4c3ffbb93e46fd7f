// Clicks and keys do what the visitor meant, and nothing more.
import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import {
  answersOf,
  button,
  exampleCount,
  labelTenMore,
  ready,
  shownGrid,
  typeGrid,
  useSite,
  workOf,
} from "./site.js";

const site = useSite();

/** The second click comes once the next item is there to be hit. */
async function doubleClick(page: Page, target: Locator): Promise<void> {
  await ready(page);
  await target.click();
  await ready(page);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await ready(page);
}

const ownBoard = (domain: unknown[]) =>
  site.open(
    `?${new URLSearchParams({ puzzle: JSON.stringify({ shape: [5], domain }) }).toString()}`,
  );

test("a double click on a verdict or a bin acts once", async () => {
  const page = await site.open();
  await labelTenMore(page);
  await doubleClick(page, button(page, "Valid"));
  expect(await exampleCount(page)).toBe(11);
  await doubleClick(page, button(page, "Delete grid 11"));
  expect(await exampleCount(page)).toBe(10);
  // Undo takes both clicks: the deletion, then the label.
  await doubleClick(page, button(page, "Undo"));
  expect(await exampleCount(page)).toBe(10);
  await page.getByRole("tab", { name: "Ask me" }).click();
  await doubleClick(page, button(page, "No"));
  expect(await answersOf(page)).toEqual(["no"]);
});

test("so does a double tap, where the browser does not count taps", async () => {
  const page = await site.open();
  await labelTenMore(page);
  await page
    .locator("ruleseer-board")
    .evaluate(async (board: HTMLElementTagNameMap["ruleseer-board"]) => {
      // Events take their time stamps when they are made.
      const taps = [1, 2].map(() => new MouseEvent("click", { detail: 1, bubbles: true }));
      for (const tap of taps) {
        const bin = board.shadowRoot!.querySelector('[title^="Delete grid"]')!;
        bin.dispatchEvent(new PointerEvent("pointerdown", { pointerType: "touch", bubbles: true }));
        bin.dispatchEvent(tap);
        await board.updateComplete;
      }
    });
  expect(await exampleCount(page)).toBe(9);
});

const nurses = ["Ada", "Ben", "Chloé", "Dev", "Emma"];

test.each([
  [nurses, "DevAdaEmmachloe", "Dev Ada Emma Chloé"],
  [nurses, "debca", "Dev Emma Ben Chloé Ada"],
  [nurses, "Ben, Dev visBen", "Ben Dev Ben"],
  [["black", "white"], "white black w", "white black white"],
  [["Ann", "Anna", "Nil"], "ann anna nil", "Ann Anna Nil"],
  [[1, 2, 12, 20], "1 12 2 20", "1 12 2 20"],
])("on a board of %j, typing '%s' enters values and labels nothing", async (domain, keys, grid) => {
  const page = await ownBoard(domain);
  await typeGrid(page, keys);
  expect((await shownGrid(page)).join(" ").trim()).toBe(grid);
  expect(await exampleCount(page)).toBe(0);
});

test("Escape leaves a grid of words for the shortcuts", async () => {
  const page = await ownBoard(nurses);
  await typeGrid(page, "dv");
  await page.getByText("press Escape first").waitFor();
  for (const key of ["Escape", "v"]) await page.keyboard.press(key);
  await expect.poll(() => exampleCount(page)).toBe(1);
});

test("keys in the grid to complete leave the labels alone", async () => {
  const page = await site.open();
  await labelTenMore(page);
  await page.getByText("Use the rules").click();
  await page.locator("#use-grid [role=gridcell]").first().click();
  for (const key of ["v", "Control+Z"]) {
    await page.keyboard.press(key);
    expect(await exampleCount(page), key).toBe(10);
  }
});

test("the shortcuts act after a choice from a menu, but arrows go on through it", async () => {
  const page = await site.open("?view=ask");
  for (const [menu, choice] of [
    ["Puzzle", "Latin square"],
    ["Learner", "QuAcq"],
  ] as const) {
    await page.getByLabel(menu).focus();
    await page.getByLabel(menu).selectOption(choice);
    await ready(page);
    await page.keyboard.press("n");
  }
  await expect.poll(() => answersOf(page)).toEqual(["no", "no"]);
  expect((await workOf(page))?.puzzle).toBe("latin");

  await page.getByLabel("Puzzle").focus();
  for (const key of ["ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
  await expect.poll(async () => (await workOf(page))?.puzzle).toBe("futoshiki");
});

test("a new board shows its values as it reads them", async () => {
  const page = await site.open();
  await button(page, "Your own").click();
  const readings = {
    "1 to 5": "1|2|3|4|5",
    "-1..1 7": "-1|0|1|7",
    "A à C": "A|B|C",
    "Early shift, 22-6, 007": "Early shift|22-6|007",
    '"9-17", "a, b"': "9-17|a, b",
    "go to bed": "go|to|bed",
    "1-99999999": "",
    "1-6, 8": "1|2|3|4|5|6|8",
  };
  for (const [typed, values] of Object.entries(readings)) {
    await page.getByLabel("Values").fill(typed);
    expect((await page.locator(".values-read b").allInnerTexts()).join("|"), typed).toBe(values);
  }
  await page.keyboard.press("Enter");
  await expect
    .poll(async () => (await workOf(page))?.puzzle)
    .toMatchObject({ domain: [1, 2, 3, 4, 5, 6, 8] });
});
