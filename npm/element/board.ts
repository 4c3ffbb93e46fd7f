import { html, LitElement, unsafeCSS, type PropertyValues, type TemplateResult } from "lit";
import type { Locale } from "../index.js";
import { parsePlay, type Play } from "./genres/challenge.js";
import type { Host } from "./host.js";
import { panels, views, type Panel, type View } from "./settings.js";
import { Shell } from "./shell.js";
import { BoardList } from "./state/board-list.js";
import { describeError, WorkError } from "./state/errors.js";
import { decodeWork } from "./state/link.js";
import { defaultPreset, isPreset, type PresetName } from "./state/presets.js";
import type { Puzzle } from "./state/puzzle.js";
import { parsePuzzle, parseWork, type Work } from "./state/work.js";
import { BoardStore, saves } from "./storage/board-store.js";
import { LocalStore, type Kept } from "./storage/local-store.js";
import { isReturn, placeOf } from "./storage/place.js";
import styleSheet from "./styles/index.css";
import { messages } from "./text/index.js";
import { ConfirmDialog } from "./views/confirm.js";
import { ignoreSecondClicks } from "./views/double-click.js";
import { NoticeBar } from "./views/notice-bar.js";

/** `<ruleseer-board>`. docs/embedding.md describes its attributes, events and styling. */
export class RuleseerBoard extends LitElement {
  static override styles = unsafeCSS(styleSheet);
  static override properties = {
    preset: {},
    puzzle: {},
    play: {},
    // The same link may be opened again.
    link: { hasChanged: () => true },
    view: { reflect: true, useDefault: true },
    hide: {},
    theme: { reflect: true },
    storage: {},
    place: {},
    site: {},
    lang: { noAccessor: true },
  };

  /** The preset to open. Defaults to "sudoku-4". */
  preset?: PresetName;
  /** A puzzle to open instead, as an object or as JSON. */
  puzzle?: Puzzle | string;
  /** A puzzle with its rules, to be played in place of the views. An object or JSON. */
  play?: Play | string;
  /** The token of a shared link: what follows its "#". */
  link?: string;
  view: View = "teach";
  /** The names of panels to leave out, between spaces. */
  hide?: string;
  /** Defaults to the visitor's preference. */
  theme?: "light" | "dark";
  /** A name under which work is kept, or "none". Defaults to one for this page and element. */
  storage?: string;
  /** Keeps work apart from that of other boards with the same `storage`. */
  place?: string;
  /** The address of the demo, which links and snippets point to. Without it they are not offered. */
  site?: string;

  #shell?: Shell;
  #mounted = new AbortController();
  #local?: LocalStore;
  #lastView?: Kept<View>;
  #announcement = "";
  #storageWarned = false;
  #genresAsked = false;
  readonly #host = this.#createHost();
  readonly #notices = new NoticeBar(this.#host);
  readonly #confirmation = new ConfirmDialog(this.#host);

  /** The work that is on show, as a download holds it. It is missing if no board could hold it. */
  getWork(): Work | undefined {
    const shared = this.#shell?.shared;
    return shared && "work" in shared ? structuredClone(shared.work) : undefined;
  }

  /** Opens work, or its JSON, on a board of its own. It rejects if the work is not valid. */
  async openWork(work: unknown): Promise<void> {
    const parsed = parseWork(work);
    await this.updateComplete;
    this.#open(parsed);
  }

  override focus(options?: FocusOptions): void {
    void this.updateComplete.then(() =>
      this.renderRoot.querySelector<HTMLElement>(".root")?.focus(options),
    );
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#mounted = new AbortController();
    const { signal } = this.#mounted;
    const reload = () => this.#shell?.boards.reload();
    // A page that comes back from the browser's history has missed the events meanwhile.
    for (const type of ["storage", "pageshow"]) addEventListener(type, reload, { signal });
    saves.addEventListener("save", reload, { signal });
    reload();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#mounted.abort();
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    // `lang` is the browser's own property, and setting it from here would set the attribute again.
    if (name === "lang") this.requestUpdate();
    else super.attributeChangedCallback(name, old, value);
  }

