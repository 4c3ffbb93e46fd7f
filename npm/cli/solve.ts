import type { Model, Row } from "../index.js";
import { searchOptions, type BoardFlags, type ReadFlags, type SearchFlags } from "./arguments.js";
import {
  onlyBoard,
  readBoards,
  readPlacedModel,
  readPlacedRows,
  type PlacedRows,
} from "./boards.js";
import { placeOf } from "./input.js";
import { checkOutput, writeOutput } from "./output.js";
import { cellNames, formatExamples, formatRows, type RowFormat } from "./rows.js";
import { exitCodes, inform, plural, warn } from "./terminal.js";

interface SolveFlags extends ReadFlags, SearchFlags, BoardFlags {
  samples?: number;
  count?: number | true;
  format?: RowFormat;
  output?: string;
}

export async function runSolve(
  modelFile: string,
  file: string | undefined,
  flags: SolveFlags,
): Promise<void> {
  await checkOutput(flags.output, [modelFile, file]);
  const model = await readPlacedModel(modelFile, flags);
  if (model.seen ?? model.variables?.some(({ seen }) => seen)) {
    inform(flags, "The model declares no domain, so the values seen in its examples are used.");
  }
  if (file !== undefined && (flags.samples ?? flags.count) === undefined) {
    const data = await readPlacedRows(model, file, flags);
    return writeRows(data.models, await complete(data, flags), flags, data);
  }
  const models = await readBoards(model, file, flags);
  if (flags.count !== undefined) return count(models, flags);
  const placed = onlyBoard(models);
  const rows = await sample(placed, flags);
  return writeRows(
    rows.map(() => placed),
    rows,
    flags,
  );
}

async function writeRows(
  models: Model[],
  rows: (Row | null)[],
  { format, output }: SolveFlags,
  data?: PlacedRows,
): Promise<void> {
  if (rows.length === 0 || rows.includes(null)) process.exitCode = exitCodes.negative;
  // With nothing to show, an earlier output file is worth more than an empty one.
  if (!rows.some(Boolean)) return;
  const isWatched = process.stdout.isTTY && output === undefined;
  const own = format ? undefined : data && inOwnLayout(data, rows);
  await writeOutput(
    output,
    own ?? (await formatRows(models, rows, format ?? (isWatched ? "grid" : "csv"))),
  );
}

/** Bare rows would lose the boards that a file came with. */
function inOwnLayout(data: PlacedRows, rows: (Row | null)[]): string | undefined {
  const isJson = ["json", "pthg"].includes(data.reading.format);
  if (!data.boards) return undefined;
  return isJson ? formatExamples(data.boards, data.rows, rows) : data.write?.(rows);
}

async function count(models: Model[], flags: SolveFlags): Promise<void> {
  const limit = typeof flags.count === "number" ? flags.count : 1_000_000;
  const found: number[] = [];
  for (const model of models)
    found.push(await model.count({ limit, timeLimitMs: searchOptions(flags).timeLimitMs }));
  if (found.includes(limit))
    warn(`Counting stopped at the limit of ${plural(limit, "row")}; there may be more.`);
  await writeOutput(flags.output, `${found.join("\n")}\n`);
}

async function sample(model: Model, flags: SolveFlags): Promise<Row[]> {
  const wanted = flags.samples ?? 1;
  const rows = await model.sample(wanted, searchOptions(flags));
  if (rows.length === 0) warn("No solution: no row meets all the rules.");
  else if (rows.length < wanted) warn(`Found only ${plural(rows.length, "valid row")}.`);
  return rows;
}

async function complete(
  { rows, models, reading }: PlacedRows,
  flags: SolveFlags,
): Promise<(Row | null)[]> {
  // Puzzles often mark a blank with 0, and a model that lacks that value could not complete them.
  const hasZero = [...new Set(models)]
    .flatMap((model) => [model, ...(model.variables ?? [])])
    .some(({ domain, seen }) => (domain ?? seen)?.includes(0));
  const zerosAreBlank = !hasZero && !flags.blank && rows.some((row) => row.includes(0));
  if (zerosAreBlank) inform(flags, "0 is not a value of the model, and is read as blank.");

  const completed: (Row | null)[] = [];
  for (const [index, read] of rows.entries()) {
    const row = zerosAreBlank ? read.map((value) => (value === 0 ? null : value)) : read;
    const model = models[index]!;
    const solution = await model.complete(row, searchOptions(flags));
    completed.push(solution);
    if (solution) continue;
    const cells = await model.conflict(row, searchOptions(flags));
    const cause =
      cells.length > 0
        ? `these cells conflict: ${cellNames(model, row, cells)}`
        : "no row meets all the rules";
    warn(`${placeOf(reading, index)}: no solution, as ${cause}.`);
  }
  return completed;
}
