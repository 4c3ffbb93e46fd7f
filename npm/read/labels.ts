import { note, type Context } from "./context.js";
import { ReadError } from "./error.js";
import { fold, toNumber } from "./values.js";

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
  "+/-",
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
  /(^|[ _-]|^is|^has)(invalid|invalide|infeasible|error|bad|wrong|broken|violat|conflict|reject|fail|not?\b)/i;

export interface LabelCell {
  text: string;
  row: number;
  column?: number;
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

/** The verdicts, or undefined if labels are optional and the file does not say which is valid. */
export function readLabels(
  cells: LabelCell[],
  context: Context,
  column?: number,
): boolean[] | undefined {
  const { say, options, reading } = context;
  const firsts = new Map<string, LabelCell>();
  const keys = new Map<string, string>();
  for (const cell of cells) {
    if (keys.has(cell.text)) continue;
    if (cell.text === "") throw new ReadError("unreadable-file", say.noLabel(cell), cell);
    const key = labelKey(cell.text);
    keys.set(cell.text, key);
    if (!firsts.has(key)) firsts.set(key, cell);
  }
  const distinct = [...firsts.values()];
  const values = distinct.map(({ text }) => text);
  refuseStrayLabel(distinct, context);

  const heading = reading.header && column !== undefined ? (reading.columns[column] ?? "") : "";
  const isPlain =
    values.every(isLabel) &&
    !(negatedHeading.test(heading) && !values.some((text) => /valid/i.test(text)));
  if (options.positive === undefined && !isPlain) {
    if (context.labels === "optional") return undefined;
    const choices = values
      .slice(0, 10)
      .map((positive) => ({
        text: say.choosePositive(positive),
        options: { ...(column === undefined ? {} : { label: heading || column }), positive },
      }));
    throw new ReadError("ambiguous-file", say.whichPositive(values), {
      column: distinct[0]?.column,
      choices,
    });
  }

  const positive = labelKey(String(options.positive ?? "valid"));
  const means = (key: string) =>
    key === positive || (isLabel(key) && verdictOf(key) === verdictOf(positive));
  const found = distinct.find(({ text }) => means(labelKey(text)))?.text;
  if (
    found === undefined &&
    !(isLabel(positive) && values.every(isLabel)) &&
    context.labels === "required"
  ) {
    throw new ReadError("invalid-option", say.noSuchLabel(String(options.positive), values));
  }
  reading.label = {
    ...(column === undefined ? {} : { column }),
    positive: found ?? String(options.positive ?? "valid"),
    values,
  };
  note(context, say.labels(column === undefined ? undefined : columnTitle(context, column), found));
  const validTexts = new Set([...keys].flatMap(([text, key]) => (means(key) ? [text] : [])));
  return cells.map(({ text }) => validTexts.has(text));
}

/** Beside "yes" and "no", a third word is a slip, and calling it invalid could be wrong. */
function refuseStrayLabel(distinct: LabelCell[], { say }: Context): void {
  const found = new Set(distinct.map(({ text }) => verdictOf(text)));
  const stray = distinct.find(({ text }) => !isLabel(text));
  if (stray && found.size === 3)
    throw new ReadError("unreadable-file", say.badLabel(stray, stray.text), stray);
}

/** A column as messages name it: its number from 1 and, if it has one, its heading. */
export function columnTitle({ reading, say }: Context, column: number): string {
  return say.column(column + 1, reading.header ? reading.columns[column] : undefined);
}
