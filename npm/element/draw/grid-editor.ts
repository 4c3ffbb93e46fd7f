import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Row, Value } from "../../index.js";
import type { Host } from "../host.js";
import { domainOf } from "../state/puzzle.js";
import { bookOf, grid, type GridPicture } from "./grid.js";
import { layoutOf, tintOf } from "./layout.js";
import { emptyOf } from "./symbols.js";
import { enter, Typing, type Entry } from "./typing.js";

/** The cursor of one grid and, when it has an `onChange`, the ways to edit it. */
export class GridEditor {
  /** The last key was part of no value. */
  slipped = false;
  private picture!: GridPicture;
  /** The last grid that was made here. Any other ends the word that is being typed. */
  private entered?: Row;
  private cursor = 0;
  private choosing = false;
  private readonly typing = new Typing();

  constructor(
    private readonly host: Host,
    private readonly id: string,
    private readonly onChange?: (values: Row) => void,
  ) {}

  render(picture: GridPicture): TemplateResult {
    if (picture.values !== this.entered) this.typing.reset();
    this.picture = picture;
    this.cursor = Math.min(this.cursor, picture.values.length - 1);
    const controls = {
      cursor: this.cursor,
      editable: this.onChange !== undefined,
      palette: this.choosing ? this.palette() : undefined,
      onKey: (event: KeyboardEvent) => this.onKey(event),
      onBlur: (event: FocusEvent) => this.onBlur(event),
      onClick: (cell: number, value?: Value) => this.onClick(cell, value),
    };
    const { text } = this.host;
    // Progress reports redraw the board many times a second, and a large grid is slow to draw.
    const inputs = [...(Object.values(picture) as unknown[]), this.cursor, this.choosing, text];
    return html`<div id=${this.id}>${guard(inputs, () => grid(picture, controls, text))}</div>`;
  }

  /** Puts the cursor on the first cell, ready for a value. */
  begin(): void {
    this.moveTo(0, !this.picture.puzzle.look);
  }

  close(): void {
    if (this.choosing) this.moveTo(this.cursor);
  }

  private get domain(): Value[] {
    return domainOf(this.picture.puzzle, this.cursor);
  }

  private get isFixed(): boolean {
    return this.picture.fixed?.[this.cursor] != null;
  }

  /** On a puzzle that is shaded or marked, a press changes the cell, and no list is needed. */
  private get cycles(): boolean {
    return this.domain.length === 2 && bookOf(this.picture) !== undefined;
  }

  private get entry(): Entry {
    return { values: this.picture.values, cursor: this.cursor };
  }

  private get value(): Value | null {
    return this.picture.values[this.cursor] ?? null;
  }

  private palette(): TemplateResult {
    const { text } = this.host;
    const choice = (value: Value | null) =>
      html`<button
        class=${value === null ? "" : `tint-${tintOf(this.picture.puzzle, this.cursor, value)}`}
        aria-pressed=${value === this.value}
        data-repeatable
        @click=${() => this.enter(value)}
      >
        ${value ?? text.grid.erase}
      </button>`;
    // Safari does not focus a button when it is pressed, which would close the palette as a blur.
    return html`<div
      class="palette"
      role="group"
      aria-label=${text.grid.choose}
      @mousedown=${(event: Event) => event.preventDefault()}
    >
      ${[...this.domain, null].map(choice)}
    </div>`;
  }

  private moveTo(cell: number, choosing = false): void {
    this.typing.reset();
    this.place(cell, choosing);
  }

  private place(cell: number, choosing: boolean): void {
    this.cursor = cell;
    this.choosing = choosing;
    this.slipped = false;
    this.host.focus(`#${this.id} [data-cell="${cell}"]`);
  }

  private set(value: Value | null): void {
    if (!this.isFixed) this.onChange?.(this.picture.values.with(this.cursor, value));
  }

  /** Gives the cell the next of its two values, with the mark before the empty one, or clears it. */
  private cycle(): void {
    const { domain } = this;
    const turns = [null, ...(domain[0] === emptyOf(domain) ? domain.toReversed() : domain)];
    this.set(turns[turns.indexOf(this.value) + 1] ?? null);
  }

  private enter(value: Value | null): void {
    this.typing.reset();
    const entry = enter(this.entry, value);
    this.choosing &&= entry.cursor !== this.cursor && !this.picture.fixed;
    this.show(entry);
  }

  /** The palette stays open while there are blank cells to go on to. A puzzle is not filled in order. */
  private show({ values, cursor }: Entry): void {
    this.onChange?.((this.entered = values));
    this.place(
      this.picture.fixed ? this.cursor : cursor,
      this.choosing && values.includes(null, cursor),
    );
  }

  private onClick(cell: number, value?: Value): void {
    const again = this.choosing && cell === this.cursor;
    this.moveTo(cell);
    if (!this.onChange || this.isFixed) return;
    if (value !== undefined) this.set(value === this.value ? null : value);
    else if (this.cycles) this.cycle();
    else this.choosing = !again;
  }

  private onBlur({ currentTarget, relatedTarget }: FocusEvent): void {
    // The palette's own removal is a blur too, with the focus already on its way to a cell.
    if ((currentTarget as Node).contains(relatedTarget as Node | null)) return;
    this.choosing = this.slipped = false;
    this.host.redraw();
  }

  private onKey(event: KeyboardEvent): void {
    if (event.altKey || event.metaKey) return;
    const inPalette = event.target instanceof HTMLButtonElement;
    if (inPalette && (event.key === "Enter" || event.key === " ")) return;
    if (event.key === "Escape" && (!this.choosing || this.slipped)) return;
    if (this.navigate(event) || (this.onChange && !event.ctrlKey && this.edit(event))) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  private navigate({ key, ctrlKey }: KeyboardEvent): boolean {
    const { cells, columns } = layoutOf(this.picture.puzzle);
    const rowStart = this.cursor - (this.cursor % columns);
    const sideways = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (sideways && this.picture.puzzle.look) {
      const index = this.domain.indexOf(this.value ?? NaN) + sideways;
      this.set(this.domain[index] ?? this.value);
      return true;
    }
    const target = {
      ArrowLeft: this.cursor - 1,
      ArrowRight: this.cursor + 1,
      ArrowUp: this.cursor - columns,
      ArrowDown: this.cursor + columns,
      Home: ctrlKey ? 0 : rowStart,
      End: (ctrlKey ? cells : Math.min(rowStart + columns, cells)) - 1,
      Escape: this.cursor,
    }[key];
    if (target === undefined) return false;
    this.moveTo(target >= 0 && target < cells ? target : this.cursor);
    return true;
  }

  private edit({ key, timeStamp }: KeyboardEvent): boolean {
    const printable = [...key].length === 1;
    if (this.isFixed) return printable;
    if (this.cycles && (key === "Enter" || key === " ")) {
      this.cycle();
      return true;
    }
    const typed = printable && this.typing.type(this.picture.puzzle, this.entry, key, timeStamp);
    if (typed) this.show(typed);
    else if (key === "Backspace" || key === "Delete") this.enter(null);
    else if (key === "Enter" || key === " ") {
      this.choosing = true;
      this.host.focus(`#${this.id} .palette [aria-pressed="true"]`);
    } else if (printable && this.domain.some((value) => /\p{L}/u.test(String(value)))) {
      // Where values are words, any other letter is a slip, and must not act as a shortcut.
      this.slipped = true;
      this.host.redraw();
    } else return false;
    return true;
  }
}
