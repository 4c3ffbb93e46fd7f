import { isShape } from "../shape.js";
import type { Schema, Value } from "../types.js";
import { matchNames } from "./columns.js";
import { note, type Content, type Context } from "./context.js";
import { ReadError } from "./error.js";
import { flatten, isRecord, malformed, valuesOf } from "./json-values.js";
import { readPthg } from "./pthg.js";
import type { Line } from "./sheet.js";
import { checkSize } from "./size.js";

const formatVersion = 1;

export function isJson(text: string): boolean {
  return /^\s*(\/\/.*\s+)?(\{\s*["}]|\[\s*[[{\]])/.test(text);
}

/** A data set of this package or of PTHG-21, or else the lines of a plain list of rows. */
export function readJson(text: string, context: Context): Content | Line[] {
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
    return areExamples ? readDataset({}, json, context) : toLines(json, context);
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
  const rows = valuesOf(
    records.map(({ values }) => values),
    (index) => `examples[${index}].values`,
    context,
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
  const order = matchNames(schema.variables?.map(({ name }) => name) ?? [], context);
  if (order) schema.variables = order.flatMap((cell) => schema.variables?.[cell] ?? []);
  return {
    rows: order ? rows.map((row) => order.map((cell) => row[cell] ?? null)) : rows,
    ...(!isUnlabelled && { labels: flags("valid", false) }),
    sure: flags("sure", true),
    ...schema,
  };
}

/** Checks the types alone. Whether the parts agree with each other is for `learn` to say. */
function readSchema(
  { domain, variables, shape, axes }: Record<string, unknown>,
  context: Context,
): Schema {
  const list = <T>(
    json: unknown,
    path: string,
    accepts: (item: unknown) => item is T,
    expected: string,
  ) => {
    if (!Array.isArray(json) || !json.every(accepts))
      throw malformed(path, `[${expected}, …]`, context);
    return json;
  };
  const isText = (item: unknown) => typeof item === "string";
  const isValue = (item: unknown): item is Value => isText(item) || typeof item === "number";
  const schema: Schema = {};
  if (domain !== undefined) schema.domain = list(domain, "domain", isValue, "number | string");
  if (axes !== undefined) schema.axes = list(axes, "axes", isText, "string");
  if (variables !== undefined) {
    schema.variables = list(variables, "variables", isRecord, "{ name }").map(
      ({ name, domain: own }, index) => {
        if (!isText(name)) throw malformed(`variables[${index}].name`, "string", context);
        return own === undefined
          ? { name }
          : { name, domain: list(own, `variables[${index}].domain`, isValue, "number | string") };
      },
    );
  }
  if (shape === undefined) return schema;
  if (!isShape(shape)) throw malformed("shape", "[9, 9]", context);
  return { ...schema, shape };
}

/** Arrays, or records as pandas writes them, become a table like any other. */
function toLines(items: unknown[], context: Context): Line[] {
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
    return { number: index + 1, cells: cells.map((cell) => toText(cell, index)) };
  });
  return keys.length > 0 ? [{ number: 0, cells: keys }, ...lines] : lines;
}
