import {
  learn,
  readExamples,
  readRows,
  RuleseerError,
  type LearnResult,
  type LearnStatus,
  type Method,
  type Model,
  type ReadDataset,
  type Reading,
  type Rule,
  type Value,
} from "../index.js";
import { readOptions, searchOptions, type ReadFlags, type SearchFlags } from "./arguments.js";
import { agreement, describeAgreement, type Agreement } from "./check.js";
import { firstExamples } from "./first.js";
import { placeOf, readData, standardStream } from "./input.js";
import { checkOutput, writeOutput } from "./output.js";
import { withProgressBar } from "./progress.js";
import { exitCodes, inform, listSome, plural, print, printDocument } from "./terminal.js";

interface LearnFlags extends ReadFlags, SearchFlags {
  method: Method;
  first?: number;
  shape?: number[];
  axes?: string[];
  domain?: Value[];
  allValid?: boolean;
  test?: string;
  output?: string;
  options?: object;
  json?: boolean;
  strict?: boolean;
}

const meanings: Record<LearnStatus, string> = {
  optimal: "fits every example, and is proved the best for this method",
  consistent: "fits every example; the best found within the budget",
  noisy: "fits every example except the suspects",
  contradictory: "no model of this method fits, because the suspects conflict",
  unfinished: "the budget ended before a model fitted; --time-limit gives it longer",
};

export async function runLearn(file: string, flags: LearnFlags): Promise<void> {
  await checkOutput(flags.output, [file, flags.test]);
  const { shape, allValid, method, locale } = flags;
  const read = await readData(file, flags, (bytes) =>
    readExamples(bytes, { ...readOptions(flags), shape, allValid }),
  );
  const whole = { ...read, domain: flags.domain ?? read.domain, axes: flags.axes ?? read.axes };
  const data = flags.first === undefined ? whole : firstExamples(whole, flags.first);
  const result = await withProgressBar(flags, (onProgress) =>
    learn(data, { ...flags.options, ...searchOptions(flags), method, locale, onProgress }),
  ).catch((error: unknown) => rethrowAtRow(error, read.reading));

  // The model is saved before the test file is read, so that a fault there does not lose it.
  if (flags.output !== undefined)
    await writeOutput(flags.output, `${JSON.stringify(result.model)}\n`);
  const isPiped = flags.output === standardStream;
  const report = isPiped
    ? (lines: string[]) => lines.forEach((line) => inform(flags, line))
    : print;
  if (!flags.json) report(describe(result, read));
  const test =
    flags.test === undefined ? undefined : await testModel(result.model, flags.test, flags);
  if (flags.json && !isPiped) printDocument(`${JSON.stringify({ ...result, test })}\n`);
  else if (test) report([`Test accuracy: ${describeAgreement(test)}`]);
  if (flags.strict && !["optimal", "consistent"].includes(result.status))
    process.exitCode = exitCodes.negative;
}

/** `learn` knows an example by its index, and the user by its row in the file. */
function rethrowAtRow(error: unknown, reading: Reading): never {
  if (!(error instanceof RuleseerError)) throw error;
  const inFile = (_: string, example: string, cell: string) =>
    `In ${placeOf(reading, Number(example))}, value ${Number(cell) + 1}`;
  throw new RuleseerError(
    error.code,
    error.message.replace(/^examples\[(\d+)\]\.values\[(\d+)\]/, inFile),
  );
}

/** Reads the test file as the training file was read, and compares its labels with the verdicts. */
async function testModel(model: Model, path: string, flags: LearnFlags): Promise<Agreement> {
  const { rows, labels } = await readData(path, flags, async (bytes) => {
    const test = await readRows(bytes, { ...readOptions(flags), model });
    if (test.labels || flags.allValid) return test;
    throw new RuleseerError(
      "invalid-input",
      "A test file needs labels, like those of the training file.",
    );
  });
  return agreement(await model.check(rows), labels ?? rows.map(() => true));
}

function describe(
  { model, status, suspects, stats }: LearnResult,
  { reading }: ReadDataset,
): string[] {
  const lines = model.rules.map((rule, index) => `${index + 1}. ${describeRule(rule)}`);
  if (lines.length === 0) lines.push("No rules: the model accepts every row.");
  const time = `${Math.round(stats.elapsedMs).toLocaleString("en")} ms`;
  lines.push(
    "",
    `Learned by ${stats.method} from ${plural(stats.examples, "example")} in ${time}.`,
  );
  lines.push(`Status: ${status} (${meanings[status]}).`);
  if (suspects.length > 0)
    lines.push(`Suspects: ${listSome(suspects.map((index) => placeOf(reading, index)))}.`);
  return [...lines, ...describeStats(stats)];
}

function describeRule({ text, evidence, standing }: Rule): string {
  const remark = evidence ? `${evidence.strength} evidence` : standing;
  return remark ? `${text} [${remark}]` : text;
}

function describeStats(stats: LearnResult["stats"]): string[] {
  const lines: string[] = [];
  if ("language" in stats) {
    const { relations, arity, scopes, forbiddenTuples } = stats.language;
    const size = `${plural(scopes, "scope")}, ${plural(forbiddenTuples, "forbidden tuple")}`;
    lines.push(`Network: (k, r) = (${relations}, ${arity}), ${size}.`);
    const skipped = stats.walk
      .filter(({ outcome }) => outcome === "skipped")
      .map((step) => `(${step.relations}, ${step.arity})`);
    if (skipped.length > 0) lines.push(`Skipped, not refuted: (k, r) = ${listSome(skipped)}.`);
  }
  if ("template" in stats) {
    lines.push(
      `Template: ${plural(stats.template.attributes, "attribute")}, ${plural(stats.template.rules, "rule")}.`,
    );
  }
  if ("needsMoreExamples" in stats && stats.needsMoreExamples) {
    lines.push("More examples are needed: other rules may fit these as well.");
  }
  return lines;
}
