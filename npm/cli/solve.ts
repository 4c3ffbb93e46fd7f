import { readRows, RuleseerError, type Model, type Row } from "../index.js";
import { readOptions, searchOptions, type ReadFlags, type SearchFlags } from "./arguments.js";
import { placeOf, readData, readModel } from "./input.js";
import { checkOutput, writeOutput } from "./output.js";
import { cellNames, formatRows, type RowFormat } from "./rows.js";
import { exitCodes, inform, plural, warn } from "./terminal.js";

interface SolveFlags extends ReadFlags, SearchFlags {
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
  if (file !== undefined && (flags.samples ?? flags.count) !== undefined) {
    throw new RuleseerError("invalid-option", "--samples and --count take no file of rows.");
  }
  await checkOutput(flags.output, [modelFile, file]);
  const model = await readModel(modelFile, flags);
  if (model.seen ?? model.variables?.some(({ seen }) => seen)) {
    inform(flags, "The model declares no domain, so the values seen in its examples are used.");
  }
  if (flags.count !== undefined) return count(model, flags);

  const rows = file === undefined ? await sample(model, flags) : await complete(model, file, flags);
  if (rows.length === 0 || rows.includes(null)) process.exitCode = exitCodes.negative;
  // With nothing to show, an earlier output file is worth more than an empty one.
  if (!rows.some(Boolean)) return;
  const isWatched = process.stdout.isTTY && flags.output === undefined;
  await writeOutput(
    flags.output,
    await formatRows(model, rows, flags.format ?? (isWatched ? "grid" : "csv")),
  );
}

async function count(model: Model, flags: SolveFlags): Promise<void> {
  const limit = typeof flags.count === "number" ? flags.count : 1_000_000;
  const found = await model.count({ limit, timeLimitMs: searchOptions(flags).timeLimitMs });
  if (found === limit)
    warn(`Counting stopped at the limit of ${plural(limit, "row")}; there may be more.`);
  await writeOutput(flags.output, `${found}\n`);
}

async function sample(model: Model, flags: SolveFlags): Promise<Row[]> {
  const wanted = flags.samples ?? 1;
  const rows = await model.sample(wanted, searchOptions(flags));
  if (rows.length === 0) warn("No solution: no row meets all the rules.");
  else if (rows.length < wanted) warn(`Found only ${plural(rows.length, "valid row")}.`);
  return rows;
}

async function complete(model: Model, file: string, flags: SolveFlags): Promise<(Row | null)[]> {
  // Puzzles often mark a blank with 0, and a model that lacks that value could not complete them.
  const hasZero = [model, ...(model.variables ?? [])].some(({ domain, seen }) =>
    (domain ?? seen)?.includes(0),
  );
  const { rows, reading } = await readData(file, flags, (bytes) =>
    readRows(bytes, { ...readOptions(flags), model }),
  );
  const zerosAreBlank = !hasZero && !flags.blank && rows.some((row) => row.includes(0));
  if (zerosAreBlank) inform(flags, "0 is not a value of the model, and is read as blank.");

  const completed: (Row | null)[] = [];
  for (const [index, read] of rows.entries()) {
    const row = zerosAreBlank ? read.map((value) => (value === 0 ? null : value)) : read;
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
