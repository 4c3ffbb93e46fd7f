import type { FrameLocator, Page } from "playwright-core";
import { expect, test } from "vitest";
import { audit } from "./audit.js";
import { button, choose, download, pressAndAgree, sentences, snippetOf, useSite } from "./site.js";

const site = useSite();

type Scope = Page | FrameLocator;

const cells = (scope: Scope) => scope.locator("#game-grid [role=gridcell]");
const labels = (scope: Scope) =>
  cells(scope).evaluateAll((all: Element[]) => all.map((cell) => cell.getAttribute("aria-label")!));
const values = async (scope: Scope) =>
  (await labels(scope)).map((label) => /: ([^,]*)/.exec(label)![1]!);

async function learnedFrom(page: Page, count: number): Promise<void> {
  await page
    .locator(".found[aria-busy=false]")
    .getByText(new RegExp(`^${count} ex[ae]mple`))
    .waitFor();
}

async function taught(genre: string, page?: Page): Promise<Page> {
  page ??= await site.open("?view=genres");
  await page.locator(".picker select").selectOption(genre);
  await learnedFrom(page, 1);
  for (let count = 6; !(await page.locator(".found .notice.good").isVisible()); count += 5) {
    expect(count, genre).toBeLessThan(20);
    await button(page, "Add five").click();
    await learnedFrom(page, count);
  }
  return page;
}

test("every genre is learned, and its larger puzzle solved, on a phone", async () => {
  const page = await site.open(
    "?view=genres",
    await site.visitor({ viewport: { width: 320, height: 640 } }),
  );
  const genres = (await page.locator(".picker option").allTextContents()).slice(0, -1);
  expect(genres.length).toBeGreaterThanOrEqual(8);
  for (const genre of genres) {
    await taught(genre, page);
    expect(await cells(page).count(), genre).toBeGreaterThan(
      await page.locator("#genre-grid [role=gridcell]").count(),
    );
    const { width, x } = (await cells(page).last().boundingBox())!;
    expect([width >= 24, x + width < 300], genre).toEqual([true, true]);
    await button(page, "Solve").click();
    await page.getByText("Solved: no rule is broken.").waitFor();
  }
}, 400_000);

test("Skyscrapers: the rules light up, and Solve agrees with the clues as they are drawn", async () => {
  const page = await taught("Skyscrapers");
  expect(await sentences(page)).toContainEqual(expect.stringContaining("higher than all before"));
  await page.locator(".rule", { hasText: "differ" }).first().focus();
  await page.locator("#genre-grid .lit").first().waitFor();

  await cells(page).first().click();
  await page.keyboard.press("3");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("3");
  await page.locator(".fault", { hasText: "all cells differ" }).waitFor();
  await button(page, "Solve").click();
  await page.getByText("No valid grid has all the marked cells.").waitFor();
  await button(page, "Clear").click();
  await button(page, "Solve").click();
  await page.getByText("Solved").first().waitFor();
  await expect.poll(() => values(page)).not.toContain("blank");
  const heights = (await values(page)).map(Number);
  const seen = (line: number[]) =>
    line.filter((height, at) => height === Math.max(...line.slice(0, at + 1))).length;
  const said = await labels(page);
  for (let start = 0; start < 36; start += 6) {
    const row = heights.slice(start, start + 6);
    expect(new Set(row).size).toBe(6);
    expect(said[start]).toContain(`left ${seen(row)}`);
    expect(said[start + 5]).toContain(`right ${seen(row.toReversed())}`);
  }
  await audit(page, "genres");
});

test("Star Battle: a broken rule shows at once, hints solve it, and nothing is lost", async () => {
  const page = await taught("Star Battle");
  await cells(page).nth(0).click();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Space");
  await page.locator(".fault", { hasText: /touch|around/ }).waitFor();
  expect(await page.locator("#game-grid .broken").count()).toBe(2);
  const begun = await values(page);

  await button(page, "Clear").click();
  await button(page, "Next puzzle").click();
  await page.getByRole("heading", { name: "Play puzzle 2" }).waitFor();
  await pressAndAgree(page, "Start over");
  await page.reload();
  await page.getByText("No puzzle yet").waitFor();
  await button(page, "Undo").click();
  await button(page, "Previous puzzle").click();
  await page.locator(".found[aria-busy=false]").waitFor();
  await button(page.locator("[part~=game]"), "Undo").click();
  await expect.poll(() => values(page)).toEqual(begun);

  await button(page, "Clear").click();
  const solved = page.getByText("Solved: no rule is broken.");
  for (let filled = 1; !(await solved.isVisible()) && filled <= 49; filled++) {
    await button(page, "Hint").click({ force: true });
    await expect
      .poll(
        async () =>
          (await solved.isVisible()) ||
          (await values(page)).filter((value) => value !== "blank").length >= filled,
      )
      .toBe(true);
    if (filled === 1)
      expect(await page.locator("[part~=game] .notice").innerText()).toMatch(/must be[^]*star/);
  }
  await solved.waitFor();
  expect((await values(page)).filter((value) => value === "star")).toHaveLength(7);
});

