import { html, nothing, type TemplateResult } from "lit";
import type { Sheet } from "../../index.js";
import { range } from "../state/puzzle.js";
import { rolesInRow, type Outline, type Spot } from "../state/sheet-roles.js";
import type { Messages } from "../text/index.js";

/** The part of a sheet that is drawn at once. */
export const sheetPage = { rows: 60, columns: 50 };

/** As a spreadsheet heads it. */
export function columnName(column: number): string {
  const letter = String.fromCharCode(65 + (column % 26));
  return column < 26 ? letter : columnName(Math.floor(column / 26) - 1) + letter;
}

export const spotName = ({ row, column }: Spot) => `${columnName(column)}${row + 1}`;

export const widthOf = ({ cells }: Sheet) =>
  cells.reduce((widest, { length }) => Math.max(widest, length), 0);

/** The lines of the page that holds one. */
function pageOf(line: number, size: number, count: number): number[] {
  const first = line - (line % size);
  return range(Math.min(size, count - first), first);
}

/** The page of the sheet that holds the cursor. Each role has a type style as well as a colour. */
export function sheetTable(
  sheet: Sheet,
  blocks: Outline[],
  { cursor, corner }: { cursor: Spot; corner?: Spot },
  text: Messages,
): TemplateResult {
  const columns = pageOf(cursor.column, sheetPage.columns, widthOf(sheet));
  const line = (row: number) => {
    const roleOf = rolesInRow(blocks, cursor.sheet, row);
    const cell = (column: number) => {
      const content = sheet.cells[row]?.[column] ?? "";
      const role = roleOf(column);
      const isAt = (spot?: Spot) => spot?.row === row && spot.column === column;
      // A caption runs on over the empty cells beside it, as it does in a spreadsheet.
      const spills = role === "caption" && !sheet.cells[row]?.[column + 1];
      return html`<td
        class="${role} ${spills ? "spills" : ""}"
        data-row=${row}
        data-column=${column}
        tabindex=${isAt(cursor) ? 0 : -1}
        aria-selected=${isAt(cursor) || isAt(corner) ? "true" : nothing}
        aria-label="${content || text.grid.blank}, ${text.sheet.roles[role]}"
      >
        <span>${content}</span>
      </td>`;
    };
    return html`<tr>
      <th scope="row">${row + 1}</th>
      ${columns.map(cell)}
    </tr>`;
  };
  return html`<table role="grid" aria-readonly="true" aria-label=${sheet.name ?? text.sheet.title}>
    <thead>
      <tr>
        <td></td>
        ${columns.map((column) => html`<th scope="col">${columnName(column)}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${pageOf(cursor.row, sheetPage.rows, sheet.cells.length).map(line)}
    </tbody>
  </table>`;
}
