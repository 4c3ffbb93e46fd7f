import type { Host } from "../host.js";
import { Desk } from "./desk.js";
import { isPreset, presetNames } from "./presets.js";
import { fingerprint, Shelf } from "./shelf.js";
import { newWork, type Work } from "./work.js";

/** The id of the puzzle that a page gives in full. A preset's id is its name. */
const givenId = "given";

/** The boards that a visitor can choose from, one of which is open. */
export class Library {
  desk: Desk;
  readonly shelf: Shelf;
  private readonly homeId: string;

  /** `home` is the puzzle that the page asks for. */
  constructor(
    private readonly host: Host,
    private readonly home: Work["puzzle"],
    scope: string | undefined,
  ) {
    this.shelf = new Shelf(scope);
    this.homeId = typeof home === "string" ? home : givenId;
    const last = host.shows("puzzles") ? this.shelf.current : undefined;
    const known = last !== undefined && (isPreset(last) || this.shelf.works.has(last));
    this.desk = this.deskOf(known ? last : this.homeId);
  }

  get removable(): boolean {
    return !isPreset(this.desk.id) && this.desk.id !== givenId;
  }

  /** Each board's id and title. Boards with one title are numbered. */
  titles(): [string, string][] {
    const { text } = this.host;
    const counts = new Map<string, number>();
    const ids = new Set([
      ...(this.homeId === givenId ? [givenId] : []),
      ...presetNames,
      ...this.shelf.works.keys(),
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
    this.shelf.current = id;
    this.desk = this.deskOf(id);
    this.host.redraw();
  }

  /** Opens work on a board of its own, so that it replaces nothing. */
  add(work: Work): void {
    const mark = fingerprint(work);
    let id = mark;
    for (let copy = 2; this.holdsOther(id, mark); copy++) id = `${mark}-${copy}`;
    this.shelf.save(id, work);
    this.show(id);
  }

  /** The same, except that a link opened a second time goes on from where the visitor left it. */
  follow(work: Work): void {
    const id = `link-${fingerprint(work)}`;
    if (!this.shelf.works.has(id)) this.shelf.save(id, work);
    this.show(id);
  }

  remove(): void {
    this.shelf.remove(this.desk.id);
    this.show(this.homeId);
  }

  /** Takes up what another tab saved, which the next save here would otherwise overwrite. */
  onStorage(key: string): void {
    if (this.shelf.reload(key) === this.desk.id) this.desk = this.deskOf(this.desk.id);
    this.host.redraw();
  }

  private holdsOther(id: string, mark: string): boolean {
    const work = this.shelf.works.get(id);
    return work !== undefined && fingerprint(work) !== mark;
  }

  private workOf(id: string): Work {
    return this.shelf.works.get(id) ?? newWork(isPreset(id) ? id : this.home);
  }

  private deskOf(id: string): Desk {
    return new Desk(this.host, this.shelf, id, this.workOf(id));
  }
}
