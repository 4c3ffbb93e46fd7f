import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import {
  button,
  elementScript,
  exampleCount,
  labelTenMore,
  press,
  ready,
  sentences,
  snippetOf,
  useSite,
  workOf,
} from "./site.js";

const site = useSite();

test("several boards on a page keep their own puzzle, language, panels, style and work", async () => {
  const page = await site.open(
    await site.host(`${elementScript}
      <ruleseer-board hide="ask compare data history share" style="--ruleseer-valid: rgb(0, 0, 128)"></ruleseer-board>
      <ruleseer-board></ruleseer-board>
      <div lang="fr-CA"><ruleseer-board preset="queens"></ruleseer-board></div>`),
  );
  const board = (index: number) => page.locator("ruleseer-board").nth(index);
  const counts = () => Promise.all([0, 1, 2].map((index) => exampleCount(board(index))));
  await press(board(0), "Valid");
  await press(board(2), "En juger dix de plus");
  await expect.poll(counts).toEqual([1, 0, 10]);
  await page.reload();
  await ready(board(2));
  expect(await counts()).toEqual([1, 0, 10]);
  expect(await board(0).getByRole("tab").count()).toBe(0);
  expect(await board(0).getByText("Labelled grids").count()).toBe(0);
  expect(await board(1).getByRole("tab").count()).toBe(5);
  const colour = await button(board(0), "Valid").evaluate(
    (valid) => getComputedStyle(valid).backgroundColor,
  );
  expect(colour).toBe("rgb(0, 0, 128)");
});

test("a teacher's puzzle labels by its hidden model, and reports by events", async () => {
  const page = await site.open(await site.host(elementScript));
  await page.evaluate(() => {
    const board = document.createElement("ruleseer-board");
    board.puzzle = {
      shape: [5],
      domain: [1, 2, 3, 4, 5, 6, 7, 8, 9],
      examples: [{ values: [1, 2, 4, 7, 9], valid: true }],
      model: { rules: [{ relation: { type: "compare", op: "<" }, scopes: { type: "all" } }] },
    };
    for (const type of ["ready", "label", "change", "learn"]) {
      document.addEventListener(`ruleseer-${type}`, (event) => {
        document.body.dataset[type] = JSON.stringify((event as CustomEvent).detail);
      });
    }
    document.body.append(board);
  });
  await labelTenMore(page);
  for (const { values, valid } of (await workOf(page))?.examples ?? []) {
    expect(valid).toBe(values.every((value, cell) => cell === 0 || values[cell - 1]! < value!));
  }
  await press(page, "Invalid");
  await ready(page);
  const detail = async (type: string) =>
    JSON.parse((await page.locator("body").getAttribute(`data-${type}`))!) as unknown;
  expect(await detail("ready")).toBeNull();
  expect(await detail("label")).toMatchObject({ example: { valid: false } });
  expect(await detail("change")).toEqual({ examples: (await workOf(page))?.examples });
  expect(await detail("learn")).toMatchObject({
    rules: (await sentences(page)).map((text) => ({ text })),
  });
});

test("bad settings are named", async () => {
  const page = await site.open(
    await site.host(`${elementScript}
      <ruleseer-board preset="chess"></ruleseer-board>
      <ruleseer-board puzzle='{"shape": [2, 2]}'></ruleseer-board>
      <ruleseer-board puzzle='{"shape": [2], "domain": [1], "model": {"rules": [{}]}}'></ruleseer-board>
      <ruleseer-board hide="histroy"></ruleseer-board>`),
  );
  for (const [index, place] of ["preset", "domain", "rules[0]", "histroy"].entries()) {
    await page.locator("ruleseer-board").nth(index).getByRole("alert").getByText(place).waitFor();
  }
});

test("a board is safe to mount and unmount while it loads and while it learns", async () => {
  const page = await site.open(await site.host(elementScript));
  await page.evaluate(async () => {
    const board = document.createElement("ruleseer-board");
    board.addEventListener("ruleseer-error", ({ detail }) =>
      reportError(new Error(detail.message)),
    );
    for (let round = 0; round < 10; round++) {
      document.body.append(board);
      if (round % 2) await new Promise(requestAnimationFrame);
      board.remove();
    }
    board.addEventListener("ruleseer-change", () => document.body.prepend(board));
    document.body.append(board);
  });
  await labelTenMore(page);
  await page.locator(".rule").first().waitFor();
});

test("it works under a strict content security policy", async () => {
  const policy =
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'; worker-src 'self'";
  const visitor = await site.visitor();
  await visitor.addInitScript(
    `addEventListener("securitypolicyviolation", (event) => reportError(new Error(event.violatedDirective)))`,
  );
  const body =
    '<script type="module" src="separate/element.js"></script><ruleseer-board></ruleseer-board>';
  const page = await site.open(
    await site.host(body, { "Content-Security-Policy": policy }),
    visitor,
  );
  await labelTenMore(page);
  const [first, fifth] = await Promise.all(
    [0, 4].map((cell) => page.getByRole("gridcell").nth(cell).boundingBox()),
  );
  expect(fifth?.x).toBe(first?.x);
  await page.getByLabel("Learner").selectOption("TAcq");
  await page.locator(".network").waitFor();
});

