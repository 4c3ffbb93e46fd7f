// Puts a model on the board that the flags describe, or on the boards that a file holds.
import { isDeepStrictEqual } from "node:util";
import { readRows, RuleseerError, type Model, type ReadRows, type Row } from "../index.js";
import { readOptions, type BoardFlags, type ReadFlags } from "./arguments.js";
import { readData, readModel } from "./input.js";
import { placeOf } from "./places.js";

/** The rows of a file, and for each the model on its board. */
export interface PlacedRows extends ReadRows {
  models: Model[];
}

export async function readPlacedModel(path: string, flags: BoardFlags): Promise<Model> {
  const model = await readModel(path, flags);
  const { shape, domain } = flags;
  // A domain alone waits for the boards of a file, if the model has no board.
  const moves = shape ?? (!model.needs && domain);
  return moves ? model.on({ shape: shape ?? model.shape, domain, given: model.given }) : model;
}

export function readPlacedRows(
  model: Model,
  path: string,
  flags: ReadFlags & BoardFlags,
): Promise<PlacedRows> {
  return readData(path, flags, async (bytes) => {
    const data = await readRows(bytes, { ...readOptions(flags), model });
    const models = data.rows.map(() => model);
    for (const [index, board] of data.boards?.entries() ?? []) {
      const rethrow = ({ code, message }: RuleseerError): never => {
        throw new RuleseerError(code, `${placeOf(data.reading, index)}: ${message}`);
      };
      models[index] = isDeepStrictEqual(board, data.boards?.[index - 1])
        ? models[index - 1]!
        : await model.on({ ...board, domain: flags.domain ?? board.domain }).catch(rethrow);
    }
    return { ...data, models };
  });
}

/** Checks the rows of each board in one call. A list that fills a cell twice is invalid. */
export async function checkRows({ rows, models, reading }: PlacedRows): Promise<boolean[]> {
  const verdicts: boolean[][] = [];
  for (let start = 0, end = 0; start < rows.length; start = end) {
    while (models[end] === models[start]) end++;
    verdicts.push(await models[start]!.check(rows.slice(start, end)));
  }
  const clashing = new Set(reading.clashes?.map(({ example }) => example));
  return verdicts.flat().map((valid, index) => valid && !clashing.has(index));
}

/** For a command that takes boards and no rows: the model on each board of a file, if one is named. */
export async function readBoards(
  model: Model,
  path: string | undefined,
  flags: ReadFlags & BoardFlags,
): Promise<Model[]> {
  if (path === undefined) {
    if (!model.needs) return [model];
    const wanted = Object.keys(model.needs).length > 0 ? "" : ", or give --shape";
    throw new RuleseerError(
      "needs-board",
      `The model needs a board. Name a puzzle's file${wanted}.`,
    );
  }
  const { rows, boards, models } = await readPlacedRows(model, path, flags);
  const isPartial = (row: Row) => row.includes(null) && row.some((value) => value !== null);
  if (boards && !rows.some(isPartial)) return [...new Set(models)];
  const message =
    "--samples, --count and export take a file of puzzles, but none of rows to complete.";
  throw new RuleseerError("invalid-option", message);
}

export function onlyBoard(models: Model[]): Model {
  if (models.length === 1) return models[0]!;
  const message = `This takes one puzzle, but the file has ${models.length}.`;
  throw new RuleseerError("invalid-input", message);
}
