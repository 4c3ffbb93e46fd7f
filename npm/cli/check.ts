import { readRows, type Model, type ReadRows, type Violation } from "../index.js";
import { readOptions, type ReadFlags } from "./arguments.js";
import { placeOf, readData, readModel } from "./input.js";
import { cellNames } from "./rows.js";
import { exitCodes, plural, print, printDocument } from "./terminal.js";

interface CheckFlags extends ReadFlags {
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
  const model = await readModel(modelFile, flags);
  const data = await readData(file, flags, (bytes) =>
    readRows(bytes, { ...readOptions(flags), model }),
  );
  const verdicts = await model.check(data.rows);
  const reasons = await explainInvalid(model, data, verdicts, flags);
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
        verdicts.flatMap((verdict, index) =>
          describeRow(model, data, index, verdict, reasons.get(index)),
        ),
      );
    print([
      `${plural(verdicts.length, "row")}: ${valid} valid, ${verdicts.length - valid} invalid.`,
    ]);
    if (labels) print([`Accuracy: ${describeAgreement(labels)}`]);
  }
  if (flags.strict && (labels?.correct ?? valid) < verdicts.length)
    process.exitCode = exitCodes.negative;
}

/** The violations of invalid rows, by index. Rows that are labelled valid come first. */
async function explainInvalid(
  model: Model,
  { rows, labels }: ReadRows,
  verdicts: boolean[],
  flags: CheckFlags,
): Promise<Map<number, Violation[]>> {
  const reasons = new Map<number, Violation[]>();
  if (flags.summary) return reasons;
  const invalid = [...rows.entries()].filter(([index]) => !verdicts[index]);
  if (labels) invalid.sort(([a], [b]) => Number(labels[b]) - Number(labels[a]));
  for (const [index, row] of flags.explain ? invalid : invalid.slice(0, explainedByDefault)) {
    reasons.set(index, await model.explain(row));
  }
  return reasons;
}

function describeRow(
  model: Model,
  { rows, labels, reading }: ReadRows,
  index: number,
  valid: boolean,
  violations: Violation[] = [],
): string[] {
  const word = (verdict: boolean) => (verdict ? "valid" : "invalid");
  const mismatch = labels && labels[index] !== valid ? `, but labelled ${word(!valid)}` : "";
  return [
    `${placeOf(reading, index)}: ${word(valid)}${mismatch}`,
    ...violations.map(
      ({ text, cells }) => `  ${text}: ${cellNames(model, rows[index] ?? [], cells)}`,
    ),
  ];
}
