/** A small value that outlasts a reload. Each tab goes on with its own. */
export interface Kept<Value> {
  value: Value | undefined;
}

export function kept<Value>(
  value: Value | undefined,
  save: (value: Value | undefined) => void,
): Kept<Value> {
  return {
    get value() {
      return value;
    },
    set value(next) {
      if (next !== value) save((value = next));
    },
  };
}

/** The keys of Web Storage that belong to one element. */
export class LocalStore {
  /** What went wrong with storage, if anything did. */
  trouble?: "unsaved" | "unreadable";
  /** It holds the version of the layout of keys and values. */
  readonly prefix: string;

  /** Without a scope, nothing is stored. */
  constructor(readonly scope: string | undefined) {
    this.prefix = `ruleseer:2:${encodeURIComponent(scope ?? "")}:`;
  }

  /** Every key of the origin. */
  keys(): string[] {
    return this.access((storage) => Object.keys(storage)) ?? [];
  }

  keep<Value>(name: string, area?: "sessionStorage"): Kept<Value> {
    const key = `${this.prefix}kept:${name}`;
    const read = (storage: Storage) => JSON.parse(storage.getItem(key) ?? "null") as Value | null;
    const write = (value: Value | undefined) => (storage: Storage) =>
      value === undefined ? storage.removeItem(key) : storage.setItem(key, JSON.stringify(value));
    return kept(this.access(read, area) ?? undefined, (value) => this.access(write(value), area));
  }

  /** The same for a value that tabs have in common, so that none overwrites what another added. */
  share<Value>(name: string): Kept<Value> {
    const stored = () => this.access((storage) => storage.getItem(`${this.prefix}kept:${name}`));
    let seen = stored();
    let latest = this.keep<Value>(name);
    const current = () => {
      if (stored() !== seen) [seen, latest] = [stored(), this.keep<Value>(name)];
      return latest;
    };
    return {
      get value() {
        return current().value;
      },
      set value(next) {
        latest.value = next;
        seen = stored();
      },
    };
  }

  /** Deletes the kept values whose names begin so. */
  forget(start: string): void {
    const keys = this.keys().filter((key) => key.startsWith(`${this.prefix}kept:${start}`));
    for (const key of keys) this.access((storage) => storage.removeItem(key));
  }

  /** Storage throws when it is blocked or full, even on being named. */
  access<Result>(
    use: (storage: Storage) => Result,
    area: "localStorage" | "sessionStorage" = "localStorage",
  ): Result | undefined {
    if (this.scope === undefined) return undefined;
    try {
      return use(window[area]);
    } catch {
      this.trouble = "unsaved";
      return undefined;
    }
  }
}
