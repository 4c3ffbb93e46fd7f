/**
 * The format of the PTHG-21 Constraint Acquisition Challenge (Simonis, 2021). `formatTemplate` maps
 * names to nested arrays of `{ low, high }`, and each example repeats that structure with values.
 */
import { limits } from "../../limits.js";
import { cellCount } from "../../shape.js";
import type { Given, Schema } from "../../types.js";
import { note, type Content, type Context } from "../context.js";
import { isValue } from "./json-schema.js";
import { flatten, isRecord, malformed, valuesOf } from "./json-values.js";
import { range } from "../sheet.js";
import { checkLimit } from "../size.js";

interface Cell {
  name: string;
  low: number;
  high: number;
}

export function readPthg(json: Record<string, unknown>, context: Context): Content {
  const template = json.formatTemplate;
  if (!isRecord(template)) throw malformed("formatTemplate", "{ … }", context);
  const named = Object.keys(template).filter((part) => !context.options.ignore?.includes(part));
  // An objective is often declared with a range far wider than any domain may be.
  const wide = named.filter((part) => {
    const leaf = template[part];
    return (
      named.length > 1 && isRecord(leaf) && Number(leaf.high) - Number(leaf.low) >= limits.values
    );
  });
  if (wide.length > 0) note(context, context.say.wideParts(wide));
  const parts = named.filter((part) => !wide.includes(part));
  const cells = parts.flatMap((part) => readCells(part, template[part], context));
  const examplesIn = (field: string) => {
    const items = json[field] ?? [];
    if (!Array.isArray(items) || !items.every(isRecord))
      throw malformed(field, "[{ … }, …]", context);
    return items.map((item) => parts.map((part) => item[part]));
  };
  const [solutions, nonSolutions] = [examplesIn("solutions"), examplesIn("nonSolutions")];
  const pathOf = (index: number) =>
    index < solutions.length ? `solutions[${index}]` : `nonSolutions[${index - solutions.length}]`;
  const rows = valuesOf([...solutions, ...nonSolutions], pathOf, context);
  if (rows[0] && rows[0].length !== cells.length)
    throw malformed(pathOf(0), "formatTemplate", context);

  context.reading.format = "pthg";
  note(context, context.say.pthg(examplesIn("tests").length));
  const shape = parts.length === 1 ? shapeOf(template[parts[0]!]) : [cells.length];
  return {
    rows,
    labels: rows.map((_, index) => index < solutions.length),
    shape: cellCount(shape) === cells.length ? shape : [cells.length],
    ...domainsOf(cells, parts.length > 1),
    ...readInput(json.inputData, context),
  };
}

/** Each number or name is a given for the board, and a list of pairs of nodes is a graph. */
function readInput(json: unknown, context: Context): Schema {
  const isEdge = (item: unknown): item is { nodeA: number; nodeB: number } =>
    isRecord(item) && Number.isInteger(item.nodeA) && Number.isInteger(item.nodeB);
  const given: [string, Given][] = [];
  const unread: string[] = [];
  for (const [name, input] of Object.entries(isRecord(json) ? json : {})) {
    if (isValue(input)) given.push([name, input]);
    else if (name === "list" && Array.isArray(input) && input.every(isEdge))
      given.push(["edge", { groups: input.map(({ nodeA, nodeB }) => [nodeA, nodeB]) }]);
    else unread.push(name);
  }
  if (given.length > 0) note(context, context.say.givens(given.map(([name]) => name)));
  if (unread.length > 0) note(context, context.say.unreadInput(unread));
  return given.length > 0 ? { given: Object.fromEntries(given) } : {};
}

function readCells(part: string, json: unknown, context: Context): Cell[] {
  const leaves = flatten(json, context);
  checkLimit(context, "variables", leaves.length);
  return leaves.map((leaf, index) => {
    const { low, high } = isRecord(leaf) ? leaf : { low: undefined, high: undefined };
    if (
      typeof low !== "number" ||
      typeof high !== "number" ||
      !Number.isInteger(high - low) ||
      high < low
    ) {
      throw malformed(`formatTemplate.${part}`, "{ low, high }", context);
    }
    checkLimit(context, "values", high - low + 1);
    return { name: leaves.length > 1 ? `${part}${index + 1}` : part, low, high };
  });
}

function shapeOf(json: unknown): number[] {
  return Array.isArray(json)
    ? [json.length, ...(Array.isArray(json[0]) ? shapeOf(json[0]) : [])]
    : [1];
}

function domainsOf(cells: Cell[], needsNames: boolean): Schema {
  const domain = ({ low, high }: Cell) => range(high - low + 1).map((step) => low + step);
  const [first] = cells;
  if (!first || cells.some(({ low, high }) => low !== first.low || high !== first.high)) {
    return { variables: cells.map((cell) => ({ name: cell.name, domain: domain(cell) })) };
  }
  return {
    domain: domain(first),
    ...(needsNames && { variables: cells.map(({ name }) => ({ name })) }),
  };
}
