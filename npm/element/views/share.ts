import { html, nothing, type TemplateResult } from "lit";
import type { Host } from "../host.js";
import { panels, type Panel } from "../settings.js";
import { encodeWork } from "../state/link.js";
import { elementSnippet, frameSnippet } from "../state/snippets.js";
import { Task } from "../state/task.js";
import { newWork, puzzleOf, type Work } from "../state/work.js";
import { button, download, fileButton } from "./controls.js";
import { CopyBox } from "./copy-box.js";
import { Dialog } from "./dialog.js";
import { select } from "./menu.js";
import type { Shared } from "./view.js";

export interface Sharing {
  /** What is on show. */
  shared(): Shared;
  load(file: File): Promise<void>;
  site(): URL | undefined;
}

/** Takes what is on show elsewhere: as a link, as a file, or embedded in another page. */
export class ShareDialog {
  private readonly dialog: Dialog;
  private readonly linkBox: CopyBox;
  private readonly snippetBox: CopyBox;
  private readonly writing: Task;
  private readonly hidden = new Set<Panel>(["compare", "data", "puzzles", "method"]);
  private form: "element" | "frame" = "element";
  private withExamples = true;
  /** Tells the board from others on its page, wherever it is moved. */
  private snippetId = "";
  /** As it was when the dialog opened. */
  private shared?: Shared;
  private link = "";
  private snippet = "";

  constructor(
    private readonly host: Host,
    private readonly sharing: Sharing,
  ) {
    this.dialog = new Dialog(host, "share");
    this.linkBox = new CopyBox(host, "link");
    this.snippetBox = new CopyBox(host, "snippet");
    this.writing = new Task(host);
  }

  open(): void {
    this.shared = this.sharing.shared();
    this.snippetId = `ruleseer-${Math.random().toString(36).slice(2, 8)}`;
    this.write();
    void this.dialog.open();
  }

  render(): TemplateResult {
    const words = this.host.text.share;
    return html`${button(words.open, () => this.open(), { icon: "share", kind: "quiet" })}
    ${this.dialog.render(words.title, () => this.shared && this.content(this.shared))}`;
  }

  private content(shared: Shared): TemplateResult {
    const { text } = this.host;
    const words = text.share;
    const site = this.sharing.site();
    const embeds = site?.protocol.startsWith("http") && ("work" in shared || shared.play);
    const save = () =>
      download("ruleseer-work.json", JSON.stringify("work" in shared ? shared.work : shared.json));
    const subject =
      "work" in shared
        ? words.subject(
            puzzleOf(shared.work, text).title ?? text.picker.untitled,
            shared.work.examples.length,
          )
        : words.tooLarge(shared.title);
    const section = (title: string, about: string, content: unknown) =>
      html`<div class="stack">
        <div>
          <h3>${title}</h3>
          <p class="muted">${about}</p>
        </div>
        ${content}
      </div>`;
    return html`<p class="subject">${subject}</p>
      ${site && "work" in shared ? section(words.link, words.aboutLink, this.linkBox.render(words.link, this.link, 2)) : nothing}
      ${section(
        words.file,
        words.aboutFile,
        html`<div class="row">
          ${button(words.download, save, { icon: "download" })}
          ${fileButton(words.load, (file) => void this.load(file))}
        </div>`,
      )}
      ${embeds ? section(words.embed, "work" in shared ? words.aboutEmbed : words.aboutEmbedPlay, this.embedding(shared)) : nothing}`;
  }

  private embedding(shared: Shared): TemplateResult {
    const { share: words, panels: names } = this.host.text;
    const check = (label: string, checked: boolean, toggle: () => void) => {
      const change = () => {
        toggle();
        this.write();
      };
      return html`<label class="check"
        ><input type="checkbox" .checked=${checked} @change=${change} />${label}</label
      >`;
    };
    const panel = (name: Panel) =>
      check(
        names[name],
        !this.hidden.has(name),
        () => this.hidden.delete(name) || this.hidden.add(name),
      );
    const forms = [
      ["element", words.element],
      ["frame", words.frame],
    ] as const;
    const choose = (form: "element" | "frame") => {
      this.form = form;
      this.write();
    };
    return html`${select(words.form, forms, this.form, choose)}
      <fieldset ?hidden=${!("work" in shared)}>
        <legend>${words.include}</legend>
        ${panels.filter((name) => name !== "genres").map(panel)}
        ${check(words.withExamples, this.withExamples, () => (this.withExamples = !this.withExamples))}
      </fieldset>
      ${this.snippetBox.render(words.snippet, this.snippet, 4)}`;
  }

  private async load(file: File): Promise<void> {
    this.dialog.close();
    await this.sharing.load(file).catch(this.host.fail);
  }

  private write(): void {
    const site = this.sharing.site();
    const { shared, host } = this;
    this.link = this.snippet = "";
    if (!site || !shared) return;
    if (!("work" in shared)) {
      const settings = { id: this.snippetId, lang: host.locale, play: JSON.stringify(shared.play) };
      if (shared.play && site.protocol.startsWith("http"))
        this.snippet =
          this.form === "frame"
            ? frameSnippet(site, settings, shared.title)
            : elementSnippet(site, settings);
      return host.redraw();
    }
    const { work } = shared;
    this.writing.start(async ({ step }) => {
      this.link = new URL(`#${await step(encodeWork(work))}`, site).href;
      if (site.protocol.startsWith("http"))
        this.snippet = await step(this.writeSnippet(site, work));
    });
  }

  private async writeSnippet(site: URL, work: Work): Promise<string> {
    const puzzle = this.embeddedPuzzle(work);
    const hide = panels.filter((panel) => this.hidden.has(panel)).join(" ");
    const settings = { id: this.snippetId, lang: this.host.locale, ...(hide && { hide }) };
    const title = puzzleOf(work, this.host.text).title ?? "Ruleseer";
    if (typeof puzzle === "string") {
      const named = { preset: puzzle, ...settings };
      return this.form === "frame" ? frameSnippet(site, named, title) : elementSnippet(site, named);
    }
    return this.form === "frame"
      ? frameSnippet(site, settings, title, await encodeWork(newWork(puzzle)))
      : elementSnippet(site, { ...settings, puzzle: JSON.stringify(puzzle) });
  }

  /** Labelled grids become the puzzle's starting examples, which "Start over" returns to. */
  private embeddedPuzzle(work: Work): Work["puzzle"] {
    const { puzzle, examples } = work;
    if (this.withExamples && examples.length > 0)
      return { ...puzzleOf(work, this.host.text), examples };
    return typeof puzzle === "string" ? puzzle : { ...puzzle, examples: undefined };
  }
}
