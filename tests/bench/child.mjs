// Runs one job in a process of its own, so that the peak memory is that job's alone.
import { readFile } from "node:fs/promises";
import * as api from "ruleseer";
import { timeJob } from "./jobs.mjs";

/** On Linux, `maxRSS` starts at the size of the parent process. */
async function peakKb() {
  if (process.platform !== "linux") return process.resourceUsage().maxRSS;
  return Number(/VmHWM:\s*(\d+)/.exec(await readFile("/proc/self/status", "utf8"))[1]);
}

const timing = await timeJob(api, JSON.parse(process.argv[2]), readFile);
console.log(JSON.stringify({ ...timing, peakMb: (await peakKb()) / 1024 }));
