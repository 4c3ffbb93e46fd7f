// The first layout of storage had a scope for each puzzle that an element was given:
//   ruleseer:<name>/<home>:work:<id>   the work on a board, where the id "given" is the home puzzle
//   ruleseer:<name>/<home>:current     the id of the open board
// It is read where it lies, under the present layout, so that opening it needs no room.

import { givenId } from "../state/work.js";
import { fingerprint } from "../state/fingerprint.js";

export interface FirstScope {
  name: string;
  /** The name of a preset, or the fingerprint of a puzzle. */
  home: string;
}

export interface FirstLayout {
  /** The key of each board's work, by its present id. */
  keys: Map<string, string>;
  /** The present id of the board that was open, by home. */
  current: Map<string, string>;
}

/** `choose` picks an element's own scopes. */
export function readFirstLayout(
  storage: Storage,
  choose: (scopes: FirstScope[]) => FirstScope[],
): FirstLayout {
  const scopes = new Map<string, FirstScope>();
  const boards = Object.keys(storage)
    .sort()
    .flatMap((key) => {
      const [, start, name, home, id] = /^(ruleseer:([^:]*)%2F([\w-]+):)work:(.+)$/.exec(key) ?? [];
      if (!start || !name || !home || !id) return [];
      const scope = scopes.get(start) ?? { name: decodeURIComponent(name), home };
      scopes.set(start, scope);
      return { key, scope, id, open: storage.getItem(`${start}current`) === id };
    });
  const own = new Set(choose([...scopes.values()]));
  const away = ({ id, scope }: (typeof boards)[number]) => Number(id !== scope.home);
  const layout: FirstLayout = { keys: new Map(), current: new Map() };
  // One preset may have work under several homes. That of its own home stays on it, and the others
  // become boards of their own.
  for (const { key, scope, id, open } of boards.sort((a, b) => away(a) - away(b))) {
    if (!own.has(scope)) continue;
    const wanted = id === "given" ? givenId(scope.home) : id;
    const free = layout.keys.has(wanted) ? `earlier-${fingerprint(key)}` : wanted;
    layout.keys.set(free, key);
    if (open) layout.current.set(scope.home, free);
  }
  return layout;
}
