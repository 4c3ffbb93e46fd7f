import { columnOption, columnTitle } from "../columns.js";
import type { Context } from "../context.js";
import { ReadError } from "../error.js";
import { isLabel, labelHeading, labelKey, likelyHeading, verdictOf } from "../labels.js";
import { cellAt, sampleSize, type Table } from "../sheet.js";
import { toNumber } from "../values.js";

/** A column that holds only usual labels, or at most two distinct texts. */
interface Candidate {
  column: number;
  /** Its distinct texts, in one spelling each. */
  keys: string[];
}

const maxChoices = 10;

/** The column of labels among `columns`. Throws with the choices unless one stands out. */
export function findLabelColumn(table: Table, columns: number[], context: Context): number {
  const likely = likelyColumns(table, columns, context);
  if (likely.length === 1 && likely[0] !== undefined) return likely[0];

  const { say } = context;
  const offered =
    likely.length > 0
      ? likely
      : columns.filter((column) => profile(table, column)?.keys.length === 2);
  // Labels stand last far more often than anywhere else, so that choice is never cut off.
  const choices = [...offered.slice(0, -1).slice(0, maxChoices - 1), ...offered.slice(-1)].map(
    (column) => ({
      text: say.chooseLabel(columnTitle(context, column)),
      options: { label: columnOption(context, column) },
    }),
  );
  const unlabelled =
    context.labels === "required"
      ? [{ text: say.chooseAllValid, options: { allValid: true } }]
      : [];
  const reason = likely.length > 0 ? say.whichLabel(likely.length) : say.noLabelColumn;
  throw new ReadError("ambiguous-file", reason, { choices: [...choices, ...unlabelled] });
}

/** The columns that are most likely to hold the labels, all equally so. */
export function likelyColumns(table: Table, columns: number[], context: Context): number[] {
  const named = columns.filter((column) => labelHeading.test(table.names[column] ?? ""));
  if (named.length > 0) return named;

  const { positive } = context.options;
  const all = columns.flatMap((column) => profile(table, column) ?? []);
  const holding = all.filter(
    ({ keys }) => positive !== undefined && keys.includes(labelKey(String(positive))),
  );
  const candidates = holding.length > 0 ? holding : all;
  const last = columns.at(-1) ?? 0;
  const usual = candidates.filter((candidate) => looksLikeLabels(candidate, last));
  const isHeaded = (column: number) => likelyHeading.test(table.names[column] ?? "");
  const headed = candidates.filter(({ column }) => isHeaded(column));
  const inWords = usual.filter(isWords);
  const faulty = columns.filter((column) => hasSlips(table, column)).map((column) => ({ column }));
  const faultyLast = faulty.filter(({ column }) => column === last);
  const lastBits = [
    ...usual.filter((each) => each.column === last && !isWords(each)),
    ...faultyLast,
  ];

  const tiers = [
    usual.filter(({ keys }) => keys.every((key) => key.includes("valid"))),
    [
      ...headed.filter(({ keys }) => keys.every(isLabel)),
      ...faulty.filter(({ column }) => isHeaded(column)),
    ],
    // The papers' files have no header and end in 0 or 1, whatever numbers come before.
    !context.reading.header && lastBits.length > 0 ? [...lastBits, ...inWords] : [],
    [...headed, ...usual, ...faultyLast],
    holding,
    faulty,
  ];
  const best = tiers.find(({ length }) => length > 0) ?? [];
  return [...new Set(best.map(({ column }) => column))].sort((a, b) => a - b);
}

function isWords({ keys }: Candidate): boolean {
  return keys.every((key) => toNumber(key) === undefined);
}

function hasBothVerdicts(labels: string[]): boolean {
  return new Set(labels.map(verdictOf)).size === 2;
}

/** When examples are few, a column that is 1 or "n" throughout is most often a variable. */
function looksLikeLabels(candidate: Candidate, last: number): boolean {
  const { keys, column } = candidate;
  if (!keys.every(isLabel)) return false;
  return (
    hasBothVerdicts(keys) ||
    column === last ||
    (isWords(candidate) && keys.every(({ length }) => length > 1))
  );
}

/** Stops at the first sign of a variable, so that wide and long tables cost little. */
function profile({ body }: Table, column: number): Candidate | undefined {
  const texts = new Set<string>([""]);
  const keys = new Set<string>();
  for (const line of body) {
    const text = cellAt(line, column);
    if (texts.has(text)) continue;
    texts.add(text);
    keys.add(labelKey(text));
    if (keys.size > 2 && ![...keys].every(isLabel)) return undefined;
  }
  // 1, 0 and -1 together are three values, not two labels.
  if (keys.size === 0 || (keys.has("0") && keys.has("-1"))) return undefined;
  return { column, keys: [...keys] };
}

/** Labels with a slip among them, which is better pointed out than passed over. */
function hasSlips(table: Table, column: number): boolean {
  const lines = table.body.slice(0, sampleSize);
  const labels: string[] = [];
  for (const [index, line] of lines.entries()) {
    if (isLabel(cellAt(line, column))) labels.push(cellAt(line, column));
    else if (index - labels.length >= Math.max(1, lines.length / 20)) return false;
  }
  return hasBothVerdicts(labels) && !profile(table, column);
}
