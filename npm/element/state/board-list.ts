import type { Host } from "../host.js";
import { OpenBoard } from "./open-board.js";
import { isPreset, presetNames } from "./presets.js";
import { fingerprint, BoardStore } from "./board-store.js";
import { newWork, type Work } from "./work.js";

/** The id of the puzzle that a page gives in full. A preset's id is its name. */
const givenId = "given";

/** The boards that a visitor can choose from, one of which is open. */
export class BoardList {
  open: OpenBoard;
  readonly store: BoardStore;
  private readonly homeId: string;

  /** `home` is the puzzle that the page asks for. */
  constructor(
    private readonly host: Host,
    private readonly home: Work["puzzle"],
    scope: string | undefined,
  ) {
    this.store = new BoardStore(scope);
    this.homeId = typeof home === "string" ? home : givenId;
    const last = host.shows("puzzles") ? this.store.current : undefined;
    const known = last !== undefined && (isPreset(last) || this.store.works.has(last));
    this.open = this.boardOf(known ? last : this.homeId);
  }

  get removable(): boolean {
    return !isPreset(this.open.id) && this.open.id !== givenId;
  }

  /** Each board's id and title. Boards with one title are numbered. */
  titles(): [string, string][] {
    const { text } = this.host;
    const counts = new Map<string, number>();
    const ids = new Set([
      ...(this.homeId === givenId ? [givenId] : []),
      ...presetNames,
      ...this.store.works.keys(),
    ]);
    return Array.from(ids, (id) => {
      const { puzzle } = this.workOf(id);
      const title =
        typeof puzzle === "string"
          ? text.presets[puzzle].title
          : puzzle.title || text.picker.untitled;
      const count = (counts.get(title) ?? 0) + 1;
      counts.set(title, count);
      return [id, count > 1 ? `${title} (${count})` : title];
    });
  }

  show(id: string): void {
    this.store.current = id;
    this.open = this.boardOf(id);
    this.host.redraw();
  }

  /** Opens work on a board of its own, so that it replaces nothing. */
  add(work: Work): void {
    const mark = fingerprint(work);
    let id = mark;
    for (let copy = 2; this.holdsOther(id, mark); copy++) id = `${mark}-${copy}`;
    this.store.save(id, work);
    this.show(id);
  }

  /** The same, except that a link opened a second time goes on from where the visitor left it. */
  follow(work: Work): void {
    const id = `link-${fingerprint(work)}`;
    if (!this.store.works.has(id)) this.store.save(id, work);
    this.show(id);
  }

  remove(): void {
    this.store.remove(this.open.id);
    this.show(this.homeId);
  }

  /** Takes up what another tab saved, which the next save here would otherwise overwrite. */
  onStorage(key: string): void {
    if (this.store.reload(key) === this.open.id) this.open = this.boardOf(this.open.id);
    this.host.redraw();
  }

  private holdsOther(id: string, mark: string): boolean {
    const work = this.store.works.get(id);
    return work !== undefined && fingerprint(work) !== mark;
  }

  private workOf(id: string): Work {
    return this.store.works.get(id) ?? newWork(isPreset(id) ? id : this.home);
  }

  private boardOf(id: string): OpenBoard {
    return new OpenBoard(this.host, this.store, id, this.workOf(id));
  }
}
