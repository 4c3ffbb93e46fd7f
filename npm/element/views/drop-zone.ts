import type { Host } from "../host.js";

/** The listeners of a part of the page that takes dropped files and text. */
export class DropZone {
  over = false;

  constructor(
    private readonly host: Host,
    private readonly take: (dropped: File[] | string) => void,
  ) {}

  readonly enter = (event: DragEvent) => this.hover(event, true);
  readonly leave = (event: DragEvent) => this.hover(event, false);
  readonly drop = (event: DragEvent) => {
    this.leave(event);
    const files = Array.from(event.dataTransfer?.files ?? []);
    const dropped = files.length > 0 ? files : event.dataTransfer?.getData("text");
    if (dropped) this.take(dropped);
  };

  private hover(event: DragEvent, over: boolean): void {
    event.preventDefault();
    this.over = over;
    this.host.redraw();
  }
}
