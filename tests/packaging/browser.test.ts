// The installed package in Chromium, in each way that a site may load it.
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import * as esbuild from "esbuild";
import type { Page } from "playwright-core";
import * as vite from "vite";
import { afterAll, describe, expect, inject, onTestFinished, test } from "vitest";
import webpack from "webpack";
import { launchChromium } from "../support/browser.js";
import { DIST, host, html, modulePage, unbundled } from "./pages.js";

const consumer = inject("consumer");
const STRICT_POLICY = {
  "Content-Security-Policy":
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; connect-src 'self'",
};

const chromium = await launchChromium();
afterAll(() => chromium.close());

const classicPage = (base: string) =>
  html(
    [`${DIST}/ruleseer.js`, "data.js", "scenario.js"]
      .map((file) => `<script src="${base}/${file}"></script>`)
      .join("") + "<script>scenario(Ruleseer)</script>",
  );

async function open(url: string): Promise<Page> {
  const page = await chromium.newPage();
  page.setDefaultTimeout(90_000);
  onTestFinished(() => page.close());
  await page.goto(url);
  return page;
}

/** Both the API and the element learn. */
async function expectToWork(page: Pick<Page, "locator" | "getByRole">): Promise<void> {
  expect(await page.locator("body > output:not(:empty)").textContent()).toBe("288 solutions");
  await page.getByRole("button", { name: "Label ten more" }).click();
  await page.locator("li.rule").first().waitFor();
}

describe.each(["main", "separate"])("%s.js, with no configuration", (entry) => {
  const out = (bundler: string) => join(consumer, `${bundler}-${entry}`);
  const viteConfig = { root: consumer, configFile: false, logLevel: "error" } as const;
  const viteInput = join(consumer, `${entry}.html`);
  writeFileSync(viteInput, modulePage(`./${entry}.js`));

  test("in Vite's development server", async () => {
    const server = await vite.createServer({ ...viteConfig, server: { host: "127.0.0.1" } });
    onTestFinished(() => server.close());
    await server.listen();
    await expectToWork(await open(`${server.resolvedUrls!.local[0]}${entry}.html`));
  });

  test("built by Vite", async () => {
    await vite.build({
      ...viteConfig,
      build: { outDir: out("vite"), rolldownOptions: { input: viteInput } },
    });
    await expectToWork(await open(`${await host(out("vite"))}/${entry}.html`));
  });

  test("built by webpack", async () => {
    const config = {
      mode: "production",
      context: consumer,
      entry: `./${entry}.js`,
      output: { path: out("webpack") },
    } as const;
    const compiler = webpack(config);
    const stats = await promisify(compiler.run.bind(compiler))();
    expect(stats!.compilation.errors).toEqual([]);
    const pages = { "/index.html": html(`<script src="main.js"></script>`) };
    await expectToWork(await open(await host(out("webpack"), { pages })));
  });
});

test("built by esbuild, with no configuration", async () => {
  const outdir = join(consumer, "esbuild");
  await esbuild.build({ entryPoints: [join(consumer, "main.js")], bundle: true, outdir });
  const pages = { "/index.html": html(`<script src="main.js"></script>`) };
  await expectToWork(await open(await host(outdir, { pages })));
});

test("built by esbuild, with the separate files copied beside it", async () => {
  const outdir = join(consumer, "esbuild-separate");
  await esbuild.build({
    entryPoints: [join(consumer, "separate.js")],
    bundle: true,
    format: "esm",
    outdir,
  });
  for (const file of ["worker.js", "ruleseer.wasm"]) {
    cpSync(join(consumer, DIST, "separate", file), join(outdir, file));
  }
  const pages = { "/index.html": modulePage("separate.js") };
  await expectToWork(await open(await host(outdir, { pages })));
});

test("as a classic script from a second origin", async () => {
  const pages = { "/index.html": classicPage(await host(consumer)) };
  await expectToWork(await open(await host(consumer, { pages })));
});

test("as a module from a second origin", async () => {
  const cdn = await host(consumer, { headers: { "Access-Control-Allow-Origin": "*" } });
  await expectToWork(await open(await host(consumer, { pages: unbundled(`${cdn}/${DIST}`) })));
});

test("from disk", async () => {
  const file = join(consumer, "disk.html");
  writeFileSync(file, classicPage("."));
  await expectToWork(await open(pathToFileURL(file).href));
});

test("in a sandboxed iframe", async () => {
  const pages = {
    "/index.html": `<iframe sandbox="allow-scripts" src="inner.html" width="900" height="650"></iframe>`,
    "/inner.html": classicPage(""),
  };
  await expectToWork((await open(await host(consumer, { pages }))).frameLocator("iframe"));
});

describe("under a strict content security policy", () => {
  const openStrict = async (folder: string) =>
    open(await host(consumer, { headers: STRICT_POLICY, pages: unbundled(folder) }));

  test("the separate files work", async () => {
    await expectToWork(await openStrict(`/${DIST}/separate`));
  });

  test("the default entry says what to use instead", async () => {
    const outcome = (await openStrict(`/${DIST}`)).locator("body > output:not(:empty)");
    expect(await outcome.textContent()).toMatch(/^load-failed: .*ruleseer\/separate/);
  });
});
