// The controls for going back, which Teach and Ask me share.

import type { TemplateResult } from "lit";
import type { Host } from "../host.js";
import type { Direction } from "../state/undoable-list.js";
import { button } from "./controls.js";

export function undoButtons(
  { text }: Host,
  list: { can(direction: Direction): boolean },
  go: (direction: Direction) => void,
): TemplateResult[] {
  return (["undo", "redo"] as const).map((direction) =>
    button(text.common[direction], () => go(direction), {
      icon: direction,
      kind: "bare",
      repeatable: true,
      unavailable: !list.can(direction),
    }),
  );
}

/** Acts on Ctrl+Z or Ctrl+Shift+Z, and says whether the key was one of them. */
export function pressUndo(event: KeyboardEvent, go: (direction: Direction) => void): boolean {
  const pressed = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
  if (pressed) go(event.shiftKey ? "redo" : "undo");
  return pressed;
}

export function startOverButton(
  host: Host,
  consequence: string,
  act: () => void,
  unavailable = false,
) {
  const { startOver: label, startOverQuestion: question } = host.text.common;
  const ask = () => host.confirm({ question, consequence, label, act });
  return button(label, ask, { icon: "restart", kind: "quiet", unavailable });
}
