import type { Given, ScopeFamily, StatedRule } from "../../index.js";
import type { Messages } from "../text/index.js";
import { range, type Puzzle } from "./puzzle.js";

const differ = (scopes: ScopeFamily): StatedRule => ({
  relation: { type: "allDifferent" },
  scopes,
});
const lines: ScopeFamily[] = [{ type: "rows" }, { type: "columns" }];

function latinSquare(size: number, ...more: StatedRule[]): Puzzle {
  return {
    shape: [size, size],
    domain: range(size, 1),
    model: { rules: [...lines.map(differ), ...more] },
  };
}

function sudoku(height: number, width: number): Puzzle {
  const size = height * width;
  const boxOf = (cell: number) =>
    Math.floor(cell / size / height) * height + Math.floor((cell % size) / width);
  return {
    ...latinSquare(size, differ({ type: "blocks", size: [height, width] })),
    regions: range(size * size).map(boxOf),
  };
}

function jigsaw(): Puzzle {
  const regions = [...("00011" + "00211" + "32221" + "33244" + "33444")].map(Number);
  const cells = range(5).map((region) => range(25).filter((cell) => regions[cell] === region));
  return { ...latinSquare(5, differ({ type: "listed", cells })), regions };
}

function futoshiki(): Puzzle {
  const signs: [number, number][] = [
    [0, 1],
    [11, 7],
    [14, 13],
  ];
  const scopes: ScopeFamily = { type: "listed", cells: signs };
  return { ...latinSquare(4, { relation: { type: "compare", op: "<" }, scopes }), signs };
}

function takuzu(): Puzzle {
  const rules: StatedRule[] = [
    ...lines.map((scopes): StatedRule => ({
      relation: { type: "count", values: [1], op: "=", value: 3 },
      scopes,
    })),
    { relation: { type: "notAllEqual" }, scopes: { type: "runs", length: 3, of: lines } },
  ];
  return { shape: [6, 6], domain: [0, 1], model: { rules } };
}

function queens(): Puzzle {
  const rules: StatedRule[] = [
    differ({ type: "all" }),
    {
      relation: { type: "difference", absolute: true, op: "!=", value: "gap" },
      scopes: { type: "all" },
    },
  ];
  return { shape: [8], domain: range(8, 1), model: { rules }, look: "chessboard" };
}

function roster({ roster: words }: Messages): Puzzle {
  const nightThenMorning = differ({
    type: "axisPairs",
    links: [{ index: "next" }, { index: "any", from: [2], to: [0] }],
  });
  return {
    shape: [words.days.length, words.shifts.length],
    domain: ["Ada", "Ben", "Chloé", "Dev", "Emma"],
    axes: words.axes,
    rowLabels: words.days,
    columnLabels: words.shifts,
    model: { rules: [differ({ type: "rows" }), nightThenMorning] },
  };
}

const presets = {
  "sudoku-4": () => sudoku(2, 2),
  "sudoku-6": () => sudoku(2, 3),
  "sudoku-9": () => sudoku(3, 3),
  latin: () => latinSquare(5),
  jigsaw,
  futoshiki,
  takuzu,
  queens,
  roster,
};

export type PresetName = keyof typeof presets;

export const defaultPreset: PresetName = "sudoku-4";

export const presetNames = Object.keys(presets) as PresetName[];

export function isPreset(name: unknown): name is PresetName {
  return presetNames.includes(name as PresetName);
}

export function presetPuzzle(name: PresetName, text: Messages): Puzzle {
  return { ...presets[name](text), ...text.presets[name] };
}

/** The pieces or the signs of a preset that has them, which the visitor sees and no shape implies. */
export function presetGivens(name: unknown): Record<string, Given> | undefined {
  if (name === "jigsaw") return { region: { regions: jigsaw().regions ?? [] } };
  return name === "futoshiki" ? { sign: { groups: futoshiki().signs ?? [] } } : undefined;
}
