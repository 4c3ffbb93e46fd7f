import { parseWork, type Work } from "./work.js";

/** A short name for some JSON (32-bit FNV-1a). It names storage keys, and guards nothing. */
export function fingerprint(value: unknown): string {
  let hash = 0x811c9dc5;
  for (const letter of JSON.stringify(value)) {
    hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  }
  return (hash >>> 0).toString(36);
}

/**
 * The work on each board that a visitor has opened. It is held in memory and mirrored in
 * `localStorage`, one key a board, so that two tabs on different boards never overwrite each other.
 */
export class BoardStore {
  readonly works = new Map<string, Work>();
  /** What went wrong with storage, if anything did. */
  trouble?: "unsaved" | "unreadable";
  private readonly prefix?: string;

  /** Without a scope, nothing is stored. */
  constructor(scope: string | undefined) {
    if (scope === undefined) return;
    this.prefix = `ruleseer:${encodeURIComponent(scope)}:`;
    for (const key of this.access((storage) => Object.keys(storage)) ?? []) this.reload(key);
  }

  /** The board that was open last. */
  get current(): string | undefined {
    return this.access((storage) => storage.getItem(`${this.prefix}current`)) ?? undefined;
  }

  set current(id: string) {
    this.access((storage) => storage.setItem(`${this.prefix}current`, id));
  }

  save(id: string, work: Work): void {
    this.works.set(id, work);
    this.access((storage) => storage.setItem(`${this.prefix}work:${id}`, JSON.stringify(work)));
  }

  remove(id: string): void {
    this.works.delete(id);
    this.access((storage) => storage.removeItem(`${this.prefix}work:${id}`));
  }

  /** Reads one key of storage. Returns the board's id, if the key holds work of this store. */
  reload(key: string): string | undefined {
    const start = `${this.prefix}work:`;
    const json = key.startsWith(start) && this.access((storage) => storage.getItem(key));
    if (!json) return undefined;
    const id = key.slice(start.length);
    try {
      this.works.set(id, parseWork(json));
      return id;
    } catch {
      // It may come from a newer version, so it is set aside rather than overwritten.
      this.trouble = "unreadable";
      this.access((storage) => {
        storage.setItem(`${this.prefix}unreadable:${id}:${fingerprint(json)}`, json);
        storage.removeItem(key);
      });
      return undefined;
    }
  }

  /** Storage throws when it is blocked or full, even on being named. */
  private access<Result>(use: (storage: Storage) => Result): Result | undefined {
    if (this.prefix === undefined) return undefined;
    try {
      return use(localStorage);
    } catch {
      this.trouble = "unsaved";
      return undefined;
    }
  }
}
