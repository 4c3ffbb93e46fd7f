// Builds web-demo/dist from the package in dist/: a static site, and the same page as one file.
import { build } from "esbuild";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { lowerCss } from "../scripts/lib/css.mjs";

const source = dirname(fileURLToPath(import.meta.url));
const site = join(source, "dist");
const read = (name) => readFileSync(join(site, name), "utf8");

/** The page with its scripts, style sheet, logo and licences inside it. */
function selfContained() {
  const dataUrl = (name, type) => `data:${type};base64,${readFileSync(join(site, name), "base64")}`;
  // Inside a script element, only these two sequences mean anything to the HTML parser.
  const script = (name) => `<script>${read(name).replace(/<(?=\/script|!--)/gi, "\\x3c")}</script>`;
  const notices = read("notices.txt").replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return read("index.html")
    .replaceAll('"logo.svg"', `"${dataUrl("logo.svg", "image/svg+xml")}"`)
    .replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${read("page.css")}</style>`)
    .replace(/\s*<script src[^>]*><\/script>/g, "")
    .replace(
      /<p id="downloads">.*?<\/p>/s,
      () => `<details><summary data-text="licences"></summary><pre>${notices}</pre></details>`,
    )
    .replace("</body>", () => `${script("ruleseer.js")}${script("page.js")}</body>`);
}

rmSync(site, { recursive: true, force: true });
mkdirSync(site);
await build({
  entryPoints: ["page.ts", "embed.ts", "resize.ts", "page.css", "embed.css"].map((name) =>
    join(source, name),
  ),
  outdir: site,
  bundle: true,
  minify: true,
  format: "iife",
  target: "es2022",
  plugins: [lowerCss("css")],
});
for (const name of ["index.html", "embed.html", "logo.svg"])
  cpSync(join(source, name), join(site, name));
cpSync(join(source, "../dist/ruleseer.js"), join(site, "ruleseer.js"));
const licences = ["../LICENSE", "../dist/THIRD-PARTY-NOTICES.txt"].map((name) =>
  readFileSync(join(source, name), "utf8"),
);
writeFileSync(join(site, "notices.txt"), licences.join("\n"));
writeFileSync(join(site, "ruleseer-offline.html"), selfContained());
