import { RuleseerError, type Violation } from "../index.js";
import type { BoardFlags, ReadFlags } from "./arguments.js";
import { checkRows, readPlacedModel, readPlacedRows, type PlacedRows } from "./boards.js";
import { placeOf } from "./input.js";
import { cellNames } from "./rows.js";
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
  const data = await readPlacedRows(await readPlacedModel(modelFile, flags), file, flags);
  const noun = data.reading.layout === "puzzles" ? "puzzle" : "row";
  if (noun === "puzzle" && data.rows.every((row) => row.every((value) => value === null))) {
    const advice = "If they have, name their blocks, as in --parts cells,solution.";
    throw new RuleseerError("invalid-input", `The puzzles have no solutions to check. ${advice}`);
  }
  const verdicts = await checkRows(data);
  const reasons = await explainInvalid(data, verdicts, flags);
  const valid = verdicts.filter(Boolean).length;
  const labels = data.labels && agreement(verdicts, data.labels);

  if (flags.json) {
    const rows = verdicts.map((verdict, index) => ({
      row: data.reading.rows[index],
      valid: verdict,
      label: data.labels?.[index],
      violations: reasons.get(index),
    }));
    const totals = { valid, invalid: verdicts.length - valid, accuracy: labels?.accuracy };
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

/** The violations of invalid rows, by index. Rows that are labelled valid come first. */
async function explainInvalid(
  { rows, labels, models }: PlacedRows,
  verdicts: boolean[],
  flags: CheckFlags,
): Promise<Map<number, Violation[]>> {
  const reasons = new Map<number, Violation[]>();
  if (flags.summary) return reasons;
  const invalid = [...rows.entries()].filter(([index]) => !verdicts[index]);
  if (labels) invalid.sort(([a], [b]) => Number(labels[b]) - Number(labels[a]));
  for (const [index, row] of flags.explain ? invalid : invalid.slice(0, explainedByDefault)) {
    reasons.set(index, await models[index]!.explain(row));
  }
  return reasons;
}

function describeRow(
  { rows, labels, models, reading }: PlacedRows,
  index: number,
  valid: boolean,
  violations: Violation[] = [],
): string[] {
  const word = (verdict: boolean) => (verdict ? "valid" : "invalid");
  const mismatch = labels && labels[index] !== valid ? `, but labelled ${word(!valid)}` : "";
  return [
    `${placeOf(reading, index)}: ${word(valid)}${mismatch}`,
    ...violations.map(
      ({ text, cells }) => `  ${text}: ${cellNames(models[index]!, rows[index] ?? [], cells)}`,
    ),
  ];
}
