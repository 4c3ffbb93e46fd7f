/** A zip archive of XML files, unpacked and parsed in pieces so that a page can draw meanwhile. */
import { Unzip, UnzipInflate, unzipSync } from "fflate";
import { decode, Parser } from "saxen";
import type { Context } from "../context.js";
import { pause } from "../pace.js";
import { checkLimit } from "../size.js";

/** The pieces of each file, by its path in lower case. */
export type Archive = Map<string, Uint8Array[]>;

export type Attributes = Record<string, string | undefined>;

export interface Visitor {
  open?: (tag: string, attributes: () => Attributes) => void;
  /** `text` is what stands between the last tag and this one. */
  close?: (tag: string, text: string) => void;
}

const pieceBytes = 2 ** 14;

export async function unpack(bytes: Uint8Array, context: Context): Promise<Archive> {
  // Only the directory at the end shows that an archive is whole.
  unzipSync(bytes, { filter: () => false });
  const archive: Archive = new Map();
  let size = 0;
  const unzip = new Unzip((file) => {
    const pieces: Uint8Array[] = [];
    archive.set(file.name.toLowerCase(), pieces);
    file.ondata = (error, piece) => {
      if (error) throw error;
      checkLimit(context, "bytes", (size += piece.length));
      if (/\.(xml|rels)$/i.test(file.name)) pieces.push(piece);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += pieceBytes) {
    unzip.push(bytes.subarray(start, start + pieceBytes), start + pieceBytes >= bytes.length);
    await pause(context);
  }
  return archive;
}

/** The library cuts a character's number to 16 bits. */
export const unescapeXml = (text = ""): string =>
  decode(
    text.replace(/&#(\d{5,7}|x[\da-f]{5,6});/gi, (_, code) => String.fromCodePoint(+`0${code}`)),
  );

/** Tags lose their prefixes. A file that is missing has no tags. */
export async function visit(
  pieces: Uint8Array[] | undefined,
  { open, close }: Visitor,
  context: Context,
): Promise<void> {
  const local = (tag: string) => tag.slice(tag.indexOf(":") + 1);
  let text = "";
  const parser = new Parser()
    .on("text", (more) => (text += more.includes("&") ? unescapeXml(more) : more))
    .on("cdata", (more) => (text += more))
    .on("closeTag", (tag) => close?.(local(tag), text))
    .on("openTag", (tag, attributes) => {
      text = "";
      open?.(local(tag), attributes);
    });
  const decoder = new TextDecoder();
  for (const piece of pieces ?? []) {
    for (let start = 0; start < piece.length; start += pieceBytes) {
      parser.write(decoder.decode(piece.subarray(start, start + pieceBytes), { stream: true }));
      await pause(context);
    }
  }
  if (pieces) parser.end();
}
