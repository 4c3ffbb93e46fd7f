import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { readSheets, type Layout, type Sheet } from "../../index.js";
import { columnName, sheetPage, sheetTable, spotName, widthOf } from "../draw/sheet.js";
import type { Host } from "../host.js";
import type { ReadFile } from "../state/read-file.js";
import { range } from "../state/puzzle.js";
import {
  columnRole,
  nearestBlock,
  rowRole,
  withBody,
  withColumnRole,
  withRowRole,
  type Outline,
  type Role,
  type Spot,
} from "../state/sheet-roles.js";
import { Task } from "../state/task.js";
import { button, progress } from "./controls.js";
import { select } from "./menu.js";

const layouts = ["grids", "table", "strings", "assignments", "matches"] as const;
const noBlocks: Outline[] = [];
/** In bytes. Showing a file parses it again, so a larger one is shown only on request. */
const largestShown = 2 << 20;

/** A file's cells, coloured by what they were read as. Pointing at one offers to correct that. */
export class SheetPanel {
  private sheets?: Sheet[];
  /** Missing until the visitor opens or closes the panel. */
  private opened?: boolean;
  private asked = false;
  private cursor?: Spot;
  /** The first corner of a body that is being marked. */
  private corner?: Spot;
  private readonly loading: Task;

  /** `eager` shows the sheet at first, unless it is a plain table. */
  constructor(
    private readonly host: Host,
    readonly file: ReadFile<unknown>,
    private readonly id: string,
    private readonly eager: boolean,
  ) {
    this.loading = new Task(host, () => (this.sheets = []));
  }

  render() {
    const { host, file } = this;
    const { reading, problem, source } = file;
    if (this.sheets?.length === 0 || !(problem ?? reading?.blocks.length)) return nothing;
    const isPlain = reading?.layout === "table" || reading?.layout === "strings";
    const open = this.opened ?? (this.eager && !isPlain && source.size <= largestShown);
    if (open && !this.asked) this.load();
    const toggle = ({ target }: Event) => {
      this.opened = (target as HTMLDetailsElement).open;
      host.redraw();
    };
    return html`<details id=${this.id} .open=${open} @toggle=${toggle}>
      <summary>${host.text.sheet.title}</summary>
      ${open && this.sheets ? this.content(this.sheets) : progress(host.text, this.loading, host.text.data.reading)}
    </details>`;
  }

  /** Those that were asked for if they could not be read, so that they can be mended further. */
  private get blocks(): Outline[] {
    const { reading, options, problem } = this.file;
    return (problem && options.blocks) ?? reading?.blocks ?? noBlocks;
  }

  private load(): void {
    const { source, options } = this.file;
    this.asked = true;
    queueMicrotask(() =>
      this.loading.start(async ({ signal, step }) => {
        this.sheets = await step(readSheets(source, { separator: options.separator, signal }));
      }),
    );
  }

  private content(sheets: Sheet[]) {
    const { blocks, corner } = this;
    const { text } = this.host;
    const cursor = (this.cursor ??= { sheet: blocks[0]?.sheet ?? 0, row: 0, column: 0 });
    const sheet = sheets[cursor.sheet];
    if (!sheet) return nothing;
    const roles = Object.entries(text.sheet.roles).filter(
      ([role]) => role !== "label" || this.file.reading?.label,
    );
    return html`<div class="stack">
      <ul class="row roles">
        ${roles.map(([role, name]) => html`<li class=${role}>${name}</li>`)}
      </ul>
      <div
        class="sheet"
        @click=${(event: Event) => this.onClick(event, cursor)}
        @keydown=${(event: KeyboardEvent) => this.onKey(event, sheet, cursor)}
      >
        ${guard([sheet, blocks, cursor, corner, text], () => sheetTable(sheet, blocks, { cursor, corner }, text))}
      </div>
      <p class="muted" role="status">
        ${corner ? text.sheet.otherCorner(spotName(corner)) : text.sheet.hint}
      </p>
      <div class="row fields">
        ${this.roleMenus(cursor)} ${this.layoutMenu()} ${this.pageMenus(sheets, sheet, cursor)}
      </div>
      <div class="row">${this.buttons(cursor)}</div>
    </div>`;
  }

