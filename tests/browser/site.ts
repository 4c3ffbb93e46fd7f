// The built demo in real Chromium. Every test fails on a script error or an outside request.
import { readFileSync } from "node:fs";
import type { BrowserContext, BrowserContextOptions, Locator, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import type { Work } from "ruleseer/element";
import { launchChromium, serve } from "../support/browser.js";

export const fixturePath = (name: string) => `tests/browser/fixtures/${name}`;
export const fixture = (name: string) => readFileSync(fixturePath(name), "utf8").trim();
export const frozenWork = JSON.parse(fixture("work-v1.json")) as object;

/** Work of version 1 with this many labelled grids, all blank. */
export const blankWork = (puzzle: unknown, cells: number, count: number) => ({
  ...frozenWork,
  puzzle,
  examples: Array<object>(count).fill({ values: Array(cells).fill(null), valid: true }),
});

export interface Site {
  /** The address of the demo. It is not the root of its server, as the demo works under any path. */
  url: string;
  /** Serves a page with this body from a second origin, and gives its address. */
  host(body: string, headers?: Record<string, string>): Promise<string>;
  /** The same for several pages, by path. Those that are set later are served too. */
  hostPages(
    bodies: Record<string, string>,
  ): Promise<{ url: string; set(path: string, body: string): void }>;
  /** A browser profile of its own, with empty storage. */
  visitor(options?: BrowserContextOptions): Promise<BrowserContext>;
  open(address?: string, visitor?: BrowserContext): Promise<Page>;
}

const hostPage = (body: string) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title>${body}`;

export const elementScript = '<script type="module" src="element.js"></script>';

/** The options of a visitor whose `localStorage` for this address holds these items. */
export function withStorage(address: string, items: Record<string, string>): BrowserContextOptions {
  const localStorage = Object.entries(items).map(([name, value]) => ({ name, value }));
  return {
    storageState: { cookies: [], origins: [{ origin: new URL(address).origin, localStorage }] },
  };
}

export function useSite(): Site {
  let browser: Awaited<ReturnType<typeof launchChromium>>;
  const servers: Awaited<ReturnType<typeof serve>>[] = [];
  const faults: string[] = [];
  const isOurs = (url: string) =>
    !url.startsWith("http") || servers.some((server) => url.startsWith(`${server.url}/`));

  const site: Site = {
    url: "",
    async host(body, headers) {
      const server = await serve("dist", { headers, pages: { "/index.html": hostPage(body) } });
      servers.push(server);
      return `${server.url}/`;
    },
    async hostPages(bodies) {
      const pages: Record<string, string> = {};
      const set = (path: string, body: string) => void (pages[path] = hostPage(body));
      for (const [path, body] of Object.entries(bodies)) set(path, body);
      const server = await serve("dist", { pages });
      servers.push(server);
      return { url: server.url, set };
    },
    async visitor(options) {
      const context = await browser.newContext({
        locale: "en-GB",
        reducedMotion: "reduce",
        ...options,
      });
      context.setDefaultTimeout(60_000);
      context.on("weberror", (error) => faults.push(error.error().message));
      context.on("request", (request) => isOurs(request.url()) || faults.push(request.url()));
      return context;
    },
    async open(address = "", visitor) {
      const page = await (visitor ?? (await site.visitor())).newPage();
      await page.goto(new URL(address, site.url).href);
      return page;
    },
  };

  beforeAll(async () => {
    browser = await launchChromium();
    const server = await serve("web-demo");
    servers.push(server);
    site.url = `${server.url}/dist/`;
  });
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await browser.close();
    for (const server of servers) server.close();
  });
  return site;
}

type Scope = Pick<Page, "locator" | "getByRole">;

export const button = (scope: Scope, name: string): Locator =>
  scope.getByRole("button", { name, exact: true });

/** Waits until the board has a grid or a question to judge. */
export const ready = (scope: Scope) => scope.locator(".question:not(.waiting)").waitFor();

export const sentences = (scope: Scope) => scope.locator(".rule .sentence").allTextContents();

/** The grid to judge, with "" for a blank cell. */
export async function shownGrid(scope: Scope): Promise<string[]> {
  await ready(scope);
  return (await scope.locator(".question [role=gridcell]").allTextContents()).map((text) =>
    text.trim(),
  );
}

export async function workOf(board: Page | Locator): Promise<Work | undefined> {
  const element = "goto" in board ? board.locator("ruleseer-board") : board;
  return element.evaluate((board: HTMLElementTagNameMap["ruleseer-board"]) => board.getWork());
}

export const exampleCount = async (board: Page | Locator) => (await workOf(board))?.examples.length;

export async function press(scope: Scope, name: string): Promise<void> {
  await ready(scope);
  await button(scope, name).click();
}

/** Presses a button that asks first, and agrees. */
export async function pressAndAgree(scope: Scope, name: string, agreement = name): Promise<void> {
  await button(scope, name).click();
  await button(scope.locator("#confirm"), agreement).click();
}

export const fileOf = (name: string, content: string | Buffer) => ({
  name,
  mimeType: "",
  buffer: Buffer.from(content),
});

export const choose = (
  page: Page,
  name: string,
  content: string | Buffer,
  label = "Choose a file",
) => page.getByLabel(label, { exact: true }).setInputFiles(fileOf(name, content));

/** Presses a button, and gives the file that it saves. */
export async function download(page: Page, name: string): Promise<Buffer> {
  const [saved] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await saved.path());
}

export const answersOf = async (page: Page) =>
  (await workOf(page))?.interview?.answers.map(({ answer }) => answer);

export const puzzleTitles = (scope: Scope) => scope.locator(".picker option").allTextContents();

/** What the open Share dialog offers to paste. */
export async function snippetOf(
  page: Page,
  form: "A custom element" | "An iframe",
): Promise<string> {
  await page.getByLabel("Kind of snippet").selectOption(form);
  const field = page.getByRole("textbox", { name: "HTML to paste" });
  await expect
    .poll(() => field.inputValue())
    .toMatch(form === "An iframe" ? /^<iframe/ : /^<script/);
  return field.inputValue();
}

export async function labelTenMore(page: Page): Promise<void> {
  const before = (await exampleCount(page)) ?? 0;
  await press(page, "Label ten more");
  await expect.poll(() => exampleCount(page)).toBe(before + 10);
  await ready(page);
}

export async function typeGrid(page: Page, letters: string): Promise<void> {
  await press(page, "Type a grid");
  await page.locator(".palette").waitFor();
  await page.keyboard.type(letters);
}

/** A judge of 4×4 Sudoku that shares nothing with the product. Blank cells break no rule. */
export function obeysSudoku(grid: readonly string[]): boolean {
  const groups = (cell: number) => [cell >> 2, cell & 3, (cell >> 3) * 2 + ((cell & 3) >> 1)];
  const linked = (a: number, b: number) =>
    groups(a).some((group, kind) => group === groups(b)[kind]);
  return grid.every(
    (value, a) => !value || grid.every((other, b) => b <= a || other !== value || !linked(a, b)),
  );
}

export const sudokuSentences = [/each row/, /each column/, /each 2.2 (block|box)/].map(
  (pattern) => expect.stringMatching(pattern) as unknown,
);
