// npm run fuzz [-- seconds [libFuzzer flags]]: fuzzes the core. Failing inputs go to build/fuzz.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { buildNative } from "./lib/native.mjs";
import { root, run } from "./lib/process.mjs";

const [seconds = "600", ...flags] = process.argv.slice(2);

process.chdir(root);
await buildNative("fuzz", "request_fuzzer");

mkdirSync("build/fuzz/corpus", { recursive: true });
for (const name of ["seeds", "findings"]) {
  const lines = readFileSync(`tests/fuzz/${name}.jsonl`, "utf8").split("\n");
  lines.forEach((line, index) => writeFileSync(`build/fuzz/corpus/${name}-${index}`, line));
}
const limits = [`-max_total_time=${seconds}`, "-max_len=2048", "-timeout=60", "-rss_limit_mb=4096"];
await run("./request_fuzzer", [...limits, ...flags, "corpus"], { cwd: "build/fuzz" });