  private roleMenus(cursor: Spot) {
    const { blocks } = this;
    const words = this.host.text.sheet;
    const block = nearestBlock(blocks, cursor);
    if (!block) return nothing;
    const menu = <Choice extends Role>(
      label: string,
      now: Role,
      offered: Choice[],
      change: (blocks: Outline[], spot: Spot, role: Choice) => Outline[],
    ) => {
      const choices = [...new Set([...offered, now])].map(
        (role) => [role, words.roles[role]] as const,
      );
      return select(label, choices, now, (role) =>
        this.correct(change(blocks, cursor, role as Choice)),
      );
    };
    const { row, column } = cursor;
    return [
      menu(
        words.row(row + 1),
        rowRole(block, row),
        ["body", "heading", "caption", "ignored"],
        withRowRole,
      ),
      menu(
        words.column(columnName(column)),
        columnRole(block, column),
        ["body", "heading", "ignored"],
        withColumnRole,
      ),
    ];
  }

  private layoutMenu() {
    const { file } = this;
    const words = this.host.text.sheet;
    const { blocks, pivot, ...others } = file.options;
    const choices = layouts.map((layout): [Layout, string] => [layout, words.layouts[layout]]);
    return select(words.layout, choices, this.layout, (layout) => file.read({ ...others, layout }));
  }

  private pageMenus(sheets: Sheet[], sheet: Sheet, cursor: Spot) {
    const words = this.host.text.sheet;
    const go = (spot: Partial<Spot>) => {
      this.cursor = { ...cursor, ...spot };
      this.host.redraw();
    };
    const pages = (axis: "row" | "column", count: number, name: (line: number) => string) => {
      const size = sheetPage[`${axis}s`];
      const choices = range(Math.ceil(count / size)).map(
        (page) =>
          [page, `${name(page * size)}–${name(Math.min(count, (page + 1) * size) - 1)}`] as const,
      );
      const chosen = Math.floor(cursor[axis] / size);
      return choices.length > 1
        ? select(words.shown[axis], choices, chosen, (page) => go({ [axis]: page * size }))
        : nothing;
    };
    const names = sheets.map(({ name = "" }, index) => [index, name] as const);
    const turn = (sheet: number) => {
      this.corner = undefined;
      go({ sheet, row: 0, column: 0 });
    };
    return [
      names.length > 1 ? select(words.shown.sheet, names, cursor.sheet, turn) : nothing,
      pages("row", sheet.cells.length, (row) => String(row + 1)),
      pages("column", widthOf(sheet), columnName),
    ];
  }

  private buttons(cursor: Spot): TemplateResult[] {
    const { blocks, corner, file, host } = this;
    const words = host.text.sheet;
    const nearest = nearestBlock(blocks, cursor);
    const mark = () => {
      this.corner = corner ? undefined : cursor;
      this.moveTo(cursor);
    };
    const ignore = () => this.correct(blocks.filter((block) => block !== nearest));
    return [
      button(corner ? host.text.common.decline : words.mark(spotName(cursor)), mark),
      button(words.ignoreBlock, ignore, { unavailable: !nearest || blocks.length < 2 }),
      button(words.undo, () => file.undo(), {
        icon: "undo",
        kind: "quiet",
        unavailable: !file.canUndo,
        repeatable: true,
      }),
    ];
  }

  private get layout(): Layout {
    return this.file.options.layout ?? this.file.reading?.layout ?? "grids";
  }

  private correct(blocks: Outline[]): void {
    this.file.read({ ...this.file.options, layout: this.layout, blocks });
  }

  private moveTo(spot: Spot): void {
    this.cursor = spot;
    this.host.focus(`#${this.id} td[tabindex="0"]`);
  }

  /** Ends the body that is being marked, if there is one. */
  private choose(spot: Spot): void {
    if (this.corner) this.correct(withBody(this.blocks, this.corner, spot));
    this.corner = undefined;
    this.moveTo(spot);
  }

  private onClick({ target }: Event, cursor: Spot): void {
    const cell = (target as Element).closest<HTMLElement>("td[data-row]");
    if (cell)
      this.choose({
        ...cursor,
        row: Number(cell.dataset.row),
        column: Number(cell.dataset.column),
      });
  }

  private onKey(event: KeyboardEvent, sheet: Sheet, cursor: Spot): void {
    const { row, column } = cursor;
    const [lastRow, lastColumn] = [sheet.cells.length - 1, widthOf(sheet) - 1];
    const step = {
      ArrowUp: { row: Math.max(0, row - 1) },
      ArrowDown: { row: Math.min(lastRow, row + 1) },
      ArrowLeft: { column: Math.max(0, column - 1) },
      ArrowRight: { column: Math.min(lastColumn, column + 1) },
      Home: { column: 0 },
      End: { column: lastColumn },
    }[event.key];
    if (event.key === "Escape") this.corner = undefined;
    if (step) this.moveTo({ ...cursor, ...step });
    else if (["Enter", " ", "Escape"].includes(event.key)) this.choose(cursor);
    else return;
    event.preventDefault();
  }
}
