// Writes the licence texts of everything that the package contains and we did not write.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const INTRODUCTION =
  "Ruleseer's WebAssembly and JavaScript contain the following software, under these licences.\n";

const notice = (name, file) =>
  `${"=".repeat(80)}\n${name}\n\n${readFileSync(file, "utf8").trim()}\n`;

function packageNotice(folder) {
  const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  if (!licence) throw new Error(`${name} is bundled, but has no licence file`);
  return notice(`${name} ${version}`, join(folder, licence));
}

/** `inputs` are the paths of the bundled files. */
export function writeNotices(inputs) {
  const packages = inputs.flatMap(
    (path) => path.match(/^[^:]*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [],
  );
  const notices = [
    ...readdirSync("wasm/licences").map((file) =>
      notice(file.replace(/\.txt$/, ""), join("wasm/licences", file)),
    ),
    ...[...new Set(packages)].sort().map(packageNotice),
  ];
  writeFileSync("dist/THIRD-PARTY-NOTICES.txt", [INTRODUCTION, ...notices].join("\n"));
}
