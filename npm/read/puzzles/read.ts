/** Reads puzzles: blocks of clues, of any sizes, each with or without a block for its solution. */
import { cellCount } from "../../shape.js";
import { note, type Content, type Context } from "../context.js";
import { ReadError } from "../error.js";
import { times } from "../messages/format.js";
import { pause } from "../pace.js";
import { checkLimit } from "../size.js";
import { blankZeros } from "../strings.js";
import { checkFormula } from "../values.js";
import { checkSolutions } from "../write.js";
import { findBands } from "./bands.js";
import { toBoards, toRows } from "./boards.js";
import { layersAreLikely } from "./likeness.js";
import { textsOf, toPage } from "./page.js";
import { choiceOf, isPaired, partsOf } from "./plans.js";
import { findPuzzles, isFault, type Fault, type Plan, type Puzzle } from "./puzzle.js";
import { writeSolutions } from "./write.js";

/** Reads the file by its plan. If there are several, it asks which is meant. */
export async function readPuzzles(text: string, plans: Plan[], context: Context): Promise<Content> {
  const { say, reading, options } = context;
  const plan = plans[0]!;
  if (plans.length > 1) {
    const choices = plans.map((each) => choiceOf(each, context));
    throw new ReadError("ambiguous-file", say.whichParts, { choices });
  }
  checkLimit(context, "puzzleBytes", text.length);
  const page = toPage(text, options.separator);
  await pause(context);
  const { bands, invalid } = findBands(page);
  if (bands.length === 0) throw new ReadError("no-examples", say.noExamples);
  if (invalid) throw new ReadError("unreadable-file", say.invalidPuzzle(invalid), { row: invalid });
  await pause(context);
  const puzzles = findPuzzles(bands, plan, say).map((found) => {
    const puzzle = checkPuzzle(found, context);
    const { row } = puzzle;
    // After a missing block, each solution would be taken for the next puzzle.
    if (options.parts || !isPaired(plan) || layersAreLikely(puzzle, options.blank)) return puzzle;
    const choices = [choiceOf(plan, context)];
    throw new ReadError("ambiguous-file", say.unlikelyPuzzle(row), { row, choices });
  });
  await pause(context);

  const boards = toBoards(puzzles, plan, context);
  Object.assign(reading, {
    layout: "puzzles",
    separator: page.delimiter ?? " ",
    parts: partsOf(plan),
    rows: puzzles.map(({ row }) => row),
  });
  const shapes = [...new Set(puzzles.map(({ shape }) => times(shape)))];
  note(context, say.puzzles(puzzles.length, shapes, partsOf(plan)));
  const names = Object.keys(boards[0]?.given ?? {});
  if (names.length > 0) note(context, say.givens(names));
  const rows = toRows(puzzles, context);
  if (context.known.length > 0) blankZeros(rows, [], context);
  const write: Content["write"] = (solved) => {
    checkSolutions(solved, rows);
    return writeSolutions(page, puzzles, rows, solved);
  };
  const writeWorkbook: Content["writeWorkbook"] = async (solved) => {
    const { createWorkbook } = await import("../formats/write-xlsx.js");
    return createWorkbook(toPage(write(solved), page.spacer).cells.map(textsOf));
  };
  return { rows, boards, write, writeWorkbook };
}

function checkPuzzle(found: Puzzle | Fault, context: Context): Puzzle {
  const { row } = found;
  if (isFault(found)) throw new ReadError("ragged-rows", found.reason, { row });
  const { say, options } = context;
  const { shape, blocks } = found;
  checkLimit(context, "variables", cellCount(shape));
  if (options.shape && times(options.shape) !== times(shape))
    throw new ReadError("invalid-input", say.wrongBlock(row, shape, options.shape), { row });
  if (!options.shape && mayBeCut(found))
    throw new ReadError("unreadable-file", say.unclearEdges(row), { row });
  for (const { text, row } of blocks.flatMap(({ rows }) => rows.flat()))
    checkFormula(text, { row }, context);
  return found;
}

/** An empty row of a sheet ends a block, and no header or second block may be there to show it. */
function mayBeCut({ blocks, shape: [height, width] }: Puzzle): boolean {
  const { rows, header } = blocks[0]!;
  const hasEmptyCells = rows.slice(1, -1).some((cells) => textsOf(cells).includes(""));
  return blocks.length === 1 && !header && height !== width && (hasEmptyCells || rows.length < 3);
}
