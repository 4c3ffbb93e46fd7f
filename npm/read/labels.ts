import { columnOption, columnTitle } from "./columns.js";
import { note, placeAt, type Context } from "./context.js";
import { ReadError, type Place } from "./error.js";
import { fold } from "./spellings.js";
import { toNumber } from "./values.js";

const pairs = [
  "valid/invalid",
  "valid/not valid",
  "valide/invalide",
  "valide/non valide",
  "1/0",
  "1/-1",
  "true/false",
  "vrai/faux",
  "wahr/falsch",
  "yes/no",
  "y/n",
  "oui/non",
  "ja/nein",
  "ok/not ok",
  "ok/ko",
  "pass/fail",
  "good/bad",
  "positive/negative",
  "correct/incorrect",
  "feasible/infeasible",
  "solution/non-solution",
  "✓/✗",
].map((pair) => pair.split("/"));

const verdicts = new Map(
  pairs.flatMap((pair) => pair.map((word, side) => [word, side === 0] as const)),
);

/** Headings that can only be those of the labels. */
export const labelHeading =
  /^(is[ _-]?)?(label|valid|valide|validity|validité|étiquette|feasible)\??$/i;
/** Headings that labels often have, but a variable may have too. */
export const likelyHeading =
  /^(is[ _-]?)?(class|classe|target|ok|solution|result|outcome|verdict|status)\??$/i;
/** Under these, "yes" may well mean invalid. */
const negatedHeading =
  /(^|[ _-]|^is|^has)(invalid|infeasible|error|bad|wrong|broken|violat|conflict|reject|fail|not?\b)/i;

export interface LabelCell {
  text: string;
  row: number;
}

/** One key for the spellings of a label, such as "1" and "1.0", or "Yes" and "YES". */
export function labelKey(text: string): string {
  return String(toNumber(text) ?? fold(text));
}

/** Whether a usual label means valid, or undefined for any other text. */
export function verdictOf(text: string): boolean | undefined {
  return verdicts.get(text) ?? verdicts.get(labelKey(text));
}

export function isLabel(text: string): boolean {
  return verdictOf(text) !== undefined;
}

/** Whether both texts are from one pair of labels, such as "yes" and "no". */
export function areOnePair(first: string, second: string): boolean {
  const keys = [labelKey(first), labelKey(second)];
  return pairs.some((pair) => keys.every((key) => pair.includes(key)));
}

/** The verdicts, or undefined if labels are optional and some are missing or unclear. */
export function readLabels(
  cells: LabelCell[],
  context: Context,
  column?: number,
): boolean[] | undefined {
  const { say, options, reading } = context;
  const firstRows = new Map<string, number>();
  for (const { text, row } of cells) if (!firstRows.has(text)) firstRows.set(text, row);
  const texts = [...firstRows.keys()];
  if (context.labels === "optional" && texts.includes("")) return passOver(context, column);
  refuseSlips(texts, context, (text) => {
    const row = firstRows.get(text) ?? 0;
    return column === undefined ? { row } : placeAt(context, row, column);
  });
  const values = [...new Map(texts.map((text) => [labelKey(text), text])).values()];

  if (options.positive === undefined && !speakForThemselves(values, context, column)) {
    if (context.labels === "optional") return passOver(context, column);
    throw whichPositive(values, context, column);
  }
  const positive = String(options.positive ?? "valid");
  const meansValid = (text: string) =>
    labelKey(text) === labelKey(positive) ||
    (isLabel(text) && verdictOf(text) === verdictOf(positive));
  const found = values.find(meansValid);
  if (
    found === undefined &&
    context.labels === "required" &&
    ![positive, ...values].every(isLabel)
  ) {
    throw new ReadError("invalid-option", say.noSuchLabel(positive, values));
  }
  reading.label = { column, positive: found ?? positive, values };
  note(context, say.labels(column === undefined ? undefined : columnTitle(context, column), found));
  const validTexts = new Set(texts.filter(meansValid));
  return cells.map(({ text }) => validTexts.has(text));
}

function passOver(context: Context, column?: number): undefined {
  if (column !== undefined) note(context, context.say.unusedLabels(columnTitle(context, column)));
}

/** Beside "yes" and "no", a third word is a slip, and calling it invalid could be wrong. */
function refuseSlips(
  texts: string[],
  { say, reading, labels }: Context,
  placeOf: (text: string) => Place,
): void {
  if (texts.includes(""))
    throw new ReadError("unreadable-file", say.noLabel(placeOf("")), placeOf(""));
  const stray = texts.find((text) => !isLabel(text));
  if (stray === undefined || new Set(texts.map(verdictOf)).size < 3) return;
  // With no heading to say so, the column may not be one of labels at all.
  const choices =
    reading.header || labels === "optional"
      ? []
      : [{ text: say.chooseAllValid, options: { allValid: true } }];
  const place = placeOf(stray);
  throw new ReadError("unreadable-file", say.badLabel(place, stray), { ...place, choices });
}

function speakForThemselves(labels: string[], context: Context, column?: number): boolean {
  const isNegated =
    column !== undefined && negatedHeading.test(String(columnOption(context, column)));
  return labels.every((text) => isLabel(text) && (!isNegated || /valid/i.test(text)));
}

function whichPositive(labels: string[], context: Context, column?: number): ReadError {
  const { say } = context;
  const maxChoices = 10;
  const where = column === undefined ? {} : { label: columnOption(context, column) };
  const choices = labels
    .slice(0, maxChoices)
    .map((positive) => ({ text: say.choosePositive(positive), options: { ...where, positive } }));
  return new ReadError("ambiguous-file", say.whichPositive(labels), { choices });
}
