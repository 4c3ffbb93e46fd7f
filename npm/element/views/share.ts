import { html, nothing, type TemplateResult } from "lit";
import type { Host } from "../host.js";
import { panels, type Panel } from "../settings.js";
import type { OpenBoard } from "../state/open-board.js";
import { encodeWork } from "../state/link.js";
import { elementSnippet, frameSnippet } from "../state/snippets.js";
import { Task } from "../state/task.js";
import { newWork, parseWork, type Work } from "../state/work.js";
import { button, download, fileButton } from "./controls.js";
import { CopyBox } from "./copy-box.js";
import { Dialog } from "./dialog.js";
import { select } from "./menu.js";

/** Takes the open board elsewhere: as a link, as a file, or embedded in another page. */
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
  private link = "";
  private snippet = "";

  constructor(
    private readonly host: Host,
    private readonly board: OpenBoard,
    private readonly site: () => URL | undefined,
  ) {
    this.dialog = new Dialog(host, "share");
    this.linkBox = new CopyBox(host, "link");
    this.snippetBox = new CopyBox(host, "snippet");
    this.writing = new Task(host);
  }

  render(): TemplateResult {
    const words = this.host.text.share;
    const open = () => {
      this.snippetId = `ruleseer-${Math.random().toString(36).slice(2, 8)}`;
      this.write();
      void this.dialog.open();
    };
    return html`${button(words.open, open, { icon: "share", kind: "quiet" })}
    ${this.dialog.render(words.title, () => this.content())}`;
  }

  private content(): TemplateResult {
    const words = this.host.text.share;
    const site = this.site();
    const save = () => download("ruleseer-work.json", JSON.stringify(this.board.work));
    const section = (title: string, about: string, content: unknown) =>
      html`<div class="stack">
        <div>
          <h3>${title}</h3>
          <p class="muted">${about}</p>
        </div>
        ${content}
      </div>`;
    return html`${site && section(words.link, words.aboutLink, this.linkBox.render(words.link, this.link, 2))}
    ${section(
      words.file,
      words.aboutFile,
      html`<div class="row">
        ${button(words.download, save, { icon: "download" })}
        ${fileButton(words.load, (file) => void this.load(file))}
      </div>`,
    )}
    ${site?.protocol.startsWith("http") ? section(words.embed, words.aboutEmbed, this.embedding()) : nothing}`;
  }

  private embedding(): TemplateResult {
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
      <fieldset>
        <legend>${words.include}</legend>
        ${panels.map(panel)}
        ${check(words.withExamples, this.withExamples, () => (this.withExamples = !this.withExamples))}
      </fieldset>
      ${this.snippetBox.render(words.snippet, this.snippet, 4)}`;
  }

  private async load(file: File): Promise<void> {
    this.dialog.close();
    try {
      this.host.open(parseWork(await file.text()));
    } catch (error) {
      this.host.fail(error);
    }
  }

  private write(): void {
    const site = this.site();
    if (!site) return;
    this.link = this.snippet = "";
    this.writing.start(async ({ step }) => {
      this.link = new URL(`#${await step(encodeWork(this.board.work))}`, site).href;
      if (site.protocol.startsWith("http")) this.snippet = await step(this.writeSnippet(site));
    });
  }

  private async writeSnippet(site: URL): Promise<string> {
    const puzzle = this.embeddedPuzzle();
    const hide = panels.filter((panel) => this.hidden.has(panel)).join(" ");
    const settings = { id: this.snippetId, lang: this.host.locale, ...(hide && { hide }) };
    const title = this.board.puzzle.title ?? "Ruleseer";
    if (typeof puzzle === "string") {
      const named = { preset: puzzle, ...settings };
      return this.form === "frame" ? frameSnippet(site, named, title) : elementSnippet(site, named);
    }
    return this.form === "frame"
      ? frameSnippet(site, settings, title, await encodeWork(newWork(puzzle)))
      : elementSnippet(site, { ...settings, puzzle: JSON.stringify(puzzle) });
  }

  /** Labelled grids become the puzzle's starting examples, which "Start over" returns to. */
  private embeddedPuzzle(): Work["puzzle"] {
    const { puzzle, examples } = this.board.work;
    if (this.withExamples && examples.length > 0) return { ...this.board.puzzle, examples };
    return typeof puzzle === "string" ? puzzle : { ...puzzle, examples: undefined };
  }
}