test("hostile names stay text, on the board and through both snippets", async () => {
  const hostile = `'"></ruleseer-board></iframe><img src=x onerror="throw 1">&amp;`;
  const names = [hostile, "</script>", "__proto__"];
  const puzzle = {
    title: hostile,
    description: hostile,
    shape: [2, 3],
    domain: names,
    axes: [hostile, "<b>"],
    rowLabels: [hostile, "<i>"],
    examples: [{ values: [...names, ...names], valid: true }],
  };
  const page = await site.open(
    `?${new URLSearchParams({ puzzle: JSON.stringify(puzzle) }).toString()}`,
  );
  await ready(page);
  expect(await page.locator(".brief").textContent()).toBe(hostile);
  expect(await page.locator("main").locator("img, script, iframe").count()).toBe(0);

  await button(page, "Share").click();
  const element = await site.open(await site.host(await snippetOf(page, "A custom element")));
  await ready(element);
  expect((await workOf(element))?.puzzle).toEqual(puzzle);
  const framed = await site.open(await site.host(await snippetOf(page, "An iframe")));
  await framed.frameLocator("iframe").getByRole("heading", { name: hostile }).waitFor();
  expect(await framed.locator("iframe").getAttribute("title")).toBe(hostile);
  for (const host of [element, framed]) expect(await host.locator("img").count()).toBe(0);
});

test("a sandboxed iframe takes its settings, and stays as tall as its board", async () => {
  const page = await site.open();
  await page.getByLabel("Puzzle").selectOption("Latin square");
  await button(page, "Share").click();
  const snippet = await snippetOf(page, "An iframe");
  const host = await site.open(
    await site.host(snippet.replace("<iframe", '<iframe sandbox="allow-scripts"')),
  );
  const frame = host.frameLocator("iframe");
  const height = async () => (await host.locator("iframe").boundingBox())?.height ?? 0;
  const spare = async () =>
    (await height()) -
    (await frame.locator("html").evaluate((html: HTMLElement) => html.offsetHeight));
  await ready(frame);
  expect(await frame.getByRole("gridcell").count()).toBe(25);
  expect(await frame.getByRole("tab").allInnerTexts()).toEqual(["Teach", "Ask me"]);
  await expect.poll(async () => Math.abs(await spare())).toBeLessThanOrEqual(1);

  const before = await height();
  await press(frame, "Label ten more");
  await expect.poll(height).toBeGreaterThan(before);
  await expect.poll(async () => Math.abs(await spare())).toBeLessThanOrEqual(1);
});

test("the offline file works from disk, with no other file", async () => {
  const address = pathToFileURL("web-demo/dist/ruleseer-offline.html").href;
  const visitor = await site.visitor({ offline: true });
  const requests: string[] = [];
  visitor.on("request", (request) => requests.push(request.url()));
  const page = await site.open(address, visitor);
  await labelTenMore(page);
  await page.locator(".rule").first().waitFor();
  await page.getByRole("tab", { name: "Your data" }).click();
  await button(page, "Try a table").click();
  await page.getByText("30 valid, 30 invalid").waitFor();
  expect(requests.filter((url) => !/^(blob|data):/.test(url))).toEqual([address]);
});

test("on a phone, an iframe's dialogs open in sight, and Copy copies", async () => {
  const page = await site.open();
  await button(page, "Share").click();
  // As it was pasted before the snippet allowed the clipboard.
  const snippet = (await snippetOf(page, "An iframe")).replace(' allow="clipboard-write"', "");
  const visitor = await site.visitor({ viewport: { width: 360, height: 640 } });
  const host = await site.open(await site.host(`${snippet}<textarea></textarea>`), visitor);
  const frame = host.frameLocator("iframe");
  await press(frame, "Label ten more");
  await frame.getByText("Use the rules").click();
  // The score is the last thing to arrive, and moves the buttons.
  await frame.locator(".found").getByText("test grids").waitFor();
  for (const opener of ["Start over", "Share"]) {
    await button(frame, opener).hover();
    const scrolled = await host.evaluate(() => scrollY);
    await button(frame, opener).click();
    const box = (await frame.locator("dialog[open] header").boundingBox())!;
    expect([box.y >= 0, box.y < 640, await host.evaluate(() => scrollY)], opener).toEqual([
      true,
      true,
      scrolled,
    ]);
    await host.keyboard.press("Escape");
  }
  await button(frame, "Copy").click();
  await button(frame, "Copied").waitFor();
  await host.getByRole("textbox").press("ControlOrMeta+V");
  expect(await host.getByRole("textbox").inputValue()).toBe(
    await frame.locator("#export").inputValue(),
  );
});
