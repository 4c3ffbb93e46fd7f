// Each embedded board finds its own work.
import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import {
  blankWork,
  button,
  elementScript,
  exampleCount,
  fixture,
  fixturePath,
  frozenWork,
  press,
  ready,
  snippetOf,
  useSite,
  withStorage,
  workOf,
} from "./site.js";

const site = useSite();
const element = (page: Page, index: number) => page.locator("ruleseer-board").nth(index);
const framed = (page: Page, index: number) =>
  page.locator("iframe").nth(index).contentFrame().locator("ruleseer-board");
const labelled = (...work: Parameters<typeof blankWork>) => JSON.stringify(blankWork(...work));

async function snippet(form: Parameters<typeof snippetOf>[1]): Promise<string> {
  const page = await site.open();
  await button(page, "Share").click();
  return snippetOf(page, form);
}

async function counts(...boards: Locator[]) {
  for (const board of boards) await ready(board);
  return Promise.all(boards.map(exampleCount));
}

test("copies of an iframe snippet keep their work apart, on one page and on two", async () => {
  const frame = await snippet("An iframe");
  const host = await site.hostPages({ "/a.html": frame + frame, "/b.html": frame });
  const a = await site.open(`${host.url}/a.html`);
  await press(framed(a, 0), "Valid");
  await press(framed(a, 1), "Label ten more");
  await expect.poll(() => counts(framed(a, 0), framed(a, 1))).toEqual([1, 10]);
  const b = await site.open(`${host.url}/b.html`, a.context());
  await expect.poll(() => counts(framed(b, 0))).toEqual([0]);
  await press(framed(b, 0), "Label ten more");
  await expect.poll(() => counts(framed(b, 0))).toEqual([10]);

  // The page loses resize.js, and gains another board above.
  host.set(
    "/a.html",
    ((await snippet("An iframe")) + frame + frame).replace(/<script.*?<\/script>/g, ""),
  );
  await a.reload();
  expect(await counts(framed(a, 0), framed(a, 1), framed(a, 2))).toEqual([0, 1, 10]);
});

test("an element keeps its work when boards are added above it", async () => {
  const plain = '<ruleseer-board preset="latin"></ruleseer-board>';
  const pasted = await snippet("A custom element");
  const host = await site.hostPages({ "/index.html": pasted + plain });
  const page = await site.open(host.url);
  await press(element(page, 0), "Valid");
  await press(element(page, 1), "Label ten more");
  await expect.poll(() => exampleCount(element(page, 1))).toBe(10);
  host.set("/index.html", (await snippet("A custom element")) + pasted + plain);
  await page.reload();
  expect(await counts(...[0, 1, 2].map((index) => element(page, index)))).toEqual([0, 1, 10]);
});

test("two elements with one storage name follow each other", async () => {
  const board = '<ruleseer-board storage="class"></ruleseer-board>';
  const page = await site.open(await site.host(elementScript + board + board));
  await press(element(page, 0), "Label ten more");
  await element(page, 1).locator(".count").getByText("10").waitFor();
});

test.each(["", '<ruleseer-board preset="queens"></ruleseer-board>'])(
  "work of version 1 is found by elements that stand after '%s'",
  async (above) => {
    const boards = ["", "", 'id="last" preset="latin"'].map(
      (attributes) => `<ruleseer-board ${attributes}></ruleseer-board>`,
    );
    const url = await site.host(elementScript + above + boards.join(""));
    const visitor = await site.visitor(
      withStorage(url, {
        "ruleseer:%2F%230%2Fsudoku-4:work:sudoku-4": labelled("sudoku-4", 16, 1),
        "ruleseer:%2F%231%2Fsudoku-4:work:sudoku-4": labelled("sudoku-4", 16, 2),
        "ruleseer:%2F%23last%2Flatin:work:latin": labelled("latin", 25, 3),
      }),
    );
    const page = await site.open(url, visitor);
    expect(
      await counts(...[0, 1, 2].map((index) => element(page, index + (above ? 1 : 0)))),
    ).toEqual([1, 2, 3]);
  },
);

test("work of version 1 is found by an iframe, with what was loaded into it", async () => {
  const query = "?preset=latin&hide=puzzles";
  const url = await site.host(`<iframe src="${site.url}embed.html${query}" height="800"></iframe>`);
  const start = `ruleseer:${encodeURIComponent(`embed:${new URL(url).host}:${query}/latin`)}:work:`;
  const items = {
    [`${start}latin`]: labelled("latin", 25, 2),
    [`${start}1x2y3z`]: fixture("work-v1.json"),
  };
  const board = framed(await site.open(url, await site.visitor(withStorage(site.url, items))), 0);
  expect(await counts(board)).toEqual([2]);
  await board.getByLabel("Puzzle").selectOption("Lunch rota");
  await expect.poll(() => workOf(board)).toEqual(frozenWork);
});

test("work loaded into an embedded board is there after a reload, beside the page's own", async () => {
  const page = await site.open(await site.host(await snippet("A custom element")));
  await press(page, "Valid");
  expect(await page.getByLabel("Puzzle").count()).toBe(0);
  await button(page, "Share").click();
  await page.getByLabel("Load work").setInputFiles(fixturePath("work-v1.json"));
  await expect.poll(() => workOf(page)).toEqual(frozenWork);
  await page.reload();
  await ready(page);
  expect(await workOf(page)).toEqual(frozenWork);
  await page.getByLabel("Puzzle").selectOption("Sudoku 4×4");
  await expect.poll(() => exampleCount(page)).toBe(1);
});
