// `npm run bench`. docs/benchmarks.md gives the method.
import { Command, InvalidArgumentError } from "commander";
import { cpus } from "node:os";
import { Bench, type Case, type Settings } from "./bench.js";
import type { Section } from "./section.js";
import { auto } from "./sections/auto.js";
import { classic } from "./sections/classic.js";
import { curves } from "./sections/curves.js";
import { demo } from "./sections/demo.js";
import { genres } from "./sections/genres.js";
import { schedules } from "./sections/schedules.js";
import { interviews, interviewSlips } from "./sections/interviews.js";
import { large } from "./sections/large.js";
import { lfa, lfaHard, tacq } from "./sections/published.js";
import { reading } from "./sections/reading.js";
import { solving } from "./sections/solving.js";

const sections: Section[] = [
  lfa,
  lfaHard,
  tacq,
  auto,
  genres,
  schedules,
  curves,
  classic,
  solving,
  interviews,
  interviewSlips,
  reading,
  large,
  demo,
];
const names = sections.map(({ name }) => name);

function parseCases(text: string): Case[] {
  return text.split(",").map((item) => {
    const [, name, count] = /^([\w.-]+):([1-9]\d*)$/.exec(item) ?? [];
    if (!name) throw new InvalidArgumentError("Give NAME:COUNT, such as sudoku-9:200.");
    return [name, Number(count)];
  });
}

const program = new Command("npm run bench --");
program
  .addArgument(program.createArgument("[section...]", "all, by default").choices(names))
  .option(
    "--data <folders>",
    "read NAME_train.csv and NAME_test.csv from these",
    (text) => text.split(","),
    [],
  )
  .option("--cases <list>", "NAME:COUNT,… in place of each section's own problems", parseCases)
  .option("--no-command", "leave out the command line")
  .option("--no-page", "leave out Chromium")
  .option("--no-peers", "leave out the authors' packages")
  .option("--python <program>", "the Python that has the authors' packages", "python3")
  .option("--peer-limit <seconds>", "stop each of their runs after this long", Number, 120)
  .parse();

const settings = program.opts<Settings>();
const bench = new Bench(settings);
console.log(`${cpus().length} × ${cpus()[0]?.model ?? process.arch}, Node ${process.version}`);
try {
  for (const section of sections) {
    if (program.args.length > 0 && !program.args.includes(section.name)) continue;
    if (section === demo && !settings.page) continue;
    console.log(`\n## ${section.title}`);
    await section.run(bench).catch((error: unknown) => {
      console.error(`\nThe section "${section.name}" failed. ${String(error)}`);
      process.exitCode = 1;
    });
  }
} finally {
  await bench.close();
}
