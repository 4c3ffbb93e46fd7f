// Makes one dataset of several files.
import { isDeepStrictEqual } from "node:util";
import { RuleseerError, type Board, type Dataset, type ReadDataset } from "../index.js";
import { cellCount, overlay } from "../shape.js";

const widthOf = ({ examples }: Dataset) => examples[0]!.values.length;
const namesOf = ({ variables }: Dataset) => variables?.map(({ name }) => name);
const areEqual = (items: unknown[]) => items.every((item) => isDeepStrictEqual(item, items[0]));

/** What every file says of the board stays with the dataset, and the rest goes to each example. */
export function mergeDatasets(files: ReadDataset[], paths: string[]): Dataset {
  checkNames(files, paths);
  restoreBlankClues(files);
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
function restoreBlankClues(files: ReadDataset[]): void {
  const puzzles = files.filter(({ reading }) => reading.layout === "puzzles");
  const givens = puzzles.flatMap(({ examples }) => Object.entries(examples[0]!.given ?? {}));
  for (const example of puzzles.flatMap(({ examples }) => examples)) {
    for (const [name, given] of givens) {
      if (typeof given === "object" && "cells" in given && example.given)
        example.given[name] ??= { cells: example.values.map(() => null) };
    }
  }
}

/** Columns that are as many, but have other names or another order, must not be mixed. */
function checkNames(files: Dataset[], paths: string[]): void {
  for (const [index, file] of files.entries()) {
    const names = namesOf(file);
    const first = files.findIndex(({ variables }) => variables?.length === names?.length);
    const others = namesOf(files[first]!);
    const cell = names?.findIndex((name, cell) => name !== others?.[cell]) ?? -1;
    if (cell < 0) continue;
    const [found, wanted] = [names, others].map((each) => JSON.stringify(each?.[cell]));
    const message = `${paths[index]} has ${found} where ${paths[first]} has ${wanted}.`;
    throw new RuleseerError(
      "invalid-input",
      `${message} Give them the same columns, in one order.`,
    );
  }
}
