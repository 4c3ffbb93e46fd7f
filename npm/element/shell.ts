import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Locale } from "../index.js";
import type { Play } from "./genres/challenge.js";
import type { Host } from "./host.js";
import { views, type View } from "./settings.js";
import type { OpenBoard } from "./state/open-board.js";
import type { BoardList } from "./state/board-list.js";
import { formatOf } from "./state/source.js";
import { UploadList } from "./state/upload-list.js";
import { parseWork } from "./state/work.js";
import type { LocalStore } from "./storage/local-store.js";
import { AskView } from "./views/ask.js";
import { CompareView } from "./views/compare.js";
import { ifAny } from "./views/controls.js";
import { DataView } from "./views/data.js";
import { GenresView } from "./views/genres.js";
import { PlayView } from "./views/play.js";
import { Picker } from "./views/picker.js";
import { ShareDialog } from "./views/share.js";
import { tabs } from "./views/tabs.js";
import { TeachView } from "./views/teach.js";
import type { BoardView, Shared } from "./views/view.js";

export interface Navigation {
  /** The view that is asked for, which may be hidden. */
  view(): string;
  choose(view: View): void;
  site(): URL | undefined;
}

/** The tabs and their views. It decides which view is at work, and which gets the keys. */
export class Shell {
  private readonly uploads: UploadList;
  private readonly picker: Picker;
  private readonly compare: CompareView;
  private readonly data: DataView;
  private readonly genres: GenresView;
  /** The only view, if the page gives a puzzle to play. */
  private readonly play?: PlayView;
  private readonly share: ShareDialog;
  /** The views of the open board. */
  private onBoard?: { board: OpenBoard; teach: TeachView; ask: AskView };
  private active?: { view: BoardView; inputs: unknown[]; locale: Locale };

  constructor(
    private readonly host: Host,
    readonly boards: BoardList,
    local: LocalStore,
    private readonly navigation: Navigation,
    play?: Play,
  ) {
    this.uploads = new UploadList(host, local);
    this.genres = new GenresView(host, local, () => this.share.open());
    this.play = play && new PlayView(host, local, play);
    this.picker = new Picker(host, boards);
    this.compare = new CompareView(host);
    this.data = new DataView(host, this.uploads);
    this.share = new ShareDialog(host, {
      shared: () => this.shared,
      load: (file) => this.load(file),
      site: navigation.site,
    });
  }

  get shared(): Shared {
    return this.view.shared?.() ?? { work: this.boards.open.work };
  }

  /** Sets the view that is shown to work, unless it is at work already. */
  sync(): void {
    const { active, view, host } = this;
    const onBoard = view instanceof TeachView || view instanceof AskView;
    const inputs = [view, host.lifetime, onBoard && this.boards.open.outsideChanges];
    const atWork = inputs.every((input, index) => input === active?.inputs[index]);
    if (atWork && active?.locale === host.locale) return;
    if (active?.view !== view) this.stop();
    this.active = { view, inputs, locale: host.locale };
    if (atWork && view.translate) view.translate();
    else view.activate();
  }

  stop(): void {
    this.active?.view.deactivate?.();
  }

  /** Shortcuts act while the focus is in the board, but not where something else is being typed. */
  onKey(event: KeyboardEvent): void {
    const inField = (event.target as Element).closest("input, textarea, select, dialog, #use-grid");
    if (!inField && this.view.onKey?.(event)) event.preventDefault();
  }

  render(notices: unknown): TemplateResult {
    const { host, shown, name, view } = this;
    if (this.play) return html`${notices}${this.play.render()}`;
    const tabbed = shown.length > 1;
    const bar = [
      tabbed && tabs(host, shown, name, this.navigation.choose),
      host.shows("share") && this.share.render(),
    ];
    return html`${ifAny(bar, (parts) => html`<div class="bar">${parts}</div>`)} ${notices}
      <div
        id="view"
        role=${tabbed ? "tabpanel" : nothing}
        aria-labelledby=${tabbed ? `tab-${name}` : nothing}
      >
        ${keyed(view, view.render())}
      </div>`;
  }

  /** Saved models and examples open in "Your data". */
  private async load(file: File): Promise<void> {
    const format = await formatOf(file);
    if (
      this.host.shows("data") &&
      (format === "ruleseer-model" || format === "ruleseer-examples")
    ) {
      this.uploads.take(file);
      this.navigation.choose("data");
    } else this.host.open(parseWork(await file.text()));
  }

  private get shown(): View[] {
    return views.filter((view) => this.host.shows(view));
  }

  private get name(): View {
    return this.shown.find((view) => view === this.navigation.view()) ?? this.shown[0] ?? "teach";
  }

  private get view(): BoardView {
    const { name } = this;
    return this.play ?? (name === "teach" || name === "ask" ? this.boardViews[name] : this[name]);
  }

  private get boardViews() {
    const { host, picker } = this;
    const board = this.boards.open;
    if (this.onBoard?.board !== board) {
      this.onBoard = {
        board,
        teach: new TeachView(host, board, picker),
        ask: new AskView(host, board, picker),
      };
    }
    return this.onBoard;
  }
}
