/** Makes one data set of several files. */
import { RuleseerError } from "../errors.js";
import { cellCount, overlay } from "../shape.js";
import type { Board, Dataset, Example, Value } from "../types.js";
import { createContext, kindOf, note, type Context } from "./context.js";
import { checkOptions, joinOptions } from "./options.js";
import { distinct, tally } from "./sheet.js";
import { respellNames, respellValues } from "./spellings.js";
import { completed } from "./take/boards.js";
import type { JoinedDataset, JoinOptions, ReadDataset } from "./types.js";

const widthOf = ({ examples }: Dataset) => examples[0]!.values.length;
const namesOf = ({ variables }: Dataset) => variables?.map(({ name }) => name);
const areEqual = (items: unknown[]) =>
  distinct(items.map((item) => JSON.stringify(item))).length < 2;

export function joinExamples(files: readonly ReadDataset[], options: JoinOptions): JoinedDataset {
  checkOptions(options, joinOptions);
  if (!files?.length || !files.every((file) => file?.reading && file.examples?.length))
    throw new RuleseerError(
      "invalid-input",
      "The files must be a list of what `readExamples` gives.",
    );
  const context = createContext(options, "none");
  const { notes } = context.reading;
  const areHeaded = files.length > 1 && files.every(({ reading }) => reading.headings?.[0]?.rows);
  if (
    areHeaded &&
    (files.some(({ given }) => !given) || !areEqual(files.map(({ given }) => given)))
  ) {
    const examples = files.flatMap(({ examples, shape, given }) =>
      examples.map((example) => overlay<Example>({ shape, given: { ...given } }, { ...example })),
    );
    return { examples: withOneSpelling(withSameGivens(examples, context), true, context), notes };
  }
  checkNames(files, options.names ?? files.map((_, at) => `#${at + 1}`), context);
  const data = merge(restoreBlankClues(files));
  const isDeclared =
    files.length === 1 ||
    files.some(({ reading }) => ["json", "pthg"].includes(reading.format) || reading.parts);
  return {
    ...data,
    examples: isDeclared ? data.examples : withOneSpelling(data.examples, areHeaded, context),
    notes,
  };
}

function withOneSpelling(examples: Example[], isRoster: boolean, context: Context): Example[] {
  const counts = new Map<Value | null, number>();
  for (const { values } of examples)
    for (const [value, count] of tally(values)) counts.set(value, (counts.get(value) ?? 0) + count);
  const names = [...counts.keys()].filter((value) => typeof value === "string");
  const changes: Map<Value | null, Value> = respellValues(names, () => counts, isRoster, context);
  if (changes.size === 0) return examples;
  return examples.map((example) => ({
    ...example,
    values: example.values.map((value) => changes.get(value) ?? value),
  }));
}

/** People get one spelling, and what one file says of them holds in the others. */
function withSameGivens(examples: Example[], context: Context): Example[] {
  const kinds = new Map(
    examples.flatMap(({ given = {} }) =>
      Object.entries(given).map(([name, each]) => [name, kindOf(each)]),
    ),
  );
  const axes = examples.map(({ given = {} }) => ({
    givens: new Map(
      Object.entries(given).map(([name, each]) => [
        name,
        Object.values(each)[0] as (Value | null)[],
      ]),
    ),
  }));
  const people = axes.map(({ givens }) => givens.get("name") ?? []);
  const respelt = respellNames(
    people.map((names) => names.map(String)),
    context,
  );
  for (const [at, names] of people.entries())
    if (names.length > 0)
      axes[at]!.givens.set(
        "name",
        names.map((name, line) => (name === String(name) ? respelt[at]![line]! : name)),
      );
  const shared = [...kinds].flatMap(([name, kind]) => {
    const lists = completed(axes, name, null);
    if (!lists) note(context, context.say.partialGiven(name));
    return lists ? [{ name, kind, lists }] : [];
  });
  return examples.map((example, at) => ({
    ...example,
    given: Object.fromEntries(
      shared.map(({ name, kind, lists }) => [name, { [kind]: lists[at] }]),
    ) as Example["given"],
  }));
}

/** What every file says of the board stays with the data set, and the rest goes to each example. */
function merge(files: readonly Dataset[]): Dataset {
  const hasOneWidth = areEqual(files.map(widthOf));
  const declared = files.flatMap(({ variables }) => (variables ? [variables] : []));
  const sharesVariables = hasOneWidth && areEqual(declared);
  const boards = files.map((file): Board => {
    const width = widthOf(file);
    const alike = files.find(({ shape }) => shape && cellCount(shape) === width);
    // Variables that the files do not share leave only their values.
    const values = sharesVariables
      ? []
      : file.variables?.flatMap(({ domain }) => domain ?? file.domain ?? []);
    return {
      shape: file.shape ?? alike?.shape ?? (hasOneWidth ? undefined : [width]),
      domain: values?.length ? [...new Set(values)] : file.domain,
      given: file.given,
    };
  });
  const fields = (board: Board, areShared: boolean): Board =>
    Object.fromEntries(
      Object.entries(board).filter(
        ([name]) => areEqual(boards.map((each) => each[name as keyof Board])) === areShared,
      ),
    );
  return {
    ...fields(boards[0]!, true),
    variables: sharesVariables ? declared[0] : undefined,
    axes: files.find(({ axes }) => axes)?.axes,
    examples: files.flatMap(({ examples }, index) => {
      const own = fields(boards[index]!, false);
      return examples.map((example) => overlay(own, example));
    }),
  };
}

/** The reader drops a given that is blank in all of a file's puzzles, but another file may use it. */
function restoreBlankClues(files: readonly ReadDataset[]): Dataset[] {
  const puzzles = files.filter(({ reading }) => reading.layout === "puzzles");
  const givens = puzzles.flatMap(({ examples }) => Object.entries(examples[0]!.given ?? {}));
  const clues = givens.filter(([, given]) => kindOf(given) === "cells");
  const restore = (example: Example): Example => {
    const blank = clues.map(([name]) => [name, { cells: example.values.map(() => null) }] as const);
    return example.given ? overlay({ given: Object.fromEntries(blank) }, example) : example;
  };
  return files.map((file) =>
    puzzles.includes(file) ? { ...file, examples: file.examples.map(restore) } : file,
  );
}

/** Columns that are as many, but have other names or another order, must not be mixed. */
function checkNames(files: readonly Dataset[], paths: string[], { say }: Context): void {
  for (const [index, file] of files.entries()) {
    const names = namesOf(file);
    const first = files.findIndex(({ variables }) => variables?.length === names?.length);
    const others = namesOf(files[first]!);
    const cell = names?.findIndex((name, cell) => name !== others?.[cell]) ?? -1;
    if (cell < 0) continue;
    const message = say.otherNames(paths[index]!, names![cell]!, paths[first]!, others![cell]!);
    throw new RuleseerError("invalid-input", message);
  }
}
