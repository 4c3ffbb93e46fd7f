// Runs one job in a process of its own, so that the peak memory is that job's alone.
import { readFile } from "node:fs/promises";
import * as api from "ruleseer";
import { timeJob } from "./jobs.mjs";

const timing = await timeJob(api, JSON.parse(process.argv[2]), readFile);
console.log(JSON.stringify({ ...timing, peakMb: process.resourceUsage().maxRSS / 1024 }));
