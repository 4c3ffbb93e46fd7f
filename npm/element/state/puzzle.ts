import type { Example, Schema, StatedRule, Value } from "../../index.js";

/** A board to label grids on. Only the fields of `Schema` and the examples reach a learner. */
export interface Puzzle extends Omit<Schema, "given"> {
  shape: number[];
  title?: string;
  /** The rules in words, for the person who labels. */
  description?: string;
  /** The labelled grids that the board starts with. */
  examples?: Example[];
  /** A hidden model that labels grids and answers questions: a saved model, or just its rules. */
  model?: { rules: readonly StatedRule[] };
  /** A number for each cell. A thick line parts neighbours whose numbers differ. */
  regions?: number[];
  /** "Less than" signs, each from a smaller cell to its larger neighbour. */
  signs?: [number, number][];
  rowLabels?: string[];
  columnLabels?: string[];
  /** Draws each cell as a rank of a chessboard, with a queen on the square of its value. */
  look?: "chessboard";
}

/** The sizes past which a board is refused. Larger data belongs in the "Your data" view. */
export const boardLimits = { cells: 2500, values: 1000, examples: 10_000 };

export function cellCount({ shape }: Puzzle): number {
  return shape.reduce((product, size) => product * size, 1);
}

export function domainOf(puzzle: Puzzle, cell: number): Value[] {
  return puzzle.variables?.[cell]?.domain ?? puzzle.domain ?? [];
}

/** What a learner may know about a puzzle. */
export function schemaOf({ shape, domain, variables, axes }: Puzzle): Schema {
  return {
    shape,
    ...(domain && { domain }),
    ...(variables && { variables }),
    ...(axes && { axes }),
  };
}

/** What lets sentences call a row or a column by its heading, such as "Night" for "shift 3". */
export function wordingOf({
  shape,
  axes,
  rowLabels,
  columnLabels,
}: Puzzle): Pick<Schema, "axes" | "given"> {
  const [down, across] = axes ?? [];
  if (shape.length !== 2 || !down || !across) return {};
  const given = {
    ...(rowLabels && rowLabels.length === shape[0] && { [down]: { rows: rowLabels } }),
    ...(columnLabels &&
      columnLabels.length === shape[1] && { [across]: { columns: columnLabels } }),
  };
  return Object.keys(given).length > 0 ? { axes, given } : {};
}

export function blankRow(puzzle: Puzzle): null[] {
  return new Array<null>(cellCount(puzzle)).fill(null);
}

/** Equal for equal rows, and for no others. */
export function rowKey(row: readonly (Value | null)[]): string {
  return JSON.stringify(row);
}

export function range(length: number, first = 0): number[] {
  return Array.from({ length }, (_, index) => first + index);
}
