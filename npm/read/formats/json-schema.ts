/** Checks the types alone. Whether the parts agree with each other is for `learn` to say. */
import { isShape } from "../../shape.js";
import type { Board, Schema, Value } from "../../types.js";
import type { Context } from "../context.js";
import { isRecord, malformed } from "./json-values.js";

const isText = (item: unknown) => typeof item === "string";
export const isValue = (item: unknown): item is Value => isText(item) || typeof item === "number";

function listOf<Item>(accepts: (item: unknown) => item is Item, expected: string) {
  return (json: unknown, path: string, context: Context): Item[] => {
    if (Array.isArray(json) && json.every(accepts)) return json;
    throw malformed(path, `[${expected}, …]`, context);
  };
}

const readValues = listOf(isValue, "number | string");
const readTexts = listOf(isText, "string");
const readRecords = listOf(isRecord, "{ name }");

/** `prefix` leads to the fields, as "examples[3]." does. */
export function readBoard(
  { shape, domain, given }: Record<string, unknown>,
  prefix: string,
  context: Context,
): Board {
  if (shape !== undefined && !isShape(shape)) throw malformed(`${prefix}shape`, "[9, 9]", context);
  if (given !== undefined && !isRecord(given))
    throw malformed(`${prefix}given`, "{ name: … }", context);
  return {
    ...(shape && { shape }),
    ...(domain !== undefined && { domain: readValues(domain, `${prefix}domain`, context) }),
    ...(given && { given: given as Board["given"] }),
  };
}

export function readSchema(json: Record<string, unknown>, context: Context): Schema {
  const { variables, axes } = json;
  const schema: Schema = readBoard(json, "", context);
  if (axes !== undefined) schema.axes = readTexts(axes, "axes", context);
  if (variables === undefined) return schema;
  schema.variables = readRecords(variables, "variables", context).map(({ name, domain }, index) => {
    if (!isText(name)) throw malformed(`variables[${index}].name`, "string", context);
    if (domain === undefined) return { name };
    return { name, domain: readValues(domain, `variables[${index}].domain`, context) };
  });
  return schema;
}
