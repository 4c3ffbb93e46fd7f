import { html, nothing, type TemplateResult } from "lit";
import type { Host } from "../host.js";
import { button } from "./controls.js";
import { select } from "./menu.js";

interface FileList {
  titles(): [string, string][];
  show(id: string): void;
  delete(id: string): void;
}

/** Chooses among kept files, and deletes the open one. The focus goes to `then` afterwards. */
export function fileMenu(
  host: Host,
  files: FileList,
  open: string,
  {
    label,
    deleteLabel,
    consequence,
    then,
  }: Record<"label" | "deleteLabel" | "consequence" | "then", string>,
): TemplateResult {
  const titles = files.titles();
  const erase = () =>
    host.confirm({
      question: host.text.removed.deleteQuestion(titles.find(([id]) => id === open)?.[1] ?? ""),
      consequence,
      label: host.text.common.deleteForGood,
      act: () => {
        files.delete(open);
        host.focus(then);
      },
    });
  return html`<div class="row fields files">
    ${titles.length > 1 ? select(label, titles, open, (chosen) => files.show(chosen)) : nothing}
    ${button(deleteLabel, erase, { icon: "remove", kind: "quiet" })}
  </div>`;
}
