import type { Host } from "../host.js";
import type { BoardStore } from "../storage/board-store.js";
import type { Kept } from "../storage/local-store.js";
import { fingerprint } from "./fingerprint.js";
import { OpenBoard } from "./open-board.js";
import { isPreset, presetNames } from "./presets.js";
import { numberTitles } from "./titles.js";
import { answersOf, givenId, homeName, newWork, teachingsOf, type Work } from "./work.js";

/** The boards that a visitor can choose from, one of which is open. */
export class BoardList {
  open: OpenBoard;
  private homeId: string;
  private readonly lastOpen: Kept<string>;

  /** `home` is the puzzle that the page asks for. */
  constructor(
    private readonly host: Host,
    private readonly home: Work["puzzle"],
    private readonly store: BoardStore,
  ) {
    const name = homeName(home);
    this.homeId = isPreset(home) ? home : givenId(name);
    this.lastOpen = store.local.keep(`open:${name}`);
    const last = this.lastOpen.value ?? store.firstOpen(name) ?? this.homeId;
    this.open = this.boardOf(this.isOffered(last) ? last : this.homeId);
  }

  get removable(): boolean {
    return !isPreset(this.open.id) && this.open.id !== this.homeId;
  }

  /** The id and title of each board that is offered, or else of each that was removed. */
  titles(removed = false): [string, string][] {
    const { text } = this.host;
    const titleOf = (id: string) => {
      const { puzzle } = this.workOf(id);
      return isPreset(puzzle) ? text.presets[puzzle].title : puzzle.title || text.picker.untitled;
    };
    return numberTitles(this.ids, titleOf).filter(([id]) => this.isRemoved(id) === removed);
  }

  /** Opens a board, and restores it if it was removed. */
  show(id: string): void {
    this.markRemoved(id, false);
    this.lastOpen.value = id;
    this.open = this.boardOf(id);
    this.host.redraw();
  }

  /** Opens work on a board of its own, so that it replaces nothing. */
  add(work: Work): void {
    const mark = fingerprint(work);
    let id = mark;
    for (let copy = 2; this.holdsOther(id, mark); copy++) id = `${mark}-${copy}`;
    this.showNew(id, work);
  }

  /**
   * The same, except that a link opened a second time goes on from where the visitor left it.
   * What they emptied is as it was sent again. Says whether all that was sent is on the board.
   */
  follow(sent: Work): boolean {
    const id = `link-${fingerprint(sent)}`;
    if (!this.host.shows("puzzles")) this.homeId = id;
    this.showNew(id, sent);
    const { open } = this;
    const start = newWork(sent.puzzle).examples;
    const sentAnswers = answersOf(sent);
    const taught = teachingsOf(sent);
    if (holds(start, open.teachings.items) && !holds(start, taught)) open.teachings.set(taught);
    if (open.answers.items.length === 0) open.answers.set(sentAnswers);
    return (
      holds([...start, ...open.teachings.items], taught) && holds(open.answers.items, sentAnswers)
    );
  }

  remove(): void {
    const { id } = this.open;
    this.show(this.homeId);
    this.markRemoved(id, true);
  }

  deleteForGood(id: string): void {
    this.store.delete(id);
    this.host.redraw();
  }

  /** Takes up what was saved elsewhere, which the next save here would otherwise overwrite. */
  reload(): void {
    const changed = this.store.reload();
    if (changed.length > 0) this.host.redraw();
    if (!changed.includes(this.open.id)) return;
    if (this.isOffered(this.open.id)) this.open.outsideChanges++;
    else this.open = this.boardOf(this.homeId);
  }

  /** Without the choice of puzzles, a visitor still has the boards that they opened themselves. */
  private get ids(): string[] {
    const { homeId, store } = this;
    const isOwn = (id: string) => !isPreset(id) && !id.startsWith(givenId(""));
    const ids = this.host.shows("puzzles")
      ? [...(isPreset(homeId) ? [] : [homeId]), ...presetNames, ...store.ids]
      : [homeId, ...store.ids.filter(isOwn)];
    return [...new Set(ids)];
  }

  private isRemoved(id: string): boolean {
    return id !== this.homeId && this.store.get(id)?.removed === true;
  }

  private isOffered(id: string): boolean {
    return this.ids.includes(id) && !this.isRemoved(id);
  }

  private markRemoved(id: string, removed: boolean): void {
    const board = this.store.get(id);
    if (board && (board.removed ?? false) !== removed) this.store.save(id, { ...board, removed });
  }

  private showNew(id: string, work: Work): void {
    if (!this.store.get(id)) this.store.save(id, { work });
    this.show(id);
  }

  private holdsOther(id: string, mark: string): boolean {
    const board = this.store.get(id);
    return board !== undefined && fingerprint(board.work) !== mark;
  }

  private workOf(id: string): Work {
    return this.store.get(id)?.work ?? newWork(isPreset(id) ? id : this.home);
  }

  private boardOf(id: string): OpenBoard {
    return new OpenBoard(this.host, this.store, id, this.workOf(id));
  }
}

function holds(list: readonly object[], items: readonly object[]): boolean {
  const keys = new Set(list.map((item) => JSON.stringify(item)));
  return items.every((item) => keys.has(JSON.stringify(item)));
}
