/** A short name for some numbers (32-bit FNV-1a). It names storage keys, and guards nothing. */
export function checksum(codes: Iterable<number>): string {
  let hash = 0x811c9dc5;
  for (const code of codes) hash = Math.imul(hash ^ code, 0x01000193);
  return (hash >>> 0).toString(36);
}

/** The same for some JSON. */
export function fingerprint(value: unknown): string {
  return checksum(Array.from(JSON.stringify(value), (letter) => letter.charCodeAt(0)));
}
