import { ReadError, RuleseerError, type Layout, type Violation } from "../index.js";
import { offValue } from "../read/words.js";
import type { BoardFlags, ReadFlags } from "./arguments.js";
import { checkRows, readPlacedModel, readPlacedRows, type PlacedRows } from "./boards.js";
import { titleOf, warnIfUnsure } from "./input.js";
import { describeViolation, headingsOf, placeOf, withPlaces } from "./places.js";
import { exitCodes, plural, print, printDocument } from "./terminal.js";

interface CheckFlags extends ReadFlags, BoardFlags {
  explain?: boolean;
  summary?: boolean;
  json?: boolean;
  strict?: boolean;
}

/** How verdicts compare with labels. */
export interface Agreement {
  examples: number;
  correct: number;
  accuracy: number;
}

const explainedByDefault = 20;

const nouns: Partial<Record<Layout, string>> = {
  puzzles: "puzzle",
  assignments: "roster",
  matches: "season",
};

export function agreement(verdicts: boolean[], labels: boolean[]): Agreement {
  const correct = verdicts.filter((valid, index) => valid === labels[index]).length;
  return { examples: labels.length, correct, accuracy: correct / labels.length };
}

export function describeAgreement({ examples, correct }: Agreement): string {
  // Rounding down keeps 100% for a model with no mistake.
  const percent = Math.floor((correct * 10_000) / examples) / 100;
  return `${percent}% (${correct} of ${examples})`;
}

export async function runCheck(modelFile: string, file: string, flags: CheckFlags): Promise<void> {
  const model = await readPlacedModel(modelFile, flags);
  const data = await readPlacedRows(model, file, flags);
  const { reading } = data;
  const noun = nouns[reading.layout] ?? (reading.headings?.[0]?.rows ? "roster" : "row");
  if (noun === "roster" && flags.empty === undefined) checkEmpty(data, file);
  if (noun === "puzzle" && data.rows.every((row) => row.every((value) => value === null))) {
    const advice = "If they have, name their blocks, as in --parts cells,solution.";
    throw new RuleseerError("invalid-input", `The puzzles have no solutions to check. ${advice}`);
  }
  warnIfUnsure(model);
  const verdicts = await checkRows(data);
  const reasons = await explainInvalid(data, verdicts, flags);
  const valid = verdicts.filter(Boolean).length;
  const labels = data.labels && agreement(verdicts, data.labels);

  if (flags.json) {
    const rows = verdicts.map((verdict, index) => ({
      row: reading.rows[index],
      sheet: reading.sheets?.[index],
      title: reading.headings?.[index]?.title || undefined,
      valid: verdict,
      label: data.labels?.[index],
      blanks: blanksIn(data, index) || undefined,
      violations: reasons
        .get(index)
        ?.map((each) =>
          withPlaces(each, data.models[index]!, data.rows[index]!, headingsOf(reading, index)),
        ),
    }));
    const { needsMoreExamples } = model;
    const totals = {
      valid,
      invalid: verdicts.length - valid,
      accuracy: labels?.accuracy,
      needsMoreExamples,
    };
    printDocument(`${JSON.stringify(flags.summary ? totals : { ...totals, rows })}\n`);
  } else {
    if (!flags.summary)
      print(
        verdicts.flatMap((verdict, index) => describeRow(data, index, verdict, reasons.get(index))),
      );
    print([
      `${plural(verdicts.length, noun)}: ${valid} valid, ${verdicts.length - valid} invalid.`,
    ]);
    if (labels) print([`Accuracy: ${describeAgreement(labels)}`]);
  }
  if (flags.strict && (labels?.correct ?? valid) < verdicts.length)
    process.exitCode = exitCodes.negative;
}

/** Blanks break no rule, so a roster whose days off are empty would pass unchecked. */
function checkEmpty({ rows, models }: PlacedRows, file: string): void {
  const { domain, seen } = models[0]!;
  const off = (domain ?? seen)?.find((value) => offValue.test(String(value)));
  const values = new Set(rows.flat());
  if (off === undefined || values.has(off) || !values.has(null) || values.size === 1) return;
  const choices = [
    { text: `It means "${off}"`, options: { empty: off } },
    { text: "It is not filled yet", options: { empty: null } },
  ];
  const reason = `${titleOf(file)}: No cell holds "${off}". What does an empty cell mean?`;
  throw new ReadError("ambiguous-file", reason, { choices });
}

/** How many cells of a roster are still to be filled. */
function blanksIn({ rows, reading }: PlacedRows, index: number): number {
  const clashes = reading.clashes?.filter(({ example }) => example === index) ?? [];
  const isBlank = (value: unknown, at: number) =>
    value === null && !clashes.some(({ cell }) => cell === at);
  return headingsOf(reading, index) ? rows[index]!.filter(isBlank).length : 0;
}

/** The violations of some rows, by index: of invalid ones first, and of those the ones labelled valid. */
async function explainInvalid(
  { rows, labels, models, reading }: PlacedRows,
  verdicts: boolean[],
  flags: CheckFlags,
): Promise<Map<number, Violation[]>> {
  const reasons = new Map<number, Violation[]>();
  if (flags.summary) return reasons;
  const hasSoftRules = models[0]!.rules.some(({ soft }) => soft);
  const urgency = (index: number) => (verdicts[index] ? 0 : labels?.[index] ? 2 : 1);
  const indexes = [...rows.keys()]
    .filter((index) => hasSoftRules || !verdicts[index])
    .sort((a, b) => urgency(b) - urgency(a));
  for (const index of flags.explain ? indexes : indexes.slice(0, explainedByDefault))
    reasons.set(index, await models[index]!.explain(rows[index]!));
  for (const { example, cell, text } of reading.clashes ?? []) {
    const clash = {
      rule: null,
      text: text.replace(/\.$/, ""),
      cells: [cell],
      scopes: [[cell]],
      places: [],
    };
    reasons.set(example, [...(reasons.get(example) ?? []), clash]);
  }
  return reasons;
}

function describeRow(
  data: PlacedRows,
  index: number,
  valid: boolean,
  violations: Violation[] = [],
): string[] {
  const { rows, labels, models, reading } = data;
  const word = (verdict: boolean) => (verdict ? "valid" : "invalid");
  const mismatch = labels && labels[index] !== valid ? `, but labelled ${word(!valid)}` : "";
  const blanks = valid ? blanksIn(data, index) : 0;
  const proviso = blanks > 0 ? ` so far, with ${plural(blanks, "blank cell")}` : "";
  const faults = violations
    .toSorted((a, b) => Number(a.soft ?? false) - Number(b.soft ?? false))
    .flatMap((violation) =>
      violation.rule === null && rows[index]![violation.cells[0]!] === null
        ? violation.text
        : describeViolation(violation, models[index]!, rows[index]!, headingsOf(reading, index)),
    );
  return [
    `${placeOf(reading, index)}: ${word(valid)}${proviso}${mismatch}`,
    ...faults.map((line) => `  ${line}`),
  ];
}
