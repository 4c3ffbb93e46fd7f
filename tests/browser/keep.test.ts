import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import type { Page } from "playwright-core";
import type { RuleseerBoard } from "ruleseer/element";
import { expect, test } from "vitest";
import {
  blankWork,
  button,
  exampleCount,
  fixture,
  fixturePath,
  frozenWork,
  labelTenMore,
  press,
  pressAndAgree,
  ready,
  useSite,
  withStorage,
  workOf,
} from "./site.js";

const site = useSite();
const stored = (page: Page) => page.evaluate(() => ({ ...localStorage }));
const token = (json: string) => `v1.${deflateSync(json).toString("base64url")}`;

async function openWithStorage(items: Record<string, string>): Promise<Page> {
  return site.open("", await site.visitor(withStorage(site.url, items)));
}

test("work survives a reload, on each board, without cookies", async () => {
  const page = await site.open();
  await labelTenMore(page);
  const sudoku = await workOf(page);
  await page.getByLabel("Puzzle").selectOption("Takuzu");
  await press(page, "Valid");
  await page.reload();
  await ready(page);
  expect(await workOf(page)).toMatchObject({ puzzle: "takuzu", examples: [{ valid: true }] });
  await page.getByLabel("Puzzle").selectOption("Sudoku 4×4");
  await expect.poll(() => workOf(page)).toEqual(sudoku);
  expect(await page.context().cookies()).toEqual([]);
});

test("two tabs keep each other's labels", async () => {
  const first = await site.open();
  const second = await site.open("", first.context());
  await ready(second);
  await labelTenMore(first);
  await expect.poll(() => exampleCount(second)).toBe(10);
  await press(second, "Valid");
  await expect.poll(() => exampleCount(first)).toBe(11);
});

test("the page works when storage is blocked, and says that it is not saving", async () => {
  const visitor = await site.visitor();
  await visitor.addInitScript(`Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Blocked", "SecurityError"); } })`);
  const page = await site.open("", visitor);
  await labelTenMore(page);
  await page.locator(".rule").first().waitFor();
  await page.getByText("This browser is not saving your work").waitFor();
});

test("storage of version 1 still opens", async () => {
  const page = await openWithStorage(
    JSON.parse(fixture("storage-v1.json")) as Record<string, string>,
  );
  await ready(page);
  expect((await workOf(page))?.examples.map(({ valid, sure }) => [valid, sure])).toEqual([
    [true, undefined],
    [false, true],
    [true, undefined],
  ]);
  expect(await page.locator("ruleseer-board").getAttribute("theme")).toBe("dark");
  await page.getByLabel("Puzzle").selectOption("Lunch rota");
  await expect.poll(() => workOf(page)).toEqual(frozenWork);
});

test("stored work that cannot be read is set aside, not overwritten", async () => {
  const newer = JSON.stringify({ ...frozenWork, version: 2 });
  const page = await openWithStorage({ "ruleseer:demo%2Fsudoku-4:work:sudoku-4": newer });
  await page.getByText("could not be read").waitFor();
  await labelTenMore(page);
  expect(Object.values(await stored(page))).toContain(newer);
});

test("a link of version 1 still opens, beside the visitor's own work", async () => {
  const page = await site.open();
  await labelTenMore(page);
  await page.goto(`${site.url}#${fixture("link-v1.txt")}`);
  await expect.poll(() => workOf(page)).toEqual(frozenWork);
  await page.getByRole("gridcell", { name: /^Sun, Dinner/ }).waitFor();
  await page.getByLabel("Puzzle").selectOption("Sudoku 4×4");
  await expect.poll(() => exampleCount(page)).toBe(10);
});

test("a link carries the examples to another browser", async () => {
  const page = await site.open();
  await labelTenMore(page);
  await button(page, "Share").click();
  const field = page.getByRole("textbox", { name: "Link" });
  await expect.poll(() => field.inputValue()).toContain("#v1.");
  const other = await site.open(await field.inputValue());
  await expect.poll(() => workOf(other)).toEqual(await workOf(page));
});

