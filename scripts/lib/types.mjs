// Writes the package's declarations, and the entries that let CommonJS code `require` it.
import { cpSync, writeFileSync } from "node:fs";
import { local, run } from "./process.mjs";

export async function buildTypes() {
  await run(local("tsc"), ["-p", "tsconfig.types.json"]);

  // Node can require an ES module, but TypeScript wants declarations in a CommonJS folder.
  cpSync("dist/types", "dist/commonjs/types", { recursive: true });
  writeFileSync("dist/commonjs/package.json", '{ "type": "commonjs" }\n');
  for (const entry of ["index", "element"]) {
    writeFileSync(
      `dist/commonjs/${entry}.js`,
      `module.exports = require("../node/${entry}.js");\n`,
    );
  }
}
