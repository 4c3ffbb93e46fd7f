/** From the caller's input to text, the sheets of a workbook, or a data set. */
import { RuleseerError } from "../../errors.js";
import type { Content, Context } from "../context.js";
import { ReadError } from "../error.js";
import type { Source } from "../sheet.js";
import { checkLimit } from "../size.js";
import type { ReadInput } from "../types.js";
import { isJson, readJson } from "./json.js";
import { decode } from "./text.js";

/** Text is not split yet, as puzzles and tables are split differently. */
export async function open(input: ReadInput, context: Context): Promise<Source | Content> {
  let text = input;
  let isMarked: boolean;
  if (typeof text === "string") {
    isMarked = text.startsWith("\uFEFF");
    checkLimit(context, "bytes", text.length);
  } else {
    const bytes = await toBytes(text, context);
    if (bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3 && bytes[3] === 4) {
      context.reading.format = "xlsx";
      return { bytes, sheets: await (await import("./xlsx.js")).parseWorkbook(bytes, context) };
    }
    isMarked = bytes[0] === 0xef && bytes[1] === 0xbb;
    text = decode(bytes, context);
  }
  // A byte-order mark survives in text that the caller decoded, and a fence in text from a chat.
  text = text.replace(/^\uFEFF/, "").replace(/^(\s*)```\w*(?=[\r\n])([^]*)```\s*$/, "$1$2");
  return isJson(text) ? readJson(text, context) : { text: fromArff(text), isMarked, sheets: [] };
}

/** Weka's format is CSV under a list of its columns. Each row keeps its number. */
function fromArff(text: string): string {
  const [head] = /^(\s|%.*\n)*@relation\b[^]*?\n@data\b.*/i.exec(text.slice(0, 2 ** 20)) ?? [];
  if (!head) return text;
  const names = [...head.matchAll(/^@attribute\s+('[^']*'|"[^"]*"|\S+)/gim)].map(
    ([, name]) => name,
  );
  const data = head.replace(/[^\n]/g, "") + names.join() + text.slice(head.length);
  return data.replace(/^%.*/gm, "").replace(/'([^'\n]*)'/g, '"$1"');
}

async function toBytes(input: Exclude<ReadInput, string>, context: Context): Promise<Uint8Array> {
  // Tags, unlike `instanceof`, also recognise an object that comes from another frame.
  const tag = Object.prototype.toString.call(input);
  if (tag === "[object Blob]" || tag === "[object File]") {
    checkLimit(context, "bytes", (input as Blob).size);
    const buffer = await (input as Blob).arrayBuffer().catch((cause: unknown) => {
      throw new ReadError("unreadable-file", context.say.cannotOpen, { cause });
    });
    return new Uint8Array(buffer);
  }
  const view = tag === "[object ArrayBuffer]" ? new Uint8Array(input as ArrayBuffer) : input;
  if (!ArrayBuffer.isView(view)) {
    throw new RuleseerError("invalid-input", "The input must be text, bytes or a File.");
  }
  checkLimit(context, "bytes", view.byteLength);
  return new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
}
