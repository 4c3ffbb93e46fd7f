// What the names of values and givens stand for in a drawing. A name in any language will do.

import type { Value } from "../../index.js";
import { messages, type Messages } from "../text/index.js";

export type Meaning = keyof Messages["genreNames"];

/** How puzzle files write them. */
const inFiles: [Value, Meaning][] = [
  ["-", "empty"],
  [".", "empty"],
  ["x", "shaded"],
  ["#", "shaded"],
  ["*", "star"],
];

const meanings = new Map<Value, Meaning>([
  ...inFiles,
  ...Object.values(messages).flatMap(({ genreNames }) =>
    Object.entries(genreNames).map(([meaning, name]): [Value, Meaning] => [
      name,
      meaning === "white" ? "empty" : (meaning as Meaning),
    ]),
  ),
]);

export const meaningOf = (name: Value | null) => (name === null ? undefined : meanings.get(name));

/** The value of a cell that holds nothing, if the domain has one. */
export const emptyOf = (domain: Value[]) => domain.find((value) => meaningOf(value) === "empty");

/** In a unit square. */
export const glyphs: Partial<Record<Meaning, string>> = {
  star: "M.5 .14L.6 .39L.86 .41L.66 .58L.72 .84L.5 .7L.28 .84L.34 .58L.14 .41L.4 .39z",
  lamp: "M.5 .16a.24 .24 0 0 0 -.14 .435q.04 .04 .04 .105h.2q0 -.065 .04 -.105A.24 .24 0 0 0 .5 .16zM.41 .75h.18v.09h-.18z",
  mine: "M.28 .5a.22 .22 0 1 0 .44 0a.22 .22 0 1 0 -.44 0M.5 .17v.66M.17 .5h.66M.27 .27l.46 .46M.73 .27l-.46 .46",
  empty: "M.45 .5a.05 .05 0 1 0 .1 0a.05 .05 0 1 0 -.1 0",
};
