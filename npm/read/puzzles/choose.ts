/** Decides whether a file holds puzzles, or a table or grids that share one board. */
import { cellCount } from "../../shape.js";
import type { Content, Context } from "../context.js";
import { ReadError } from "../error.js";
import { times } from "../messages/format.js";
import { findBands } from "./bands.js";
import { isFramedSolution } from "./likeness.js";
import { emptyValue } from "./marks.js";
import { toPage } from "./page.js";
import { bestPlans, choiceOf, isPaired, type Trial } from "./plans.js";
import { readPuzzles } from "./read.js";

type Reader = (context: Context) => Promise<Content>;

/** The characters that a plan is chosen from. Every file pays for the glance. */
const sampleLengths = { glance: 2 ** 14, asked: 2 ** 18 };
const sampledBands = 18;

/** `startOf` gives so many characters of the file. */
export async function readEither(
  startOf: (length: number) => string,
  readPlain: Reader,
  context: Context,
): Promise<Content> {
  const { needs } = context;
  const { layout, parts, label, positive, shape, model, separator } = context.options;
  const isAsked = layout === "puzzles" || (!layout && parts !== undefined);
  const areHeadings = Object.keys(needs ?? {}).every((name) =>
    ["name", "heading", "weekday"].includes(name),
  );
  const isForOneBoard = model && ((areHeadings && !model.needs) || model.shape.length !== 2);
  if (!isAsked && ((layout ?? label ?? positive) !== undefined || isForOneBoard))
    return readPlain(context);

  const length = sampleLengths[isAsked || needs ? "asked" : "glance"];
  const start = startOf(length + 1);
  const { bands, invalid } = findBands(toPage(start.slice(0, length), separator));
  const sample = bands.slice(0, start.length > length ? -1 : undefined).slice(0, sampledBands);
  const trials = bestPlans(sample, sample.length < bands.length, context);
  const best = trials[0]!;
  const plans = trials.map(({ plan }) => plan);
  const readAsPuzzles: Reader = (context) => readPuzzles(startOf(Infinity), plans, context);
  if (isAsked) return readAsPuzzles(context);
  if (!needs) return invalid ? readPlain(context) : weigh(best, readAsPuzzles, readPlain, context);
  // A table for one board has rows as long as that board is large.
  const isTable = context.shape && bands[0]?.rows[0]?.length === cellCount(context.shape);
  const isBare = areHeadings && !isPaired(best.plan);
  if (isTable || (isBare && shape)) return readPlain(context);
  // Labels, and the names and headings of rosters, are for the reader of grids.
  const hasNames = sample.some(({ rows }) =>
    rows.flat().some(({ text }) => /\p{L}{2}/u.test(text)),
  );
  return isBare && (invalid || hasNames || sample.length === 0)
    ? readPlain({ ...context, options: { ...context.options, layout: "grids" } })
    : readAsPuzzles(context);
}

/** With no word from the caller or a model, both readings are tried where the first is in doubt. */
async function weigh(
  { plan, puzzles, misfits }: Trial,
  readAsPuzzles: Reader,
  readPlain: Reader,
  context: Context,
): Promise<Content> {
  const { say } = context;
  const hasClues = isPaired(plan) || (plan.sides.length > 0 && puzzles.every(isFramedSolution));
  if (puzzles.length === 0 || (!hasClues && misfits > 0)) return readPlain(context);
  const isLikely = hasClues && misfits < puzzles.length;
  if (isLikely && haveSeveralShapes(puzzles)) return readAsPuzzles(context);

  const plain = { ...context, reading: structuredClone(context.reading) };
  let content: Content;
  try {
    content = await readPlain(plain);
  } catch (error) {
    if (!(error instanceof ReadError)) throw error;
    if (hasClues) return readAsPuzzles(context);
    const grids = await readAsPuzzles(context).catch(() => undefined);
    if (!grids?.boards || !haveSeveralShapes(grids.boards)) throw error;
    // Grids of several sizes are more often a slip, unless each is a full square.
    const areSquare = grids.boards.every(
      ({ shape = [], given }) => shape[0] === shape[1] && !given,
    );
    if (areSquare && !grids.rows.some((row) => row.includes(emptyValue))) return grids;
    const choices = [...error.choices, { ...choiceOf(plan, context), text: say.chooseSizes }];
    throw new ReadError(error.code, error.reason, { ...error, choices });
  }
  if (isLikely) {
    const layout = plain.reading.layout === "grids" ? "grids" : "table";
    const choices = (["puzzles", layout] as const).map((layout) => ({
      text: say.chooseContent[layout],
      options: { layout },
    }));
    throw new ReadError("ambiguous-file", say.whetherPuzzles, { choices });
  }
  Object.assign(context.reading, plain.reading);
  return content;
}

function haveSeveralShapes(boards: { shape?: number[] }[]): boolean {
  return new Set(boards.map(({ shape = [] }) => times(shape))).size > 1;
}
