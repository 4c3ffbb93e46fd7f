/** Tries every way in which puzzles are written on the start of a file, and ranks them. */
import type { Context } from "../context.js";
import type { PuzzlePart, ReadChoice } from "../types.js";
import type { Band } from "./bands.js";
import { layersAreLikely, marginsAreLikely } from "./likeness.js";
import {
  allSides,
  findPuzzles,
  isFault,
  type Plan,
  type Puzzle,
  type Role,
  type Side,
} from "./puzzle.js";

export interface Trial {
  plan: Plan;
  /** The puzzles that look as the plan says. */
  puzzles: Puzzle[];
  /** How many others there are. */
  misfits: number;
  /** What is compared, most important first. */
  rank: number[];
}

const layerings: Role[][] = [
  [],
  ["cells"],
  ["regions"],
  ["corners"],
  ["cells", "regions"],
  ["regions", "cells"],
];
const listedFrames: Side[][] = [["top", "left"], [...allSides]];
/** A single margin is left out, as it looks like a row that is missing from the solution. */
const frames: Side[][] = [
  [],
  ...listedFrames,
  ["top", "right"],
  ["bottom", "left"],
  ["bottom", "right"],
];

const isSide = (part: string): part is Side => allSides.includes(part as Side);
const isRole = (part: PuzzlePart): part is Role => !isSide(part);

export const partsOf = ({ sides, roles }: Plan): PuzzlePart[] => [...sides, ...roles];

export function choiceOf(plan: Plan, { say }: Context): ReadChoice {
  const parts = partsOf(plan);
  return { text: say.chooseParts(parts), options: { parts } };
}

/** Whether each puzzle has a solution and something to compare it with. */
export const isPaired = ({ roles }: Plan): boolean =>
  roles.length > 1 && roles.includes("solution");

/** The best plan and, after it, any others that are as good. */
export function bestPlans(bands: Band[], isCut: boolean, context: Context): Trial[] {
  const trials = candidates(context).map((plan) => tryPlan(bands, isCut, plan, context));
  const compare = (a: Trial, b: Trial) =>
    b.rank.map((each, index) => each - a.rank[index]!).find(Boolean) ?? 0;
  const [best] = trials.sort(compare);
  const ties = trials.filter((trial) => trial.puzzles.length > 0 && compare(best!, trial) === 0);
  const keys = ties.map(({ plan }) => partsOf(plan).join());
  return [best!, ...ties.filter((_, index) => index > 0 && keys.indexOf(keys[index]!) === index)];
}

function candidates({ options: { parts }, needs }: Context): Plan[] {
  if (parts) return arrangementsOf(parts.filter(isRole), parts.filter(isSide));
  const solved = layerings.map((layers): Role[] => [...layers, "solution"]);
  const plans = [...solved, ...(needs ? layerings.slice(1) : [])]
    .flatMap((roles) => frames.flatMap((sides) => arrangementsOf(roles, sides)))
    // Nothing shows which sides listed clues are for, so they are taken to be the usual ones.
    .filter(({ sides, arrangement }) => arrangement !== "listed" || listedFrames.includes(sides));
  const suited = plans.filter((plan) => !needs || suits(plan, needs));
  return suited.length > 0 ? suited : plans;
}

function arrangementsOf(roles: Role[], sides: Side[]): Plan[] {
  const arrangements: Plan["arrangement"][] = ["below"];
  if (roles.length > 1) arrangements.push("beside");
  if (sides.length > 0 && roles[0] !== "solution") arrangements.push("listed");
  return arrangements.map((arrangement) => ({ roles, sides, arrangement }));
}

/** A plan must give what the model needs. With no solution to go by, it may add only clues. */
function suits(plan: Plan, needs: NonNullable<Context["needs"]>): boolean {
  const kinds: string[] = Object.values(needs);
  const needsMargins = kinds.includes("rows") || kinds.includes("columns");
  const parts: string[] = partsOf(plan);
  const needed = [
    ...layerings.flat().filter((role) => kinds.includes(role)),
    ...Object.keys(needs).filter(isSide),
  ];
  if (!needed.every((part) => parts.includes(part)) || (needsMargins && plan.sides.length === 0))
    return false;
  const hasSpare =
    (plan.sides.length > 0 && !needsMargins) ||
    (parts.includes("corners") && !kinds.includes("corners"));
  return isPaired(plan) || !hasSpare;
}

function tryPlan(bands: Band[], isCut: boolean, plan: Plan, { say, options }: Context): Trial {
  const found = findPuzzles(bands, plan, say);
  if (isCut && found.length > 1) found.pop();
  const puzzles = found.filter(
    (each): each is Puzzle =>
      !isFault(each) &&
      (!!options.parts || (marginsAreLikely(each) && layersAreLikely(each, options.blank))),
  );
  const { roles, sides } = plan;
  const share = puzzles.length / Math.max(1, found.length);
  const paired = isPaired(plan) ? share : 0;
  // A block of corners is as large as one with two margins. Where nothing fits, less is assumed.
  const richness = [roles.length, sides.length || 2 * Number(roles.includes("corners"))];
  const rank = [
    paired,
    share,
    ...richness.map((each) => (share > 0 ? each : -each)),
    Number(roles.includes("solution")),
  ];
  return { plan, puzzles, misfits: found.length - puzzles.length, rank };
}
