import type { AnsweredQuestion, Example, Rule, SavedInterview, Value } from "../../index.js";
import { fingerprint } from "./fingerprint.js";
import { en, type Messages } from "../text/en.js";
import { WorkError } from "./errors.js";
import { isPreset, presetPuzzle, type PresetName } from "./presets.js";
import { boardLimits, cellCount, domainOf, type Puzzle } from "./puzzle.js";

/** What a visitor has said of a rule: that it is right, or else that it is wrong. */
export interface Ruling {
  /** It is validated when it is put to use. */
  rule: Rule;
  confirmed: boolean;
}

/** A visitor's work on one board: what storage, links and downloads hold. */
export interface Work {
  format: "ruleseer-work";
  version: 1;
  /** The name of a preset, or a puzzle in full. */
  puzzle: PresetName | Puzzle;
  examples: Example[];
  rulings?: Ruling[];
  /** It has a format and version of its own, and is validated when it is resumed. */
  interview?: SavedInterview;
}

export function newWork(puzzle: Work["puzzle"]): Work {
  const examples = typeof puzzle === "string" ? [] : (puzzle.examples ?? []);
  return { format: "ruleseer-work", version: 1, puzzle, examples };
}

/** A short name for the puzzle that a page asks for. */
export function homeName(puzzle: Work["puzzle"]): string {
  return typeof puzzle === "string" ? puzzle : fingerprint(puzzle);
}

/** The id of the board for a puzzle that a page gives in full. A preset's id is its name. */
export const givenId = (home: string) => `given-${home}`;

/** A preset's words are in the language of `text`. */
export function puzzleOf({ puzzle }: Work, text: Messages): Puzzle {
  return typeof puzzle === "string" ? presetPuzzle(puzzle, text) : puzzle;
}

/** A labelled grid or a ruling. Those of a board share one history. */
export type Teaching = Example | Ruling;

export function teachingsOf({ examples, rulings = [] }: Pick<Work, "examples" | "rulings">) {
  return [...rulings, ...examples];
}

/** The interview has not been validated, so its answers may be anything. */
export function answersOf({ interview }: Work): AnsweredQuestion[] {
  return Array.isArray(interview?.answers) ? interview.answers : [];
}

/** Validates work that came from outside: JSON text, or the value that it holds. */
export function parseWork(input: unknown): Work {
  const work = fieldsOf(input, "work");
  demand(work.format === "ruleseer-work", "format");
  demand(isIndex(work.version) && work.version > 0, "version");
  if (work.version > 1) throw new WorkError("newer-version", "version");
  const puzzle = isPreset(work.puzzle) ? work.puzzle : parsePuzzle(work.puzzle);
  const blank = newWork(puzzle);
  return {
    ...blank,
    examples: parseExamples(work.examples, puzzleOf(blank, en)),
    ...(work.rulings != null && { rulings: parseRulings(work.rulings) }),
    ...(work.interview != null && { interview: parseInterview(work.interview) }),
  };
}

/** Validates a puzzle, except for the rules of its model, which `buildModel` validates. */
export function parsePuzzle(input: unknown): Puzzle {
  const fields = fieldsOf(input, "puzzle");
  demand(
    isList(fields.shape, (size) => isIndex(size) && size > 0, 1),
    "shape",
  );
  const puzzle = fields as unknown as Puzzle;
  const cells = cellCount(puzzle);
  if (cells > boardLimits.cells) throw new WorkError("limit-exceeded", "shape");

  const checks = fieldChecks(cells, puzzle.shape.length);
  for (const [name, value] of Object.entries(fields)) {
    demand(value === undefined || (checks.get(name)?.(value) ?? false), name);
  }
  for (let cell = 0; cell < cells; cell++) {
    const { length } = domainOf(puzzle, cell);
    demand(length > 0, "domain");
    if (length > boardLimits.values) throw new WorkError("limit-exceeded", "domain");
  }
  return puzzle.examples ? { ...puzzle, examples: parseExamples(puzzle.examples, puzzle) } : puzzle;
}

function fieldChecks(cells: number, dimensions: number): Map<string, (value: unknown) => boolean> {
  const isText = (value: unknown) => typeof value === "string";
  const isDomain = (value: unknown) =>
    isList(value, isValue, 1) && new Set(value).size === value.length;
  const isVariable = (value: unknown) =>
    isObject(value) && isText(value.name) && (value.domain === undefined || isDomain(value.domain));
  const isSign = (value: unknown) => isList(value, (cell) => isIndex(cell) && cell < cells, 2, 2);
  const checks: Record<keyof Puzzle, (value: unknown) => boolean> = {
    shape: Array.isArray,
    examples: Array.isArray,
    title: isText,
    description: isText,
    domain: isDomain,
    variables: (value) => isList(value, isVariable, cells, cells),
    axes: (value) => isList(value, isText, dimensions, dimensions),
    model: (value) => isObject(value) && Array.isArray(value.rules),
    regions: (value) => isList(value, isIndex, cells, cells),
    signs: (value) => isList(value, isSign),
    rowLabels: (value) => isList(value, isText),
    columnLabels: (value) => isList(value, isText),
    look: (value) => value === "chessboard" && dimensions === 1,
  };
  return new Map(Object.entries(checks));
}

function parseExamples(input: unknown, puzzle: Puzzle): Example[] {
  demand(Array.isArray(input), "examples");
  if (input.length > boardLimits.examples) throw new WorkError("limit-exceeded", "examples");
  const cells = cellCount(puzzle);
  const fits = (value: unknown, cell: number) =>
    value === null || domainOf(puzzle, cell).includes(value as Value);
  return input.map((example: unknown, index) => {
    demand(isObject(example) && typeof example.valid === "boolean", `examples[${index}].valid`);
    demand(isList(example.values, fits, cells, cells), `examples[${index}].values`);
    const values = [...example.values] as Example["values"];
    return { values, valid: example.valid, ...(example.sure === true && { sure: true }) };
  });
}

function parseRulings(input: unknown): Ruling[] {
  const isRuling = (value: unknown) =>
    isObject(value) &&
    typeof value.confirmed === "boolean" &&
    isObject(value.rule) &&
    typeof value.rule.text === "string";
  demand(isList(input, isRuling), "rulings");
  return (input as Ruling[]).map(({ rule, confirmed }) => ({ rule, confirmed }));
}

function parseInterview(input: unknown): SavedInterview {
  demand(isObject(input), "interview");
  return input as unknown as SavedInterview;
}

function fieldsOf(input: unknown, place: string): Record<string, unknown> {
  let value = input;
  try {
    if (typeof input === "string") value = JSON.parse(input);
  } catch {
    throw new WorkError("invalid-input", place);
  }
  demand(isObject(value), place);
  return value;
}

function demand(condition: boolean, place: string): asserts condition {
  if (!condition) throw new WorkError("invalid-input", place);
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isIndex(value: unknown): value is number {
  return Number.isInteger(value) && (value as number) >= 0;
}

function isValue(value: unknown): boolean {
  return typeof value === "string" || Number.isFinite(value);
}

function isList(
  value: unknown,
  isItem: (item: unknown, index: number) => boolean,
  least = 0,
  most = Infinity,
): value is unknown[] {
  return (
    Array.isArray(value) && value.length >= least && value.length <= most && value.every(isItem)
  );
}
