// Grids from a file, and what a model makes of them.

import type {
  Board,
  Clash,
  Headings,
  Model,
  ReadDataset,
  Reading,
  ReadRows,
  Row,
  Violation,
} from "../../index.js";
import type { Messages } from "../text/index.js";
import type { Puzzle } from "./puzzle.js";
import { boardOfModel } from "./source.js";
import type { Run } from "./task.js";

export interface Specimen {
  values: Row;
  /** It is missing if the grid is for the model as it stands. */
  board?: Board;
  headings?: Headings;
  /** The row of its file on which it starts. */
  line?: number;
  clashes?: Clash[];
}

export interface Examined {
  /** The model on the grid's board. */
  placed: Model;
  puzzle: Puzzle;
  values: Row;
  /** Those of hard rules come first. */
  faults: Violation[];
}

function specimenAt(reading: Reading, index: number, values: Row, board?: Board): Specimen {
  const clashes = reading.clashes?.filter(({ example }) => example === index);
  return { values, board, headings: reading.headings?.[index], line: reading.rows[index], clashes };
}

export function specimensOfExamples(data: ReadDataset, model: Model): Specimen[] {
  return data.examples.map((example, index) => {
    const { shape, domain, given } = model.needs ? { ...data, ...example } : example;
    return specimenAt(data.reading, index, example.values, model.needs && { shape, domain, given });
  });
}

export function specimensOfRows({ rows, boards, reading }: ReadRows): Specimen[] {
  return rows.map((values, index) => specimenAt(reading, index, values, boards?.[index]));
}

export function titleOf({ headings, line }: Specimen, index: number, text: Messages): string {
  if (headings?.title) return headings.title;
  return line === undefined || headings ? text.history.grid(index + 1) : text.grid.row(line);
}

export const hasBlanks = ({ values }: { values: Row }) => values.includes(null);

export const placedFor = async (model: Model, { board }: Specimen) =>
  board ? model.on(board) : model;

/** Whether the filled cells of each break no rule. */
export async function judge(model: Model, specimens: Specimen[], run: Run): Promise<boolean[]> {
  const { signal, step } = run;
  const verdicts: boolean[] = [];
  if (specimens.some(({ board }) => board)) {
    for (const specimen of specimens) {
      const placed = await step(placedFor(model, specimen));
      verdicts.push(...(await step(placed.check([specimen.values]))));
    }
  }
  const rows = specimens.map(({ values }) => values);
  const accepted = verdicts.length > 0 ? verdicts : await step(model.check(rows, { signal }));
  return accepted.map((accepts, index) => accepts && !specimens[index]?.clashes?.length);
}

/** Cells of one row or one column, by the file's own headings. Others have no such name. */
function headedPlace(cells: number[], rows: string[], columns: string[]): string | undefined {
  const lines = (lineOf: (cell: number) => number) =>
    [...new Set(cells.map(lineOf))].sort((a, b) => a - b);
  const across = lines((cell) => cell % columns.length);
  const down = lines((cell) => Math.floor(cell / columns.length));
  const [first = 0, last = 0] = [across[0], across.at(-1)];
  const isRun = across.length > 1 && last - first === across.length - 1;
  const days = isRun
    ? `${columns[first]} – ${columns[last]}`
    : across.map((at) => columns[at]).join(", ");
  const names = down.map((at) => rows[at]).join(", ");
  if (down.length === 1) return across.length === columns.length ? names : `${names}, ${days}`;
  if (across.length === 1) return down.length === rows.length ? days : `${days} (${names})`;
  return undefined;
}

/** With `ahead`, it also finds what no filling of the blanks could mend. */
export async function examine(
  model: Model,
  specimen: Specimen,
  run: Run,
  ahead = false,
): Promise<Examined> {
  const { signal, step } = run;
  const { values, headings, clashes = [] } = specimen;
  const placed = await step(placedFor(model, specimen));
  let faults = await step(placed.explain(values));
  if (ahead && hasBlanks(specimen)) {
    const others = faults.filter(({ rule, soft }) => rule === null || soft);
    faults = [...(await step(placed.foresee(values, { signal }))), ...others];
  }
  const { rows, columns } = headings ?? {};
  if (rows && columns) {
    faults = faults.map((fault) => ({
      ...fault,
      places: fault.scopes.map(
        (cells, at) => headedPlace(cells, rows, columns) ?? fault.places[at] ?? "",
      ),
    }));
  }
  const doubled = clashes.map(({ cell, text }) => ({
    rule: null,
    text,
    cells: [cell],
    scopes: [[cell]],
    places: [],
  }));
  return {
    placed,
    puzzle: {
      ...boardOfModel(placed),
      ...(headings?.rows && { rowLabels: headings.rows }),
      ...(headings?.columns && { columnLabels: headings.columns }),
    },
    values,
    faults: [
      ...doubled,
      ...faults.filter(({ soft }) => !soft),
      ...faults.filter(({ soft }) => soft),
    ],
  };
}