test("two tabs keep each other's puzzles", async () => {
  const visitor = await site.visitor();
  const first = await site.open("?view=genres", visitor);
  await learnedFrom(first, 1);
  const second = await site.open("?view=genres", visitor);
  await button(second, "Add a solved puzzle").click();
  await learnedFrom(second, 2);
  await button(first, "Add a solved puzzle").click();
  await learnedFrom(first, 3);
});

test("a page that hides other views gets Genres only by asking for it", async () => {
  const tabs = async (query: string) => {
    const page = await site.open(`embed.html?hide=compare+data&${query}`);
    await page.getByRole("tab").first().waitFor();
    return page.getByRole("tab").allInnerTexts();
  };
  expect(await tabs("view=ask")).toEqual(["Teach", "Ask me"]);
  expect(await tabs("view=genres")).toEqual(["Teach", "Ask me", "Genres"]);
});

test("one snippet embeds the puzzle with its rules, and its moves are kept", async () => {
  const page = await taught("Akari");
  await button(page, "Embed it").click();
  const snippets = [await snippetOf(page, "A custom element"), await snippetOf(page, "An iframe")];
  const [rules, clues] = [await sentences(page), await labels(page)];
  for (const snippet of snippets) {
    const host = await site.open(await site.host(`<main><h1>Homework</h1>${snippet}</main>`));
    const scope = snippet.startsWith("<iframe") ? host.frameLocator("iframe") : host;
    await expect.poll(() => labels(scope)).toEqual(clues);
    expect(await sentences(scope)).toEqual(rules);
    expect(await scope.getByRole("tab").count()).toBe(0);
    await button(scope, "Hint").click();
    await scope.getByText("must be").waitFor();
    const hinted = await values(scope);
    if (scope === host) await audit(host, "embedded puzzle");
    await host.reload();
    await expect.poll(() => values(scope)).toEqual(hinted);
  }
});

test.each([
  ["{", "play"],
  [
    '{"model":{"format":"ruleseer-model","version":2,"shape":[2],"domain":[0,1],"rules":[]},"start":[7,0]}',
    "play.start",
  ],
])("the puzzle %s is refused by name", async (play, place) => {
  const page = await site.open(`embed.html?${new URLSearchParams({ play })}`);
  await page.getByRole("alert").getByText(`“${place}”`).waitFor();
});

/** Each row's clue is its number of shaded cells, and so is each column's. */
const shadings = [
  "1110100000010110",
  "0111001110010000",
  "1000110011100101",
  "0010111110100001",
  "1101000101111000",
];

test("a genre of one's own is drawn, learned, and played on a larger board", async () => {
  const page = await site.open("?view=genres");
  await page.locator(".picker select").selectOption("Your own genre");
  const cell = (index: number) => page.locator("#draft-grid [role=gridcell]").nth(index);
  for (const [number, shading] of shadings.entries()) {
    const bits = [...shading].map(Number);
    await button(page, "Draw a solved puzzle").click();
    for (const [index, bit] of bits.entries()) if (bit) await cell(index).click();
    if (number === 0) {
      await page.reload();
      await button(page, "Draw a solved puzzle").click();
    }
    await button(page, "Clues").click();
    for (const line of [0, 1, 2, 3]) {
      const sum = (inLine: (index: number) => boolean) =>
        bits.filter((bit, index) => bit && inLine(index)).length;
      for (const [index, clue] of [
        [1 + line, sum((at) => at % 4 === line)],
        [6 + 6 * line, sum((at) => at >> 2 === line)],
      ]) {
        await cell(index!).click();
        await page.keyboard.type(`${clue} `);
        if (await page.locator("#draft .palette").isVisible()) await page.keyboard.press("Escape");
      }
    }
    if (number === 0) await audit(page, "drawing");
    await button(page, "Add this puzzle").click();
    await learnedFrom(page, number + 1);
  }
  expect(await sentences(page)).toContainEqual(
    expect.stringMatching(/row.*number of shaded cells/),
  );
  expect(await cells(page).count()).toBe(25);
  await button(page, "Solve").click();
  await page.getByText("Solved: no rule is broken.").waitFor();
});

test("a genre's puzzles are downloaded, and loaded as one's own, in French and in the dark", async () => {
  const page = await taught("Sum cages");
  await button(page, "Share").click();
  const buffer = await download(page, "Download my work");
  const { length } = (JSON.parse(buffer.toString()) as { examples: unknown[] }).examples;

  const visitor = await site.visitor({
    colorScheme: "dark",
    viewport: { width: 320, height: 640 },
  });
  const other = await site.open("?view=genres&lang=fr", visitor);
  await other.locator(".picker select").selectOption("Votre propre genre");
  await choose(other, "cages.json", buffer, "Charger un fichier");
  await learnedFrom(other, length);
  expect(await sentences(other)).toContainEqual(expect.stringContaining("somme"));
  await button(other, "Coup de pouce").click();
  await other.getByText("forcément").waitFor();
  await audit(other, "own genre");
});
