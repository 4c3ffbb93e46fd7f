import { columnOption, type Table } from "./columns.js";
import type { Context } from "./context.js";
import { ReadError } from "./error.js";
import {
  columnTitle,
  isLabel,
  labelHeading,
  labelKey,
  likelyHeading,
  verdictOf,
} from "./labels.js";
import { cellAt, sampleSize } from "./sheet.js";
import type { ReadChoice } from "./types.js";
import { toNumber } from "./values.js";

/** A column with so few distinct texts that it could hold the labels. */
interface Candidate {
  column: number;
  name: string;
  /** Its distinct labels, in one spelling each. */
  keys: string[];
  /** Every text in it is a usual label. */
  isUsual: boolean;
}

const maxChoices = 10;

/** The column of labels among `columns`. Throws with the choices unless one stands out. */
export function findLabelColumn(table: Table, columns: number[], context: Context): number {
  const named = columns.filter((column) => labelHeading.test(table.names[column] ?? ""));
  const likely = named.length > 0 ? named : likelyColumns(table, columns, context);
  if (likely.length === 1 && likely[0] !== undefined) return likely[0];

  const { say } = context;
  const choose = (column: number): ReadChoice => ({
    text: say.chooseLabel(columnTitle(context, column)),
    options: { label: columnOption(table, column) },
  });
  // Labels stand last far more often than anywhere else, so that choice is never cut off.
  const offer = (all: number[]) =>
    (all.length > maxChoices ? [...all.slice(0, maxChoices - 1), ...all.slice(-1)] : all).map(
      choose,
    );
  const unlabelled =
    context.labels === "required"
      ? [{ text: say.chooseAllValid, options: { allValid: true } }]
      : [];
  if (likely.length > 1) {
    throw new ReadError("ambiguous-file", say.whichLabel(likely.length), {
      choices: [...offer(likely), ...unlabelled],
    });
  }
  const twoValued = columns.filter((column) => profile(table, column)?.keys.length === 2);
  throw new ReadError("ambiguous-file", say.noLabelColumn, {
    choices: [...unlabelled, ...offer(twoValued)],
  });
}

/** The columns that are most likely to hold the labels, all equally so. */
export function likelyColumns(table: Table, columns: number[], context: Context): number[] {
  const last = columns.at(-1);
  const positive =
    context.options.positive === undefined ? undefined : labelKey(String(context.options.positive));
  const all = columns.flatMap((column) => profile(table, column) ?? []);
  const holding = all.filter(({ keys }) => positive !== undefined && keys.includes(positive));
  const candidates = holding.length > 0 ? holding : all;

  const isWords = ({ keys }: Candidate) => keys.every((key) => toNumber(key) === undefined);
  const headed = candidates.filter(
    ({ name, keys, isUsual }) => likelyHeading.test(name) && (isUsual || keys.length === 2),
  );
  // A column that is 1 throughout is most often a variable, when examples are few.
  const usual = candidates.filter(
    (each) =>
      each.isUsual &&
      (hasBothVerdicts(each) ||
        each.column === last ||
        (isWords(each) && each.keys.every(({ length }) => length > 1))),
  );
  const lastIsBits = usual.some((each) => each.column === last && !isWords(each));
  const mistyped =
    last !== undefined &&
    !usual.some(({ column }) => column === last) &&
    isMostlyLabels(table, last);

  const tiers = [
    usual.filter(({ keys }) => keys.every((key) => key.includes("valid"))),
    headed.filter(({ isUsual }) => isUsual),
    // The papers' files have no header and end in 0 or 1, whatever the other columns hold.
    !context.reading.header && lastIsBits
      ? usual.filter((each) => each.column === last || isWords(each))
      : [],
    [...(mistyped ? [{ column: last }] : []), ...headed, ...usual],
    holding.filter(({ keys }) => keys.length <= 2),
  ];
  if (mistyped && !context.reading.header && !usual.some(isWords)) return [last];
  const best = tiers.find(({ length }) => length > 0) ?? [];
  return [...new Set(best.map(({ column }) => column))].sort((a, b) => a - b);
}

function hasBothVerdicts({ keys }: Candidate): boolean {
  return new Set(keys.map(verdictOf)).size === 2;
}

/** Stops at the first sign of a variable, so that wide and long tables cost little. */
function profile({ body, names }: Table, column: number): Candidate | undefined {
  const texts = new Set<string>();
  const keys = new Set<string>();
  let isUsual = true;
  for (const line of body) {
    const text = cellAt(line, column);
    if (text === "" || texts.has(text)) continue;
    texts.add(text);
    keys.add(labelKey(text));
    isUsual &&= isLabel(text);
    if (!isUsual && keys.size > 2) return undefined;
  }
  // 1, 0 and -1 together are three values, not two labels.
  if (keys.size === 0 || (keys.has("0") && keys.has("-1"))) return undefined;
  return { column, name: names[column] ?? "", keys: [...keys], isUsual };
}

/** Labels with a slip among them, which is better pointed out than passed over. */
function isMostlyLabels({ body }: Table, column: number): boolean {
  const cells = body.slice(0, sampleSize).map((line) => cellAt(line, column));
  const labels = cells.filter(isLabel);
  return (
    new Set(labels.map(verdictOf)).size === 2 &&
    cells.length - labels.length <= Math.max(1, cells.length / 20)
  );
}
