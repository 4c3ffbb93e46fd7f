import { WorkError } from "./errors.js";
import { parseWork, type Work } from "./work.js";

// A link's token is "v1." and the work as JSON, in zlib format, in base64url. The checksum of zlib
// tells a cut or altered link from a sound one.

/** A token that unpacks to more than this is refused before it is parsed. */
const maxBytes = 32 << 20;

export async function encodeWork(work: Work): Promise<string> {
  const packed = new Blob([JSON.stringify(work)])
    .stream()
    .pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `v1.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

export async function decodeWork(token: string): Promise<Work> {
  const [, version, payload = ""] = /^v(\d+)\.(.*)$/.exec(token) ?? [];
  if (Number(version) > 1) throw new WorkError("newer-version", "link");
  const json = await unpack(payload).catch(() => {
    throw new WorkError("invalid-input", "link");
  });
  return parseWork(json);
}

async function unpack(payload: string): Promise<string> {
  const binary = atob(payload.replaceAll("-", "+").replaceAll("_", "/"));
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > maxBytes) stream.error();
      else stream.enqueue(chunk);
    },
  });
  const unpacked = new Blob([Uint8Array.from(binary, (letter) => letter.charCodeAt(0))])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .pipeThrough(limit);
  return new Response(unpacked).text();
}
