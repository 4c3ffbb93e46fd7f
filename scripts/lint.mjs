// npm run lint [-- [--fix] files or folders]: the formatters, the linters and the type checker.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { parseArgs } from "node:util";
import { lintCpp } from "./lib/lint-cpp.mjs";
import { fail, local, root, succeeds } from "./lib/process.mjs";

const { values, positionals } = parseArgs({
  options: { fix: { type: "boolean", default: false } },
  allowPositionals: true,
});

process.chdir(root);
const listing = ["ls-files", "-z", "--cached", "--others", "--exclude-standard", "--"];
const files = execFileSync("git", [...listing, ...positionals], { encoding: "utf8" })
  .split("\0")
  .filter(existsSync);
if (files.length === 0) fail(`No file matches ${positionals.join(" ")}`);
const matching = (pattern) => files.filter((file) => pattern.test(file));

const check = (tool, args, inputs) =>
  inputs.length === 0 || succeeds(local(tool), [...args, ...inputs]);

const results = [
  await check(
    "prettier",
    ["--log-level=warn", values.fix ? "--write" : "--check"],
    matching(/\.(ts|m?js|json|md|css|html)$/),
  ),
  matching(/^(npm|web-demo)\/.*\.ts$/).length === 0 ||
    (await check("tsc", ["-p"], ["tsconfig.check.json"])),
  await check(
    "eslint",
    ["--no-warn-ignored", ...(values.fix ? ["--fix"] : [])],
    matching(/\.(ts|m?js|css)$/),
  ),
  await lintCpp(matching(/\.[ch]pp$/), values),
];
if (results.includes(false)) fail("Lint failed. `npm run lint -- --fix` mends the formatting.");
console.log(`Lint: ${files.length} files are clean.`);
