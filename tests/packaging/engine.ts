// What must hold in every browser engine: they differ in their policies, stacks and storage.
import puppeteer, { type LaunchOptions } from "puppeteer-core";
import { afterAll, expect, inject, test } from "vitest";
import { DIST, host, unbundled } from "./pages.js";

export interface Tab {
  goto(url: string): Promise<unknown>;
  /** The value of an expression, in the page's iframe if it has one. */
  evaluate(expression: string): Promise<unknown>;
  close(): Promise<void>;
}

export async function puppeteerTab(options: LaunchOptions): Promise<Tab> {
  const browser = await puppeteer.launch({ timeout: 90_000, ...options });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url, { timeout: 90_000 }),
    evaluate: (expression) => page.frames().at(-1)!.evaluate(expression),
    close: () => browser.close(),
  };
}

const OUTCOME = `document.querySelector("output").textContent`;
const BOARD = `document.querySelector("ruleseer-board")`;
const EXAMPLES = `${BOARD}.getWork().examples.length`;

/** An expression for the elements that match, through every shadow root. */
const all = (selector: string) => `(function within(root) {
  return [...root.querySelectorAll("*")].flatMap((element) => [
    ...(element.matches("${selector}") ? [element] : []),
    ...(element.shadowRoot ? within(element.shadowRoot) : []),
  ]);
})(document)`;

export function testEngine(tab: Tab): void {
  const consumer = inject("consumer");
  const eventually = (expression: string) =>
    expect.poll(() => tab.evaluate(expression), { timeout: 90_000 });
  afterAll(() => tab.close());

  async function labelTen(): Promise<void> {
    const button = `${all("button:enabled")}.find(({ innerText }) => /Label ten more/.test(innerText))`;
    await eventually(`${all(".question:not(.waiting)")}.length > 0 && !!${button}`).toBe(true);
    await tab.evaluate(`${button}.click()`);
    await eventually(EXAMPLES).toBe(10);
    await eventually(`${all("li.rule")}.length`).toBeGreaterThan(0);
  }

  test.each([DIST, `${DIST}/separate`])(
    "the API and the element learn, from %s",
    async (folder) => {
      await tab.goto(await host(consumer, { pages: unbundled(`/${folder}`) }));
      await eventually(OUTCOME).toBe("288 solutions");
      await labelTen();
    },
  );

  test.each([
    [DIST, "script-src 'self'; worker-src blob:", "'wasm-unsafe-eval'"],
    [`${DIST}/separate`, "script-src 'self'", "'wasm-unsafe-eval'"],
    [`${DIST}/separate`, "connect-src 'none'", '"connect-src"'],
  ])("%s under the policy %s says that it lacks %s", async (folder, policy, lacking) => {
    const headers = { "Content-Security-Policy": policy };
    await tab.goto(await host(consumer, { headers, pages: unbundled(`/${folder}`) }));
    await eventually(OUTCOME).toMatch(new RegExp(`^load-failed: .*lacks ${lacking}`));
  });

  test("counting a board of the greatest size fits in the worker's stack", async () => {
    await tab.goto(await host(consumer, { pages: { "/index.html": "<!doctype html>" } }));
    const count = `import("/${DIST}/index.js").then(async ({ buildModel, limits }) => {
      const scopes = { type: "offsets", offsets: [[1]] };
      const rules = [{ relation: { type: "allDifferent" }, scopes }];
      const model = await buildModel({ shape: [limits.variables], domain: [1, 2, 3], rules });
      return model.count({ limit: 1000, timeLimitMs: Infinity });
    })`;
    expect(await tab.evaluate(count)).toBe(1000);
  });

  test("an iframe from another site keeps its work, in storage apart from that site's", async () => {
    // A site is a host name, whatever the port.
    const demo = (await host("web-demo/dist")).replace("127.0.0.1", "localhost");
    const frame = `<iframe src="${demo}/embed.html" width="900" height="800"></iframe>`;
    const school = await host(consumer, { pages: { "/index.html": `<!doctype html>${frame}` } });
    await tab.goto(school);
    await labelTen();
    await tab.goto(school);
    await eventually(EXAMPLES).toBe(10);
    const keys = (await tab.evaluate("Object.keys(localStorage)")) as string[];

    await tab.goto(`${demo}/logo.svg`);
    expect(keys).not.toEqual([]);
    expect(await tab.evaluate("Object.keys(localStorage)")).toEqual([]);
  });
}
