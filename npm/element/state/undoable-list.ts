import type { Kept } from "../storage/local-store.js";

/** Puts `items` in the place of the `count` items at an index. */
interface Splice<Item> {
  at: number;
  count: number;
  items: Item[];
}

/** The steps that Undo and Redo would take, the next one last. A step holds only what it restores. */
export interface History<Item> {
  undo: Splice<Item>[];
  redo: Splice<Item>[];
}

export type Direction = keyof History<unknown>;

const mostSteps = 200;

/** A list whose changes can be undone. It and its history are plain data, which its owner stores. */
export class UndoableList<Item> {
  constructor(
    private readonly read: () => { items: Item[]; history: History<Item> | undefined },
    private readonly write: (items: Item[], history: History<Item>) => void,
  ) {}

  get items(): Item[] {
    return this.read().items;
  }

  /** The number of changes that Undo could take back. */
  get depth(): number {
    return this.history.undo.length;
  }

  private get history(): History<Item> {
    return this.read().history ?? { undo: [], redo: [] };
  }

  set(items: Item[]): void {
    const back = difference(items, this.items);
    if (back.count === 0 && back.items.length === 0) return;
    this.write(items, { undo: [...this.history.undo, back].slice(-mostSteps), redo: [] });
  }

  can(direction: Direction): boolean {
    return this.history[direction].length > 0;
  }

  go(direction: Direction): void {
    const { items, history } = this;
    const step = history[direction].at(-1);
    if (!step) return;
    const changed = items.slice(0, step.at).concat(step.items, items.slice(step.at + step.count));
    const opposite = direction === "undo" ? "redo" : "undo";
    this.write(changed, {
      ...history,
      [direction]: history[direction].slice(0, -1),
      [opposite]: [...history[opposite], difference(changed, items)],
    });
  }
}

function difference<Item>(from: Item[], to: Item[]): Splice<Item> {
  const shorter = Math.min(from.length, to.length);
  let at = 0;
  while (at < shorter && from[at] === to[at]) at++;
  let after = 0;
  while (at + after < shorter && from.at(-1 - after) === to.at(-1 - after)) after++;
  return { at, count: from.length - at - after, items: to.slice(at, to.length - after) };
}

/** A list with its history, as one value to keep. */
export interface KeptList<Item> {
  items: Item[];
  history: History<Item>;
}

export function keptList<Item>(kept: Kept<KeptList<Item>>, first: Item[] = []): UndoableList<Item> {
  return new UndoableList(
    () => kept.value ?? { items: first, history: undefined },
    (items, history) => (kept.value = { items, history }),
  );
}
