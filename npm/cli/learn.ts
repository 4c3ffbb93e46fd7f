import {
  joinExamples,
  learn,
  readExamples,
  RuleseerError,
  type Dataset,
  type Headings,
  type LearnResult,
  type LearnStatus,
  type Method,
  type Model,
  type ReadDataset,
  type Rule,
} from "../index.js";
import { overlay } from "../shape.js";
import {
  readOptions,
  searchOptions,
  type BoardFlags,
  type ReadFlags,
  type SearchFlags,
} from "./arguments.js";
import { checkRows, readPlacedRows } from "./boards.js";
import { agreement, describeAgreement, type Agreement } from "./check.js";
import { firstExamples } from "./first.js";
import { readData, standardStream, titleOf } from "./input.js";
import { checkOutput, writeOutput } from "./output.js";
import { describeViolation, headingsOf, placeOf, withPlaces } from "./places.js";
import { withProgressBar } from "./progress.js";
import { exitCodes, inform, listSome, plural, print, printDocument } from "./terminal.js";

interface LearnFlags extends ReadFlags, SearchFlags, BoardFlags {
  method: Method;
  first?: number;
  axes?: string[];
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

/** Where the example with an index is, in words, and what its lines are called. */
type Locate = (index: number) => { place: string; headings?: Headings };

/** So many examples are searched for exceptions, beside the suspects. */
const maxSearched = 200;

export async function runLearn(paths: string[], flags: LearnFlags): Promise<void> {
  await checkOutput(flags.output, [...paths, flags.test]);
  const { method, locale } = flags;
  const { whole, locate } = await readFiles(paths, flags);
  const data = flags.first === undefined ? whole : firstExamples(whole, flags.first);
  const result = await withProgressBar(flags, (onProgress) =>
    learn(data, { ...flags.options, ...searchOptions(flags), method, locale, onProgress }),
  ).catch((error: unknown) => rethrowAtRow(error, locate));

  // The model is saved before the test file is read, so that a fault there does not lose it.
  if (flags.output !== undefined)
    await writeOutput(flags.output, `${JSON.stringify(result.model)}\n`);
  const isPiped = flags.output === standardStream;
  const report = isPiped
    ? (lines: string[]) => lines.forEach((line) => inform(flags, line))
    : print;
  const found = await findExceptions(result, data, locate);
  const exceptions = found.length > 0 ? found.map(({ exception }) => exception) : undefined;
  if (!flags.json)
    report(
      describe(
        result,
        found.flatMap(({ lines }) => lines),
        locate,
      ),
    );
  const test =
    flags.test === undefined ? undefined : await testModel(result.model, flags.test, flags);
  if (flags.json && !isPiped) printDocument(`${JSON.stringify({ ...result, exceptions, test })}\n`);
  else if (test) report([`Test accuracy: ${describeAgreement(test)}`]);
  if (flags.strict && !["optimal", "consistent"].includes(result.status))
    process.exitCode = exitCodes.negative;
}

async function readFiles(
  paths: string[],
  flags: LearnFlags,
): Promise<{ whole: Dataset; locate: Locate }> {
  const { shape, allValid, domain, axes } = flags;
  const files: ReadDataset[] = [];
  for (const path of paths) {
    files.push(
      await readData(path, flags, (bytes) =>
        readExamples(bytes, { ...readOptions(flags), shape, allValid }),
      ),
    );
  }
  const { mergeSpellings, locale } = readOptions(flags);
  const { notes, ...whole } = await joinExamples(files, {
    names: paths.map(titleOf),
    mergeSpellings,
    locale,
  });
  if (notes.length > 0) inform(flags, notes.join(" "));
  if (domain) for (const example of whole.examples) delete example.domain;
  const locate = (index: number, file = 0): ReturnType<Locate> => {
    const { examples, reading } = files[file]!;
    if (index >= examples.length) return locate(index - examples.length, file + 1);
    const place =
      placeOf(reading, index) + (paths.length > 1 ? ` of ${titleOf(paths[file]!)}` : "");
    return { place, headings: headingsOf(reading, index) };
  };
  return { whole: { ...whole, domain: domain ?? whole.domain, axes: axes ?? whole.axes }, locate };
}

/** `learn` knows an example by its index, and the user by its row in the file. */
function rethrowAtRow(error: unknown, locate: Locate): never {
  if (!(error instanceof RuleseerError)) throw error;
  const message = error.message
    .replace(
      /^examples\[(\d+)\]\.values\[(\d+)\]/,
      (_, example, cell) => `In ${locate(Number(example)).place}, value ${Number(cell) + 1}`,
    )
    .replace(/^examples\[(\d+)\]\./, (_, example) => `In ${locate(Number(example)).place}, `)
    .replace(/examples\[(\d+)\](?!\.)/g, (_, example) => locate(Number(example)).place);
  throw new RuleseerError(error.code, message);
}

/** Reads the test file as the training file was read, and compares its labels with the verdicts. */
async function testModel(model: Model, path: string, flags: LearnFlags): Promise<Agreement> {
  const test = await readPlacedRows(model, path, flags);
  if (!test.labels && !flags.allValid && test.reading.layout !== "puzzles") {
    const message = "A test file needs labels, like those of the training file.";
    throw new RuleseerError("invalid-input", `${titleOf(path)}: ${message}`);
  }
  return agreement(await checkRows(test), test.labels ?? test.rows.map(() => true));
}

/** Where an example that is labelled valid breaks a hard rule. */
async function findExceptions({ model, suspects }: LearnResult, data: Dataset, locate: Locate) {
  const rosters = locate(0).headings ? data.examples.slice(0, maxSearched).keys() : [];
  const found = [];
  for (const index of [...new Set([...rosters, ...suspects.slice(0, maxSearched)])]) {
    const example = data.examples[index]!;
    if (!example.valid) continue;
    const { place, headings } = locate(index);
    const { shape, domain, given } = data;
    const placed = model.needs ? await model.on(overlay({ shape, domain, given }, example)) : model;
    for (const violation of await placed.explain(example.values)) {
      if (violation.soft) continue;
      const lines = describeViolation(violation, placed, example.values, headings);
      const exception = {
        example: index,
        place,
        ...withPlaces(violation, placed, example.values, headings),
      };
      found.push({ exception, lines: lines.map((line) => `- ${place}: ${line}`) });
    }
  }
  return found;
}

function describe(
  { model, maybe, status, suspects, stats }: LearnResult,
  exceptions: string[],
  locate: Locate,
): string[] {
  const lines = model.rules.map((rule, index) => `${index + 1}. ${describeRule(rule)}`);
  if (lines.length === 0) lines.push("No rules: the model accepts every row.");
  if (maybe.length > 0)
    lines.push("", "Maybe, with more examples:", ...maybe.map(({ text }) => `- ${text}`));
  const maxShown = 40;
  if (exceptions.length > 0)
    lines.push("", "Exceptions in the examples:", ...exceptions.slice(0, maxShown));
  if (exceptions.length > maxShown) lines.push(`- and ${exceptions.length - maxShown} more`);
  const time = `${Math.round(stats.elapsedMs).toLocaleString("en")} ms`;
  lines.push(
    "",
    `Learned by ${stats.method} from ${plural(stats.examples, "example")} in ${time}.`,
  );
  lines.push(`Status: ${status} (${meanings[status]}).`);
  if (suspects.length > 0)
    lines.push(`Suspects: ${listSome(suspects.map((index) => locate(index).place))}.`);
  return [...lines, ...describeStats(stats)];
}

function describeRule({ text, evidence, standing, soft }: Rule): string {
  const remark = soft ? "soft" : evidence ? `${evidence.strength} evidence` : standing;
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
