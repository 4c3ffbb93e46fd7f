// npm run fuzz [-- seconds [libFuzzer flags]]: fuzzes the core. Failing inputs go to build/fuzz.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { jobs, root, run } from "./lib/process.mjs";
import { nativeTools, systemPackages } from "./lib/tools.mjs";

const [seconds = "600", ...flags] = process.argv.slice(2);

process.chdir(root);
await nativeTools();
await systemPackages("clang-22", "libclang-rt-22-dev");
await run("cmake", ["--preset", "fuzz"]);
await run("cmake", ["--build", "build/fuzz", "--target", "request_fuzzer", "-j", `${jobs}`]);

mkdirSync("build/fuzz/corpus", { recursive: true });
for (const name of ["seeds", "findings"]) {
  const lines = readFileSync(`tests/fuzz/${name}.jsonl`, "utf8").split("\n");
  lines.forEach((line, index) => writeFileSync(`build/fuzz/corpus/${name}-${index}`, line));
}
const limits = [`-max_total_time=${seconds}`, "-max_len=2048", "-timeout=60", "-rss_limit_mb=4096"];
await run("./request_fuzzer", [...limits, ...flags, "corpus"], { cwd: "build/fuzz" });
