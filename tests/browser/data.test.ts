import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import type { RuleseerBoard } from "ruleseer/element";
import { expect, test } from "vitest";
import { sudokuExamples } from "../support/sudoku.js";
import { audit } from "./audit.js";
import {
  button,
  choose,
  download,
  fileOf,
  exampleCount,
  pressAndAgree,
  ready,
  sentences,
  sudokuSentences,
  useSite,
} from "./site.js";

const site = useSite();

function sudokuCsv(box: number, count: number): string {
  const { examples } = sudokuExamples(box, count);
  return examples.map(({ values, valid }) => [...values, Number(valid)].join()).join("\n");
}

/** A page that has learned from grids.csv, which was given a shape. */
async function learned(): Promise<Page> {
  const page = await site.open("?view=data");
  await choose(page, "grids.csv", sudokuCsv(2, 60));
  await page.getByLabel("Shape").fill("2x8");
  await page.keyboard.press("Enter");
  await button(page, "Learn").click();
  await page.locator(".rule").first().waitFor();
  return page;
}

test("Your data: a file is previewed, given its shape, learned, and taken to the board", async () => {
  const page = await site.open("?view=data");

  await page.getByLabel("Choose a file", { exact: true }).setInputFiles({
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
  await page.getByRole("alert").getByText("The label column is ambiguous").waitFor();
  expect(await page.getByRole("alert").allInnerTexts()).not.toContainEqual(
    expect.stringContaining("{"),
  );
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
  await page.locator(".drop").first().dispatchEvent("drop", { dataTransfer });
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

test("Your data: bad files, a stray key, another file and a reload lose nothing", async () => {
  const page = await learned();
  const rules = await sentences(page);
  await page.getByText("Use the rules").click();
  await page.locator("#use-grid [role=gridcell]").first().click();
  await page.keyboard.type("31");
  const expectKept = async () => {
    await page.getByRole("heading", { name: "grids.csv" }).waitFor();
    await expect.poll(() => sentences(page)).toEqual(rules);
    expect(await page.getByLabel("Shape").inputValue()).toBe("2 × 8");
    if (!(await page.locator("details[open]").count()))
      await page.getByText("Use the rules").click();
    await expect
      .poll(async () => (await page.locator("#use-grid [role=gridcell]").allInnerTexts()).join(""))
      .toBe("31");
  };

  await choose(page, "photo.png", readFileSync("docs/demo.png"));
  await page.getByRole("alert").getByText("neither text nor").waitFor();
  await expectKept();
  await choose(page, "empty.csv", "");
  await page.getByRole("alert").getByText("holds no examples").waitFor();
  await expectKept();
  await page.getByLabel("Or paste").press("a");
  await button(page, "Read this text").waitFor();
  await expectKept();
  await page.reload();
  await expectKept();

  await page.getByLabel("Or paste").fill("a,b,valid\n1,2,yes\n1,1,no");
  await button(page, "Read this text").click();
  await page.getByText("1 valid, 1 invalid").waitFor();
  await page.reload();
  await page.getByLabel("Your files").selectOption("grids.csv");
  await expectKept();

  await pressAndAgree(page, "Delete this file", "Delete for good");
  await page.getByText("1 valid, 1 invalid").waitFor();
  await page.reload();
  await page.getByText("1 valid, 1 invalid").waitFor();
  expect(await page.getByText("grids.csv").count()).toBe(0);
});

test("Your data: typed text is one file, and is read without storage too", async () => {
  const page = await site.open("?view=data&storage=none");
  await page.getByLabel("Or paste").pressSequentially("a,b,valid\n1,2,yes\n2,1,yes\n1,1,no");
  await page.getByText("2 valid, 1 invalid").waitFor();
  expect(await page.getByLabel("Your files").count()).toBe(0);
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
});

test("Your data: Share gives the file's work, which opens again", async () => {
  const page = await learned();
  await button(page, "Share").click();
  const work = await download(page, "Download my work");
  expect(JSON.parse(work.toString())).toMatchObject({
    puzzle: { title: "grids.csv", shape: [2, 8], domain: [1, 2, 3, 4] },
    examples: sudokuExamples(2, 60).examples,
  });
  const other = await site.open("?view=data");
  await choose(other, "work.json", work);
  await ready(other);
  expect(await exampleCount(other)).toBe(60);
});

test("Your data: more examples than a board holds are downloaded and loaded again", async () => {
  const page = await site.open("?view=data");
  await choose(page, "long.csv", `a,b,valid\n${"1,2,yes\n1,1,no\n".repeat(5001)}`);
  await page.getByText("5,001 valid, 5,001 invalid").waitFor();
  await button(page, "Share").click();
  const work = await download(page, "Download my work");
  const other = await site.open();
  await button(other, "Share").click();
  await other.getByLabel("Load work").setInputFiles(fileOf("work.json", work));
  await other.getByText("5,001 valid, 5,001 invalid").waitFor();
});

test("Your data: a downloaded model opens as a file and as work, and is put to use", async () => {
  const page = await learned();
  await page.getByText("Use the rules").click();
  await page.getByLabel("Export as").selectOption("JSON");
  const model = await download(page, "Download");

  const chosen = await site.open("?view=data");
  await choose(chosen, "rules.json", model);
  const loaded = await site.open();
  await button(loaded, "Share").click();
  await loaded.getByLabel("Load work").setInputFiles(fileOf("rules.json", model));
  for (const other of [chosen, loaded]) {
    await expect.poll(() => sentences(other)).toEqual(await sentences(page));
    await other.getByText("Use the rules").click();
    await button(other, "Generate").click();
    await other.getByText("Here is a new grid").waitFor();
  }
});

test("Your data: another learner replaces the result, through a change of language", async () => {
  const page = await learned();
  // All of this falls within one task of the page, so the run cannot end before it.
  const rulesLeft = await page.locator("ruleseer-board").evaluate(async (board: RuleseerBoard) => {
    const menu = [...board.shadowRoot!.querySelectorAll("select")].find(
      ({ value }) => value === "Auto",
    )!;
    menu.value = "LFA";
    menu.dispatchEvent(new Event("change"));
    await board.updateComplete;
    board.lang = "fr";
    return board.shadowRoot!.querySelectorAll(".rule").length;
  });
  expect(rulesLeft).toBe(0);
  await page.getByText("Dans les coulisses de LFA").waitFor();
  const translated = await sentences(page);
  await page.locator("ruleseer-board").evaluate((board: RuleseerBoard) => (board.lang = "en"));
  await expect.poll(() => sentences(page)).not.toEqual(translated);
  expect(await sentences(page)).toHaveLength(translated.length);
});

/** The mines around a cell of a Minesweeper board that is four cells wide. */
const minesAround = (mines: boolean[], cell: number) =>
  mines.filter(
    (mine, other) =>
      mine && Math.abs((cell >> 2) - (other >> 2)) <= 1 && Math.abs((cell & 3) - (other & 3)) <= 1,
  ).length;

/** Ten boards of four or five rows. Two in three of the cells without a mine have a clue. */
const minefields = Array.from({ length: 10 }, (_, index) => {
  const dice = [...createHash("sha256").update(`${index}`).digest()].slice(0, index % 2 ? 20 : 16);
  const mines = dice.map((die) => die < 80);
  const clues = dice.map((die, cell) =>
    mines[cell] || die % 3 === 0 ? "." : minesAround(mines, cell),
  );
  return { clues, solution: mines.map((mine) => (mine ? "x" : ".")) };
});

/** Each puzzle with its solution below it. */
const minesweeperFile = minefields
  .flatMap(({ clues, solution }) => [clues, solution])
  .map((cells) => cells.join(" ").replace(/(.{7}) /g, "$1\n"))
  .join("\n\n");

test("Your data: rules from solved puzzles are used on the first, and saved for any board", async () => {
  const page = await site.open("?view=data");
  await choose(page, "mines.txt", minesweeperFile);
  await page.getByText("10 valid, 0 invalid").waitFor();
  await button(page, "Learn").click();
  await page.getByText("drawn and used on that of the example shown").waitFor();
  const rules = await sentences(page);
  expect(rules).toContainEqual(expect.stringMatching(/clue counts/));
  expect(await button(page, "Keep, and go on teaching").count()).toBe(0);

  await page.reload();
  await page.getByText("Use the rules").click();
  await button(page, "Complete").click();
  await page.locator("#use-grid .changed").first().waitFor();
  const { clues } = minefields[0]!;
  const drawn = await page.locator("#use-grid .clue").allTextContents();
  expect(drawn.map(Number)).toEqual(clues.filter((clue) => clue !== "."));
  const mines = await page
    .locator("#use-grid .cell")
    .evaluateAll((cells: Element[]) => cells.map((cell) => cell.ariaLabel!.includes(": x")));
  expect(clues.map((clue, cell) => (clue === "." ? clue : minesAround(mines, cell)))).toEqual(
    clues,
  );
  await audit(page, "puzzles");

  await page.getByLabel("Export as").selectOption("JSON");
  const model = await download(page, "Download");
  expect(JSON.parse(model.toString())).toMatchObject({ needs: { clue: "cells" } });
  await button(page, "Share").click();
  const examples = await download(page, "Download my work");

  const other = await site.open("?view=data");
  await choose(other, "rules.json", model);
  await other.getByText("The model has none of its own").waitFor();
  expect(await sentences(other)).toEqual(rules);
  await audit(other, "a model with no board");
  await choose(other, "work.json", examples);
  await button(other, "Learn").click();
  await other.getByText("the example shown").waitFor();
  expect(await sentences(other)).toEqual(rules);
});
