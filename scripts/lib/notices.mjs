// Writes the licence texts of everything that the package contains and we did not write.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";

const INTRODUCTION =
  "Ruleseer's WebAssembly and JavaScript contain the following software, under these licences.\n";

/** Where the licences are of the npm packages that come without one. */
const ELSEWHERE = { "@lit-labs/ssr-dom-shim": "node_modules/lit/LICENSE" };

function packageLicence(folder) {
  const { name } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  if (!file && !ELSEWHERE[name]) throw new Error(`${name} is bundled, but has no licence file`);
  return [name, ELSEWHERE[name] ?? join(folder, file)];
}

/** `inputs` are the paths of the bundled files. */
export function writeNotices(inputs) {
  const folderOf = (path) => path.match(/^[^:]*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [];
  const licences = new Map([
    ...readdirSync("licences").map((file) => [basename(file, ".txt"), join("licences", file)]),
    ...inputs.flatMap(folderOf).sort().map(packageLicence),
  ]);
  const notices = [...licences].map(
    ([name, file]) => `${"=".repeat(80)}\n${name}\n\n${readFileSync(file, "utf8").trim()}\n`,
  );
  writeFileSync("dist/THIRD-PARTY-NOTICES.txt", [INTRODUCTION, ...notices].join("\n"));
}
