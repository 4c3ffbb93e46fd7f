// All the frames of a site share one storage, and each must find its own work in it.
import type { RuleseerBoard } from "ruleseer/element";
import { remember } from "./remember.js";

/** A frame is known by its site, its id or else its settings, its page, and which copy it is there. */
export function nameStorage(board: RuleseerBoard): void {
  const given = board.storage;
  if (given === "none") return;
  const id = new URLSearchParams(location.search).get("id");
  const name = given ?? (id ? `#${id}` : location.search + location.hash.slice(-12));
  const storage = (board.storage = `embed:${document.referrer.split("/")[2]}:${name}`);
  // Whoever names the storage means it to be shared.
  if (given !== undefined) return;

  const copy = earlierCopies();
  board.place = `${copy}`;
  // Only resize.js can tell a frame its page. The first page to do so keeps the plain place, so that
  // adding that script to a page, or taking it away, hides no work.
  addEventListener(
    "message",
    ({ source, data }: MessageEvent<{ type?: unknown; page?: unknown } | null>) => {
      if (source !== parent || data?.type !== "ruleseer-page" || typeof data.page !== "string")
        return;
      const first = remember(storage) ?? remember(storage, data.page) ?? data.page;
      if (data.page !== first) board.place = `${copy}${data.page}`;
    },
  );
}

function earlierCopies(): number {
  const siblings = Array.from({ length: parent.length }, (_, index) => parent[index]);
  return siblings.slice(0, Math.max(0, siblings.indexOf(window))).filter((frame) => {
    try {
      return frame?.location.href === location.href;
    } catch {
      // The address of a frame from another origin cannot be read.
      return false;
    }
  }).length;
}
