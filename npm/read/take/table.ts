/** Takes an example from each row of a table. */
import { note, placeAt, type Context } from "../context.js";
import { ReadError } from "../error.js";
import { readLabels } from "../labels.js";
import { nameColumns, shapeOfNames } from "../names.js";
import { mapWithPauses } from "../pace.js";
import { cellCount } from "../../shape.js";
import { mostCommon, sampleSize } from "../sheet.js";
import { checkSize } from "../size.js";
import { blankZeros } from "../strings.js";
import type { Block, Sheet } from "../types.js";
import { checkFormula, ValueReader } from "../values.js";
import { valuesIn, type Taken, type View } from "./view.js";

export async function takeTable(
  blocks: Block[],
  sheets: Sheet[],
  context: Context,
): Promise<Taken> {
  const { reading, say, margin, firstRow } = context;
  const [first] = blocks as [Block];
  const { cells } = sheets[first.sheet]!;
  const headingsOf = ({ sheet, headingRows, columns }: Block) => {
    const lines = headingRows.map((row) => ({ number: row, cells: sheets[sheet]!.cells[row]! }));
    for (const { number, cells } of lines)
      for (const column of columns)
        checkFormula(
          cells[column] ?? "",
          placeAt(context, number + firstRow, column - margin),
          context,
        );
    const names = nameColumns(lines, Math.max(...columns) + 1);
    return columns.map((column) => names[column]!);
  };
  const names = headingsOf(first);
  const odd = blocks.find(
    (block) =>
      String(headingsOf(block)) !== String(names) ||
      (block.labelColumn === undefined) !== (first.labelColumn === undefined),
  );
  if (odd) throw new ReadError("invalid-input", say.otherColumns(sheets[odd.sheet]!.name ?? ""));
  if (context.options.blocks) {
    const lines = first.headingRows.map((number) => ({ number, cells: cells[number]! }));
    reading.header = lines.length > 0;
    reading.columns = nameColumns(lines, cells[first.rows[0]!]!.length).map(
      (name, at) => name || String(at + 1),
    );
  }

  const owners = blocks.flatMap((block) => block.rows.map(() => block));
  const lines = blocks.flatMap(({ rows }) => rows);
  const textOf = (example: number, column = 0) =>
    sheets[owners[example]!.sheet]!.cells[lines[example]!]![column] ?? "";
  const strings =
    names.length > 1
      ? []
      : lines.slice(0, sampleSize).map((_, at) => textOf(at, owners[at]!.columns[0]));
  const length = mostCommon(strings.map(({ length }) => length)) ?? 0;
  const isSpelt = areBoards(strings, length, context);
  checkSize(context, lines.length, isSpelt ? length : names.length);
  reading.rows = lines.map((row) => row + firstRow);
  if (blocks.length > 1) reading.sheets = owners.map(({ sheet }) => sheets[sheet]!.name ?? "");

  const { labelColumn } = first;
  if (labelColumn === undefined && context.labels === "required") {
    throw new ReadError("ambiguous-file", say.noLabelColumn, {
      choices: [{ text: say.chooseAllValid, options: { allValid: true } }],
    });
  }
  const labels =
    labelColumn === undefined
      ? undefined
      : readLabels(
          reading.rows.map((row, at) => ({ text: textOf(at, owners[at]!.labelColumn), row })),
          context,
          labelColumn - margin,
        );

  const viewOf = (at: number): View => ({
    sheet: owners[at]!.sheet,
    rows: [lines[at]!],
    columns: owners[at]!.columns,
    isSpelt,
  });
  const reader = new ValueReader(context);
  const rows = await mapWithPauses(lines, context, (row, at) => {
    const values = valuesIn(viewOf(at), sheets, reader, context);
    if (!isSpelt || values.length === length) return values;
    const place = placeAt(context, row + firstRow, first.columns[0]! - margin);
    throw new ReadError("ragged-rows", say.raggedString(place, values.length, length), place);
  });
  reader.finish(rows);
  const content = { rows, ...(labels && { labels }) };
  if (isSpelt) {
    reading.layout = "strings";
    const side = Math.sqrt(length);
    const shape = [
      ...(context.shape ?? (Number.isInteger(side) && side > 2 ? [side, side] : [length])),
    ];
    note(context, say.strings(shape));
    blankZeros(rows, shape, context);
    return { content: { ...content, shape }, viewOf };
  }
  // Bare numbers, as pandas writes them, would read as values in the wording of a rule.
  if (names.every((name) => /^\d*$/.test(name))) return { content, viewOf };
  const variables = names.map((name, at) => ({ name: name || String(first.columns[at]! + 1) }));
  const shape = context.shape ? undefined : shapeOfNames(variables.map(({ name }) => name));
  if (shape) note(context, say.shapeFromNames(shape));
  return { content: { ...content, variables, ...(shape && { shape }) }, viewOf };
}

/** Whether the only variable is in fact a whole board, written with one character for each cell. */
function areBoards(strings: string[], length: number, { shape }: Context): boolean {
  if (shape) return cellCount(shape) > 1 && length > 1;
  const pattern = length >= 16 ? /^[\w.*?#-]+$/ : /^[\d._]+$/;
  return length >= 4 && strings.every((text) => pattern.test(text));
}
