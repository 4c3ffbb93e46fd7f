// Which work in storage is an element's own.

import { defaultPreset } from "../state/presets.js";
import { homeName, type Work } from "../state/work.js";
import type { FirstScope } from "./first-layout.js";

/** What tells `<ruleseer-board>` elements apart. */
interface Placed extends Element {
  preset?: string;
  puzzle?: unknown;
  storage?: string;
  place?: string;
}

export interface Place {
  /** Missing when nothing is to be stored. */
  scope?: string;
  firstScopes(all: FirstScope[]): FirstScope[];
}

const named = (wanted: string) => (all: FirstScope[]) => all.filter(({ name }) => name === wanted);

/**
 * Without a `storage` name, an element is known by its page and its id, or else by its page and its
 * puzzle. Its position counts only among its twins, which nothing else tells apart.
 */
export function placeOf(element: Placed, home: Work["puzzle"]): Place {
  const { storage, place, id } = element;
  if (storage === "none") return { firstScopes: () => [] };
  if (storage)
    return { scope: JSON.stringify([storage, place ?? ""]), firstScopes: named(storage) };

  const root = element.getRootNode() as ParentNode;
  const boards = [...root.querySelectorAll<Placed>(element.localName)];
  const twins = boards.filter((other) => !other.storage && likeness(other) === likeness(element));
  const copy = Math.max(0, twins.indexOf(element));
  const page = location.pathname;
  const scope = JSON.stringify([page, id ? `#${id}` : homeName(home), copy]);
  if (id) return { scope, firstScopes: named(`${page}#${id}`) };

  // The first layout counted all the boards of a page.
  const positionOf = ({ name }: FirstScope) =>
    name.startsWith(`${page}#`) ? Number(name.slice(page.length + 1)) : NaN;
  const firstScopes = (all: FirstScope[]) => {
    const found = all
      .filter((each) => each.home === homeName(home) && Number.isInteger(positionOf(each)))
      .sort((a, b) => positionOf(a) - positionOf(b));
    const owners = found.map((each) => boards[positionOf(each)]);
    // If the page has changed since, the twins take that work in order, and the last takes the rest.
    const moved = owners.some((owner) => !owner || !twins.includes(owner));
    return found.filter(
      (_, index) => (moved ? (twins[index] ?? twins.at(-1)) : owners[index]) === element,
    );
  };
  return { scope, firstScopes };
}

function likeness({ id, puzzle, preset }: Placed): string {
  return id || JSON.stringify(puzzle ?? preset ?? defaultPreset);
}

/** Whether the page was reloaded or gone back to, rather than opened afresh. A frame cannot tell. */
export function isReturn(): boolean {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return parent !== window || visit?.type === "reload" || visit?.type === "back_forward";
}
