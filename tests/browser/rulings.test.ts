// What Teach says of its own rules, and what a visitor can say of them.
import type { Page } from "playwright-core";
import type { RuleseerBoard } from "ruleseer/element";
import { expect, test } from "vitest";
import { sudokuExamples } from "../support/sudoku.js";
import { audit } from "./audit.js";
import {
  button,
  frozenWork,
  labelTenMore,
  pressAndAgree,
  ready,
  sentences,
  useSite,
  workOf,
} from "./site.js";

const site = useSite();

async function openWork(fields: object): Promise<Page> {
  const page = await site.open();
  await page
    .locator("ruleseer-board")
    .evaluate((board: RuleseerBoard, work) => board.openWork(work), { ...frozenWork, ...fields });
  await ready(page);
  return page;
}

const sudoku = { puzzle: "sudoku-4", examples: sudokuExamples(2, 30).examples };
const rule = (page: Page, hasText: string) => page.locator(".rule", { hasText });
const rulings = async (page: Page) =>
  (await page.locator(".rulings p").allInnerTexts()).map((text) => text.replace(/\s+/g, " "));

test("a rule is confirmed and another rejected, through a reload, a link and Undo", async () => {
  const page = await openWork(sudoku);
  await button(rule(page, "each row"), "Confirm").click();
  await rule(page, "each row").getByText("Confirmed").waitFor();
  await button(rule(page, "2×2 box"), "Reject").click();
  const expectRuled = async (page: Page) => {
    await rule(page, "each row").getByText("Confirmed").waitFor();
    await expect.poll(() => sentences(page)).not.toContain("In each 2×2 box, all cells differ");
    expect(await rulings(page)).toEqual([
      "Right: In each row, all cells differ",
      "Wrong: In each 2×2 box, all cells differ",
    ]);
  };
  await expectRuled(page);
  await audit(page, "rulings");
  await page.reload();
  await expectRuled(page);

  await button(page, "Share").click();
  const link = page.getByRole("textbox", { name: "Link" });
  await expect.poll(() => link.inputValue()).toContain("#");
  const other = await site.open(await link.inputValue());
  await expectRuled(other);
  await button(other, "Français").click();
  await expect.poll(async () => (await rulings(other))[1]).toMatch(/^Fausse : Dans chaque/);
  await page.keyboard.press("Escape");

  await pressAndAgree(page, "Start over");
  await expect.poll(() => rulings(page)).toEqual([]);
  await page.reload();
  await button(page, "Undo").click();
  await expectRuled(page);
  await button(page, "Undo").click();
  await rule(page, "2×2 box").waitFor();
  await page.getByRole("button", { name: /^Take back/ }).click();
  await page.getByText("Confirmed").waitFor({ state: "detached" });
  expect(await workOf(page)).toMatchObject({ examples: sudoku.examples, rulings: undefined });
});

test("a ruling that is no rule gets a message, and can be taken back", async () => {
  const broken = { rule: { text: "Anything goes", relation: 3 }, confirmed: true };
  const page = await openWork({ ...sudoku, rulings: [broken] });
  await page.getByRole("alert").getByText("confirmed").waitFor();
  await page.getByRole("button", { name: /^Take back.*Anything goes/ }).click();
  await rule(page, "each row").waitFor();
});

test("a rule that lacks only evidence is shown apart, and can be confirmed", async () => {
  const page = await openWork({ ...sudoku, examples: sudoku.examples.slice(0, 1) });
  const first = page.locator(".maybe").first();
  const sentence = await first.locator(".sentence").innerText();
  expect(await sentences(page)).not.toContain(sentence);
  await first.focus();
  await page.locator(".question .lit").first().waitFor();
  await audit(page, "maybe");
  await button(first, "Confirm").click();
  await rule(page, sentence).getByText("Confirmed").waitFor();
});

test("a sentence that is cut short can be read in full", async () => {
  const cells = Array.from({ length: 15 }, (_, cell) => [cell, cell + 1]);
  const listed = {
    relation: { type: "allDifferent" },
    scopes: { type: "listed", cells },
    text: "",
  };
  const page = await openWork({
    puzzle: "sudoku-4",
    examples: [{ values: [..."1234341212343412"].map(Number), valid: true }],
    rulings: [{ rule: listed, confirmed: true }],
  });
  await button(rule(page, "15"), "In full").click();
  const lines = (await page.getByRole("group", { name: "Groups of cells" }).innerText()).split(
    "\n",
  );
  expect(lines).toHaveLength(15);
  expect(lines[14]).toBe("Row 4, column 3 · Row 4, column 4");
  await audit(page, "in full");
});

test("so can a list of values that ends in others", async () => {
  const forbidden = [1, 2, 3, 4].flatMap((a) => [1, 2, 3].map((b) => [a, b, ((a * b) % 4) + 1]));
  const table = {
    relation: { type: "table", forbidden },
    scopes: { type: "listed", cells: [[0, 5, 7]] },
    text: "",
  };
  const page = await openWork({
    puzzle: "sudoku-4",
    examples: [{ values: [..."1234341221434321"].map(Number), valid: true }],
    rulings: [{ rule: table, confirmed: true }],
  });
  await button(rule(page, "others"), "In full").click();
  const whole = await page.getByRole("group", { name: "The rule in full" }).innerText();
  for (const tuple of forbidden) expect(whole).toContain(`(${tuple.join(", ")})`);
});

test("the roster's rules name its shifts, in the language of the page", async () => {
  const page = await site.open("?preset=roster");
  for (let round = 0; round < 3; round++) await labelTenMore(page);
  await expect.poll(async () => (await sentences(page)).join()).toMatch(/Night.*Morning/);
  await button(rule(page, "Night"), "Confirm").click();
  await button(page, "Français").click();
  await expect.poll(async () => (await rulings(page)).join()).toMatch(/Nuit.*Matin/);
  expect((await sentences(page)).join()).toMatch(/Nuit.*Matin/);
});

test.each([
  ["jigsaw", "region"],
  ["futoshiki", "sign"],
])(
  "%s is learned from 20 labels, and a ruling on its %ss suits every learner",
  async (preset, given) => {
    const page = await site.open(`?preset=${preset}`);
    for (let round = 0; round < 2; round++) await labelTenMore(page);
    await page.locator(".found[aria-busy=false]").getByText("test grids").waitFor();
    expect(await page.locator(".found").innerText()).toContain("You taught me!");
    await button(rule(page, given), "Confirm").click();
    await rule(page, given).getByText("Confirmed").waitFor();
    await page.getByLabel("Learner").selectOption("Conacq");
    await page.locator(".found[aria-busy=false]").getByText("test grids").waitFor();
    expect(await page.getByRole("alert").locator(".notice").count()).toBe(0);
  },
);
