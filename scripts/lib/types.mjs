// Writes the package's declarations.
import { cpSync } from "node:fs";
import { local, run } from "./process.mjs";

export async function buildTypes() {
  await run(local("tsc"), ["-p", "tsconfig.types.json"]);
  // TypeScript takes the format of a declaration from the folder that it lies in.
  cpSync("dist/types", "dist/commonjs/types", { recursive: true });
}
