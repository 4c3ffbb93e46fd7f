import { RuleseerError, type Model, type Row } from "../index.js";
import { searchOptions, type BoardFlags, type ReadFlags, type SearchFlags } from "./arguments.js";
import {
  onlyBoard,
  readBoards,
  readPlacedModel,
  readPlacedRows,
  type PlacedRows,
} from "./boards.js";
import { standardStream, warnIfUnsure } from "./input.js";
import { checkOutput, writeOutput } from "./output.js";
import { cellNames, describeViolation, headingsOf, placeOf } from "./places.js";
import { formatExamples, formatRows, type RowFormat } from "./rows.js";
import { exitCodes, inform, plural, warn } from "./terminal.js";

interface SolveFlags extends ReadFlags, SearchFlags, BoardFlags {
  samples?: number;
  count?: number | true;
  format?: RowFormat;
  output?: string;
}

const isWorkbook = (path = "") => /\.xls[xm]$/i.test(path);

const notWorkbook = () =>
  new RuleseerError(
    "invalid-option",
    "A workbook can be written only in the layout of a sheet or text to fill, with no --format.",
  );

export async function runSolve(
  modelFile: string,
  file: string | undefined,
  flags: SolveFlags,
): Promise<void> {
  await checkOutput(flags.output, [modelFile, file]);
  const fillsFile = file !== undefined && (flags.samples ?? flags.count) === undefined;
  if (isWorkbook(flags.output) && (!fillsFile || flags.format)) throw notWorkbook();
  const model = await readPlacedModel(modelFile, flags);
  warnIfUnsure(model);
  if (model.seen ?? model.variables?.some(({ seen }) => seen)) {
    inform(flags, "The model declares no domain, so the values seen in its examples are used.");
  }
  if (fillsFile) {
    const data = await readPlacedRows(model, file, flags);
    if (isWorkbook(flags.output) && !data.writeWorkbook) throw notWorkbook();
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
  const own = format ? undefined : data && (await inOwnLayout(data, rows, output));
  await writeOutput(
    output,
    own ?? (await formatRows(models, rows, format ?? (isWatched ? "grid" : "csv"))),
  );
}

/** Bare rows would lose the boards or the headings that a file came with. */
async function inOwnLayout(data: PlacedRows, rows: (Row | null)[], output = standardStream) {
  const { boards, reading } = data;
  if (isWorkbook(output)) return data.writeWorkbook!(rows);
  if (boards && !data.write) return formatExamples(boards, data.rows, rows);
  return (boards ?? headingsOf(reading, 0) ?? output !== standardStream)
    ? data.write?.(rows)
    : undefined;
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
    const place = placeOf(reading, index);
    const clashes = reading.clashes?.filter(({ example }) => example === index) ?? [];
    if (clashes.length > 0) {
      warn(`${place}: no solution. ${clashes.map(({ text }) => text).join(" ")}`);
      completed.push(null);
      continue;
    }
    const { row: solution, cost, optimal, conflict } = await model.solve(row, searchOptions(flags));
    const headings = headingsOf(reading, index);
    completed.push(solution);
    if (!solution) {
      const cells = cellNames(model, row, conflict.cells, headings);
      warn(
        `${place}: no solution, as ${cells ? `these cells conflict: ${cells}` : "no row meets all the rules"}.`,
      );
      for (const rule of conflict.rules) warn(`  Rule ${rule + 1}: ${model.rules[rule]!.text}`);
    } else if (cost > 0 && !flags.quiet) {
      warn(
        `${place}: completed, with breaches of soft rules${optimal ? "" : " that a longer search may lessen"}.`,
      );
      for (const breach of await model.explain(solution))
        for (const line of describeViolation(breach, model, solution, headings)) warn(`  ${line}`);
    }
  }
  return completed;
}
