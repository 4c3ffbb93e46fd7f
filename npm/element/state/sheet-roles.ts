// What each part of a sheet is taken for, and the blocks that result when a visitor says otherwise.

import type { Block, ReadOptions } from "../../index.js";
import { range } from "./puzzle.js";

export type Role = "body" | "heading" | "caption" | "label" | "ignored";

/** The reader looks for whatever a block leaves out. */
export type Outline = NonNullable<ReadOptions["blocks"]>[number];

export interface Spot {
  sheet: number;
  row: number;
  column: number;
}

const rowLists = { body: "rows", heading: "headingRows", caption: "captionRows" } as const;
const columnLists = { body: "columns", heading: "headingColumns" } as const;

export type RowRole = keyof typeof rowLists | "ignored";
export type ColumnRole = keyof typeof columnLists | "ignored";

const isOn = (sheet: number) => (block: Outline) => (block.sheet ?? 0) === sheet;

export function rowRole(block: Outline, row: number): Role {
  if (block.labelRow === row) return "label";
  const roles = Object.keys(rowLists) as (keyof typeof rowLists)[];
  return roles.find((role) => block[rowLists[role]]?.includes(row)) ?? "ignored";
}

export function columnRole(block: Outline, column: number): Role {
  if (block.labelColumn === column) return "label";
  const roles = Object.keys(columnLists) as (keyof typeof columnLists)[];
  return roles.find((role) => block[columnLists[role]]?.includes(column)) ?? "ignored";
}

/** The role of each column of one row. */
export function rolesInRow(
  blocks: Outline[],
  sheet: number,
  row: number,
): (column: number) => Role {
  const crossed = blocks
    .filter(isOn(sheet))
    .map((block) => ({ block, across: rowRole(block, row) }))
    .filter(({ across }) => across !== "ignored");
  return (column) => {
    const roles = crossed.map(({ block, across }) => {
      const down = columnRole(block, column);
      if (across === "body") return down;
      return across === "heading" && down === "ignored" ? "ignored" : across;
    });
    return roles.find((role) => role !== "ignored") ?? "ignored";
  };
}

/** The block that a cell belongs to or would join. */
export function nearestBlock(blocks: Outline[], { sheet, row, column }: Spot): Outline | undefined {
  const gap = (at: number, lines: number[]) =>
    Math.max(0, (lines[0] ?? 0) - at, at - (lines.at(-1) ?? 0));
  const distance = (block: Outline) =>
    (rowRole(block, row) === "ignored" ? 1 + gap(row, block.rows) : 0) + gap(column, block.columns);
  return blocks.filter(isOn(sheet)).sort((a, b) => distance(a) - distance(b))[0];
}

/** Puts a line in the list of its role, and takes it out of the others. */
function assign(block: Outline, lists: Record<string, keyof Block>, line: number, role: string) {
  const changed = Object.entries(lists).flatMap(([each, list]) => {
    const lines = (block[list] as number[] | undefined)?.filter((other) => other !== line);
    if (each === role) return [[list, [...(lines ?? []), line].sort((a, b) => a - b)]];
    return lines ? [[list, lines]] : [];
  });
  return { ...block, ...Object.fromEntries(changed) } as Outline;
}

const hasBody = ({ rows, columns }: Outline) => rows.length > 0 && columns.length > 0;

export function withRowRole(blocks: Outline[], spot: Spot, role: RowRole): Outline[] {
  const nearest = nearestBlock(blocks, spot);
  const change = (block: Outline) => ({
    ...assign(block, rowLists, spot.row, role),
    ...(block.labelRow === spot.row && { labelRow: undefined }),
  });
  return blocks.map((block) => (block === nearest ? change(block) : block)).filter(hasBody);
}

/**
 * A column changes in every block where it has the role that it has in the nearest. Only that block
 * grows past its last column, as the 31st of one month is no day of another.
 */
export function withColumnRole(blocks: Outline[], spot: Spot, role: ColumnRole): Outline[] {
  const { sheet, column } = spot;
  const nearest = nearestBlock(blocks, spot);
  const follows = (block: Outline) =>
    block === nearest ||
    (nearest !== undefined &&
      isOn(sheet)(block) &&
      columnRole(block, column) === columnRole(nearest, column) &&
      block.columns[0] === nearest.columns[0] &&
      column <= (block.columns.at(-1) ?? 0));
  const change = (block: Outline) => ({
    ...assign(block, columnLists, column, role),
    ...(block.labelColumn === column && { labelColumn: undefined }),
  });
  return blocks.map((block) => (follows(block) ? change(block) : block)).filter(hasBody);
}

/** A body from one corner to the other, in place of those that it overlaps. */
export function withBody(blocks: Outline[], from: Spot, to: Spot): Outline[] {
  const between = (a: number, b: number) => range(Math.abs(a - b) + 1, Math.min(a, b));
  const { sheet } = to;
  const body = { sheet, rows: between(from.row, to.row), columns: between(from.column, to.column) };
  const meets = (a: number[], b: number[]) => a.some((line) => b.includes(line));
  const overlaps = (block: Outline) =>
    isOn(sheet)(block) && meets(block.rows, body.rows) && meets(block.columns, body.columns);
  return [...blocks.filter((block) => !overlaps(block)), body].sort(
    (a: Outline, b: Outline) =>
      (a.sheet ?? 0) - (b.sheet ?? 0) || (a.rows[0] ?? 0) - (b.rows[0] ?? 0),
  );
}
