import { html, LitElement, unsafeCSS, type PropertyValues, type TemplateResult } from "lit";
import type { Locale } from "../index.js";
import type { Host } from "./host.js";
import { panels, views, type Panel, type View } from "./settings.js";
import { Shell } from "./shell.js";
import { BoardList } from "./state/board-list.js";
import { describeError, WorkError } from "./state/errors.js";
import { decodeWork } from "./state/link.js";
import { isPreset, type PresetName } from "./state/presets.js";
import type { Puzzle } from "./state/puzzle.js";
import { fingerprint } from "./state/board-store.js";
import { parsePuzzle, parseWork, type Work } from "./state/work.js";
import styleSheet from "./styles/index.css";
import { messages } from "./text/index.js";
import { button, liveRegion, notice } from "./views/controls.js";

/** `<ruleseer-board>`. docs/embedding.md describes its attributes, events and styling. */
export class RuleseerBoard extends LitElement {
  static override styles = unsafeCSS(styleSheet);
  static override properties = {
    preset: {},
    puzzle: {},
    // The same link may be opened again.
    link: { hasChanged: () => true },
    view: { reflect: true, useDefault: true },
    hide: {},
    theme: { reflect: true },
    storage: {},
    site: {},
    lang: { noAccessor: true },
  };

  /** The preset to open. Defaults to "sudoku-4". */
  preset?: PresetName;
  /** A puzzle to open instead, as an object or as JSON. */
  puzzle?: Puzzle | string;
  /** The token of a shared link: what follows its "#". */
  link?: string;
  view: View = "teach";
  /** The names of panels to leave out, between spaces. */
  hide?: string;
  /** Defaults to the visitor's preference. */
  theme?: "light" | "dark";
  /** A name under which work is kept, or "none". Defaults to the element's place on its page. */
  storage?: string;
  /** The address of the demo, which links and snippets point to. Without it they are not offered. */
  site?: string;

  #shell?: Shell;
  #mounted = new AbortController();
  #notice?: { message: string; action?: { label: string; act(): void } };
  #announcement = "";
  #storageWarned = false;
  readonly #host = this.#createHost();

  /** The work on the open board, as a download holds it. */
  getWork(): Work | undefined {
    return structuredClone(this.#shell?.boards.open.work);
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
    const onStorage = ({ key }: StorageEvent) => key && this.#shell?.boards.onStorage(key);
    addEventListener("storage", onStorage, { signal: this.#mounted.signal });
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
    if (!this.hasUpdated || ["preset", "puzzle", "storage"].some((name) => changed.has(name)))
      this.#configure();
    if (changed.has("link") && this.link) void this.#follow(this.link);
    if (changed.has("hide")) this.#checkPanels();
    const trouble = this.#shell?.boards.store.trouble;
    if (trouble && !this.#storageWarned && !this.#notice) {
      this.#storageWarned = true;
      this.#notice = { message: this.#host.text.errors[trouble] };
    }
  }

  protected override updated(): void {
    if (this.isConnected) this.#shell?.sync();
  }

  protected override render(): TemplateResult {
    const notices = liveRegion("alert", this.#renderNotice());
    const onKey = (event: KeyboardEvent) => this.#shell?.onKey(event);
    return html`<div class="root" tabindex="-1" lang=${this.#locale} @keydown=${onKey}>
      ${this.#shell?.render(notices) ?? notices}
      <p class="unseen" role="status">${this.#announcement}</p>
    </div>`;
  }

  get #locale(): Locale {
    return /^fr\b/i.test(this.closest("[lang]")?.getAttribute("lang") ?? "") ? "fr" : "en";
  }

  get #hidden(): string[] {
    return this.hide?.split(/[\s,]+/).filter(Boolean) ?? [];
  }

  get #siteAddress(): URL | undefined {
    try {
      return this.site ? new URL(this.site, this.baseURI) : undefined;
    } catch {
      return undefined;
    }
  }

  #renderNotice() {
    if (!this.#notice) return undefined;
    const { message, action } = this.#notice;
    const dismiss = (then?: () => void) => () => {
      this.#notice = undefined;
      then?.();
      this.#host.focus(".root");
    };
    return notice(
      "warning",
      html`<p>${message}</p>
        ${action && button(action.label, dismiss(action.act))}
        ${button(this.#host.text.common.close, dismiss(), { icon: "invalid", kind: "bare" })}`,
    );
  }

  #configure(): void {
    try {
      const preset = this.preset ?? "sudoku-4";
      if (!isPreset(preset)) throw new WorkError("invalid-input", "preset");
      const home = this.puzzle == null ? preset : parsePuzzle(this.puzzle);
      this.#shell?.stop();
      this.#notice = undefined;
      this.#shell = new Shell(this.#host, new BoardList(this.#host, home, this.#scope(home)), {
        view: () => this.view,
        choose: (view) => {
          this.view = view;
          this.#notice = undefined;
        },
        site: () => this.#siteAddress,
      });
    } catch (error) {
      this.#host.fail(error);
    }
  }

  /** Work belongs to a puzzle, so a teacher who changes the puzzle starts everyone afresh. */
  #scope(home: Work["puzzle"]): string | undefined {
    if (this.storage === "none") return undefined;
    const siblings = (this.getRootNode() as ParentNode).querySelectorAll(this.localName);
    const place = `${location.pathname}#${this.id || [...siblings].indexOf(this)}`;
    return `${this.storage || place}/${typeof home === "string" ? home : fingerprint(home)}`;
  }

  #checkPanels(): void {
    const unknown = this.#hidden.find((name) => !panels.includes(name as Panel));
    if (unknown) this.#host.fail(new WorkError("invalid-input", `hide: ${unknown}`));
  }

  async #follow(token: string): Promise<void> {
    try {
      const work = await decodeWork(token);
      if (token !== this.link) return;
      this.#notice = undefined;
      this.#shell?.boards.follow(work);
    } catch (error) {
      this.#host.fail(error);
    }
  }

  #open(work: Work): void {
    this.#shell?.boards.add(work);
    if (views.indexOf(this.view) > views.indexOf("ask")) this.view = "teach";
    this.#host.focus(".root");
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
      shows: (panel) => !this.#hidden.includes(panel),
      redraw: () => this.requestUpdate(),
      focus: (selector) => {
        this.requestUpdate();
        void this.updateComplete.then(() =>
          host.root.querySelector<HTMLElement>(selector)?.focus(),
        );
      },
      announce: (sentence) => {
        this.#announcement = sentence;
        this.requestUpdate();
      },
      notify: (message, action) => {
        this.#notice = { message, action };
        this.requestUpdate();
      },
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
