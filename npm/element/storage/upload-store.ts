import { createStore, delMany, get, keys, set, type UseStore } from "idb-keyval";
import type { Method, ReadOptions, Row } from "../../index.js";
import type { SavedFindings } from "../state/findings.js";
import type { Checks } from "../state/checked-file.js";
import type { RuleChanges } from "../state/rulebook.js";
import type { LocalStore } from "./local-store.js";

/** What is stored of one file. Each part has a key of its own, as some may be large. */
export interface UploadParts {
  bytes: ArrayBuffer;
  settings: {
    /** Pasted text has none. */
    name?: string;
    added: number;
    /** The options that have read it, the latest last. */
    readings: ReadOptions[];
    method: Method;
    grid?: Row;
    typed?: Row;
    changes?: RuleChanges;
    checks?: Checks;
    /** Rules were asked for, or put to use. */
    worked?: boolean;
  };
  /** The files that are held against its rules, by id. */
  checked: Record<string, ArrayBuffer>;
  /** `basis` says which reading and method the result came from. */
  learned: {
    basis: string;
    result: SavedFindings;
  };
}

type Part = keyof UploadParts;

const parts: Part[] = ["settings", "learned", "bytes", "checked"];

/** The files of "Your data". They are too large for `localStorage`, and so go to IndexedDB. */
export class UploadStore {
  /** What the database has not taken, or not yet. */
  private readonly held = new Map<string, unknown>();
  private database?: UseStore;

  /** `local` gives the scope, and is told of any trouble. */
  constructor(
    private readonly local: LocalStore,
    private readonly onTrouble: () => void,
  ) {}

  async ids(): Promise<string[]> {
    const all = (await this.access((database) => keys<string>(database))) ?? [];
    return all.flatMap((key) => /^settings:(.*)/.exec(key)?.[1] ?? []);
  }

  async get<Name extends Part>(id: string, part: Name): Promise<UploadParts[Name] | undefined> {
    const key = `${part}:${id}`;
    const value =
      this.held.get(key) ?? (await this.access((database) => get<unknown>(key, database)));
    return value as UploadParts[Name] | undefined;
  }

  async set<Name extends Part>(id: string, part: Name, value: UploadParts[Name]): Promise<void> {
    const key = `${part}:${id}`;
    this.held.set(key, value);
    await this.access(async (database) => {
      await set(key, value, database);
      if (this.held.get(key) === value) this.held.delete(key);
    });
  }

  async delete(id: string): Promise<void> {
    const all = parts.map((part) => `${part}:${id}`);
    for (const key of all) this.held.delete(key);
    await this.access((database) => delMany(all, database));
  }

  private async access<Result>(use: (database: UseStore) => Promise<Result>) {
    const { local } = this;
    if (local.scope === undefined) return undefined;
    try {
      return await use((this.database ??= createStore(local.prefix, "uploads")));
    } catch {
      local.trouble = "unsaved";
      this.onTrouble();
      return undefined;
    }
  }
}
