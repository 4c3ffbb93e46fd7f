// Pages that load the installed package, and a server for them that lasts as long as the test.
import { onTestFinished } from "vitest";
import { serve } from "../support/browser.js";

export const DIST = "node_modules/ruleseer/dist";

export const html = (scripts: string) =>
  `<!doctype html><meta charset="utf-8"><output></output>` +
  `<ruleseer-board preset="sudoku-4"></ruleseer-board>${scripts}`;

export const modulePage = (source: string) =>
  html(`<script type="module" src="${source}"></script>`);

/** A page that imports the package's own files from `folder`, with no bundler. */
export const unbundled = (folder: string) => ({
  "/index.html": modulePage("/page.js"),
  "/page.js": `import * as api from "${folder}/index.js"; import "${folder}/element.js";
    import "/data.js"; import "/scenario.js"; scenario(api);`,
});

export async function host(folder: string, options?: Parameters<typeof serve>[1]): Promise<string> {
  const server = await serve(folder, options);
  onTestFinished(() => server.close());
  return server.url;
}