test("a damaged link gets a message, and saved work stays as it was", async () => {
  const page = await site.open();
  await labelTenMore(page);
  const before = await stored(page);
  const link = fixture("link-v1.txt");
  const cases: [string, RegExp][] = [
    [link.slice(0, -3), /damaged/],
    [link.slice(0, 90) + (link[90] === "A" ? "B" : "A") + link.slice(91), /damaged/],
    ["v1.%%%", /damaged/],
    [link.replace("v1", "v2"), /newer Ruleseer/],
    [token(" ".repeat(40 << 20)), /damaged/],
    [
      token(JSON.stringify({ ...frozenWork, examples: [{ values: [1], valid: true }] })),
      /examples\[0\]/,
    ],
    [
      token(JSON.stringify({ ...frozenWork, puzzle: { shape: [1e5, 1e5], domain: [1] } })),
      /too large/,
    ],
  ];
  for (const [damaged, message] of cases) {
    await page.goto(`${site.url}#${damaged}`);
    await page.getByRole("alert").getByText(message).waitFor();
    await button(page, "Close").click();
  }
  expect(await exampleCount(page)).toBe(10);
  expect(await stored(page)).toEqual(before);
});

test("work is downloaded and loaded again", async () => {
  const page = await site.open();
  await labelTenMore(page);
  await button(page, "Share").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download my work").click(),
  ]);
  expect(JSON.parse(readFileSync(await download.path(), "utf8"))).toEqual(await workOf(page));

  await page.getByLabel("Load work").setInputFiles(fixturePath("work-v1.json"));
  await expect.poll(() => workOf(page)).toEqual(frozenWork);
});

test("the demo has the same boards at every address, and their numbers stay", async () => {
  const page = await site.open("?preset=roster");
  await labelTenMore(page);
  const rota = { title: "Lunch rota", shape: [4], domain: [1, 2] };
  const works = [0, 1, 2, 3, 4].map((count) => blankWork(rota, 4, count));
  await page.goto(site.url);
  for (const work of works)
    await page
      .locator("ruleseer-board")
      .evaluate((board: RuleseerBoard, work) => board.openWork(work), work);
  await page.getByLabel("Puzzle").selectOption("Nurse roster");
  await expect.poll(() => exampleCount(page)).toBe(10);

  await page.goto(`${site.url}?preset=queens`);
  await ready(page);
  expect((await workOf(page))?.puzzle).toBe("queens");
  for (const [index, work] of works.entries()) {
    await page
      .getByLabel("Puzzle")
      .selectOption(index ? `Lunch rota (${index + 1})` : "Lunch rota");
    await expect.poll(() => workOf(page)).toEqual(work);
  }
});

test("work of version 1 from every address is found, even on one puzzle twice", async () => {
  const work = (...given: Parameters<typeof blankWork>) => JSON.stringify(blankWork(...given));
  const page = await openWithStorage({
    "ruleseer:demo%2Fsudoku-4:work:roster": work("roster", 15, 1),
    "ruleseer:demo%2Fsudoku-4:current": "roster",
    "ruleseer:demo%2Froster:work:roster": work("roster", 15, 2),
    "ruleseer:demo%2Fq1w2e3:work:given": work({ title: "Given", shape: [2], domain: [1, 2] }, 2, 3),
    "ruleseer:other%2Fsudoku-4:work:latin": work("latin", 25, 4),
  });
  await press(page, "Label ten more");
  await expect.poll(() => exampleCount(page)).toBe(11);
  await page.reload();
  const counts = { "Nurse roster (2)": 11, "Nurse roster": 2, "Latin square": 0, Given: 3 };
  for (const [title, count] of Object.entries(counts)) {
    await page.getByLabel("Puzzle").selectOption(title);
    await expect.poll(() => exampleCount(page), { message: title }).toBe(count);
  }

  await pressAndAgree(page, "Remove this board", "Remove");
  await button(page, "Removed boards (1)").click();
  await pressAndAgree(page, "Delete for good");
  expect(JSON.stringify(await stored(page))).not.toContain("Given");
});

test("a fragment that is no link is left alone", async () => {
  const page = await site.open("#top");
  await labelTenMore(page);
  expect(await page.getByRole("alert").innerText()).toBe("");
  expect(page.url()).toMatch(/#top$/);
});

test("a reload keeps the view, in a frame too, and a new visit opens the one asked for", async () => {
  const selected = { selected: true };
  const page = await site.open("?view=ask");
  await page.getByRole("tab", { name: "Your data" }).click();
  await page.reload();
  expect(await page.getByRole("tab", selected).innerText()).toBe("Your data");
  await page.goto(`${site.url}?view=ask&lang=en`);
  expect(await page.getByRole("tab", selected).innerText()).toBe("Ask me");

  const host = await site.open(await site.host(`<iframe src="${site.url}embed.html"></iframe>`));
  await host.frameLocator("iframe").getByRole("tab", { name: "Ask me" }).click();
  await host.reload();
  expect(await host.frameLocator("iframe").getByRole("tab", selected).innerText()).toBe("Ask me");
});