  protected override willUpdate(changed: PropertyValues): void {
    const anyChanged = (...names: string[]) => names.some((name) => changed.has(name));
    this.#genresAsked ||= this.view === "genres";
    if (!this.hasUpdated || anyChanged("preset", "puzzle", "play", "storage", "place"))
      this.#configure();
    if (this.hasUpdated && changed.has("link") && this.link) this.#showBoard();
    if (anyChanged("link", "storage", "place") && this.link) void this.#follow(this.link);
    if (this.#lastView) this.#lastView.value = this.view;
    if (changed.has("hide")) this.#checkPanels();
    const trouble = this.#local?.trouble;
    if (trouble && !this.#storageWarned && !this.#notices.shown) {
      this.#storageWarned = true;
      this.#notices.shown = { message: this.#host.text.errors[trouble] };
    }
  }

  protected override firstUpdated(): void {
    ignoreSecondClicks(this.renderRoot);
  }

  protected override updated(): void {
    if (this.isConnected) this.#shell?.sync();
  }

  protected override render(): TemplateResult {
    const notices = this.#notices.render();
    const onKey = (event: KeyboardEvent) => this.#shell?.onKey(event);
    return html`<div class="root" tabindex="-1" lang=${this.#locale} @keydown=${onKey}>
      ${this.#shell?.render(notices) ?? notices} ${this.#confirmation.render()}
      <p class="unseen" role="status">${this.#announcement}</p>
    </div>`;
  }

  get #locale(): Locale {
    return /^fr\b/i.test(this.closest("[lang]")?.getAttribute("lang") ?? "") ? "fr" : "en";
  }

  get #hidden(): string[] {
    return this.hide?.split(/[\s,]+/).filter(Boolean) ?? [];
  }

  /** A page that leaves out other views or puzzles gets Genres only if it asks for that view. */
  #shows(panel: Panel): boolean {
    const hidden = this.#hidden;
    if (hidden.includes(panel)) return false;
    const narrowed = ["puzzles", ...views].some((name) => hidden.includes(name));
    return panel !== "genres" || !narrowed || this.#genresAsked;
  }

  get #siteAddress(): URL | undefined {
    try {
      return this.site ? new URL(this.site, this.baseURI) : undefined;
    } catch {
      return undefined;
    }
  }

  #configure(): void {
    try {
      const preset = this.preset ?? defaultPreset;
      if (!isPreset(preset)) throw new WorkError("invalid-input", "preset");
      const home = this.puzzle == null ? preset : parsePuzzle(this.puzzle);
      const play = this.play == null ? undefined : parsePlay(this.play);
      const place = placeOf(this, home);
      const local = (this.#local = new LocalStore(place.scope));
      const boards = new BoardList(this.#host, home, new BoardStore(local, place));
      this.#lastView = local.keep("view", "sessionStorage");
      if (!this.hasUpdated && isReturn()) this.view = this.#lastView.value ?? this.view;
      this.#shell?.stop();
      this.#notices.shown = undefined;
      this.#shell = new Shell(
        this.#host,
        boards,
        local,
        {
          view: () => this.view,
          choose: (view) => {
            this.view = view;
            this.#notices.shown = undefined;
          },
          site: () => this.#siteAddress,
        },
        play,
      );
    } catch (error) {
      this.#host.fail(error);
    }
  }

  #checkPanels(): void {
    const unknown = this.#hidden.find((name) => !panels.includes(name as Panel));
    if (unknown) this.#host.fail(new WorkError("invalid-input", `hide: ${unknown}`));
  }

  async #follow(token: string): Promise<void> {
    try {
      const work = await decodeWork(token);
      if (token !== this.link) return;
      this.#notices.shown = undefined;
      if (this.#shell?.boards.follow(work) !== false) return;
      const { changed, asSent } = this.#host.text.share;
      this.#host.notify(changed, { label: asSent, act: () => this.#open(work) });
    } catch (error) {
      this.#host.fail(error);
    }
  }

  #open(work: Work): void {
    this.#shell?.boards.add(work);
    this.#showBoard();
    this.#host.focus(".root");
  }

  #showBoard(): void {
    if (this.view !== "ask") this.view = "teach";
  }

  #createHost(): Host {
    // eslint-disable-next-line @typescript-eslint/no-this-alias -- the getters need the element
    const board = this;
    const host: Host = {
      get locale() {
        return board.#locale;
      },
      get text() {
        return messages[board.#locale];
      },
      get root() {
        return board.renderRoot;
      },
      get lifetime() {
        return board.#mounted.signal;
      },
      get updateComplete() {
        return board.updateComplete;
      },
      shows: (panel) => this.#shows(panel),
      redraw: () => this.requestUpdate(),
      focus: (selector) => {
        this.requestUpdate();
        void this.updateComplete.then(() =>
          host.root
            .querySelector<HTMLElement>(selector)
            ?.focus({ preventScroll: selector === ".root" }),
        );
      },
      announce: (sentence) => {
        this.#announcement = sentence;
        this.requestUpdate();
      },
      notify: (message, action) => {
        this.#notices.shown = { message, action };
        this.requestUpdate();
      },
      confirm: (confirmation) => this.#confirmation.ask(confirmation),
      fail: (error) => {
        const described = describeError(error, host.text);
        host.notify(described.message);
        host.emit("ruleseer-error", described);
      },
      emit: (name, detail) =>
        this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true })),
      open: (work) => this.#open(work),
    };
    return host;
  }
}
