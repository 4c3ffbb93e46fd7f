import type { Value } from "../../types.js";
import { matchNames } from "../columns.js";
import { note, type Content, type Context } from "../context.js";
import { ReadError } from "../error.js";
import { readBoard, readSchema } from "./json-schema.js";
import { flatten, isRecord, malformed, valuesOf } from "./json-values.js";
import { readPthg } from "./pthg.js";
import type { Source } from "../sheet.js";
import { checkSize } from "../size.js";

const formatVersion = 2;

export function isJson(text: string): boolean {
  return /^\s*(\/\/.*\s+)?(\{\s*["}]|\[\s*[[{\]])/.test(text);
}

/** A data set of this package or of PTHG-21, or else the lines of a plain list of rows. */
export function readJson(text: string, context: Context): Content | Source {
  const { say, reading } = context;
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (cause) {
    throw new ReadError("unreadable-file", say.notJson((cause as Error).message), { cause });
  }
  reading.format = "json";
  if (Array.isArray(json)) {
    const areExamples = isRecord(json[0]) && Array.isArray(json[0].values);
    return areExamples
      ? readDataset({}, json, context)
      : { sheets: [{ cells: toCells(json, context) }] };
  }
  if (isRecord(json) && "formatTemplate" in json) return readPthg(json, context);
  if (
    isRecord(json) &&
    json.format === "ruleseer-examples" &&
    Number(json.version) > formatVersion
  ) {
    throw new ReadError("newer-version", say.newerVersion(Number(json.version), formatVersion));
  }
  if (isRecord(json) && Array.isArray(json.examples))
    return readDataset(json, json.examples, context);
  const isModel = isRecord(json) && json.format === "ruleseer-model";
  throw new ReadError("unreadable-file", isModel ? say.isModel : say.unknownJson);
}

function readDataset(
  json: Record<string, unknown>,
  examples: unknown[],
  context: Context,
): Content {
  const records = examples.map((example, index) => {
    if (!isRecord(example) || !Array.isArray(example.values))
      throw malformed(`examples[${index}]`, "{ values: […], valid }", context);
    return example;
  });
  const boards = records.map((record, index) => readBoard(record, `examples[${index}].`, context));
  const hasBoards = boards.some((board) => Object.keys(board).length > 0);
  const rows = valuesOf(
    records.map(({ values }) => values),
    (index) => `examples[${index}].values`,
    context,
    boards.map(({ shape }) => shape),
  );
  const isUnlabelled =
    context.labels !== "required" && records.every(({ valid }) => valid === undefined);
  const flags = (field: string, isOptional: boolean) =>
    records.map((record, index) => {
      const flag = record[field] ?? (isOptional ? false : undefined);
      if (typeof flag !== "boolean")
        throw malformed(`examples[${index}].${field}`, "true | false", context);
      return flag;
    });
  note(context, context.say.dataset);
  const schema = readSchema(json, context);
  // Givens go by the cells' places, so the cells of such a file keep their order.
  const movable = hasBoards || schema.given ? [] : schema.variables;
  const order = matchNames(movable?.map(({ name }) => name) ?? [], context);
  if (order) schema.variables = order.flatMap((cell) => schema.variables?.[cell] ?? []);
  return {
    rows: order ? rows.map((row) => order.map((cell) => row[cell] ?? null)) : rows,
    ...(!isUnlabelled && { labels: flags("valid", false) }),
    sure: flags("sure", true),
    ...(hasBoards && { boards }),
    ...schema,
  };
}

/** Arrays, or records as pandas writes them, become a table like any other. */
function toCells(items: unknown[], context: Context): string[][] {
  checkSize(context, items.length, 0);
  const keys = [...new Set(items.flatMap((item) => (isRecord(item) ? Object.keys(item) : [])))];
  checkSize(context, items.length, keys.length);
  const toText = (cell: unknown, index: number) => {
    if (typeof cell === "object" && cell !== null)
      throw malformed(`[${index}]`, "[number | string, …]", context);
    return String((cell as Value | boolean | null | undefined) ?? "").trim();
  };
  const lines = items.map((item, index) => {
    const cells = isRecord(item) ? keys.map((key) => item[key]) : flatten(item, context);
    return cells.map((cell) => toText(cell, index));
  });
  if (keys.length > 0) context.firstRow = 0;
  return keys.length > 0 ? [keys, ...lines] : lines;
}
