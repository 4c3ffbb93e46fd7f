/** Tells the rows of a roster's people from the totals, keys, captions and spacers among them. */
import { captionLabel } from "../captions.js";
import type { Context } from "../context.js";
import { isPeriod } from "../days.js";
import { distinct, formulaError, runsOf, shareOf } from "../sheet.js";
import { absence, noteRow, sectionRow, shiftValue, totalRow } from "../words.js";

export interface Row {
  index: number;
  name: string;
  /** What it has under the days. */
  texts: string[];
  /** How many days it takes to reach the last of those. */
  reach: number;
  /** What else it has before them, such as a grade. */
  sides: string[];
}

/** What the rows of a whole sheet show. */
interface Usage {
  /** What several people do, and the model's values. */
  shifts: Set<string>;
  /** Those who work somewhere on the sheet, and those whom the model knows. */
  people: Set<string>;
  /** So a row of numbers counts something. */
  areShiftsWords: boolean;
  /** Most rows hold those shifts, so one that holds none stands out. */
  isTelling: boolean;
  /** The rosters may be yet to fill. */
  mayBeBlank: boolean;
}

/** A line of a key, as in "Early, E", reaches no further than this. */
const keyWidth = 2;

export const isCount = (text: string): boolean =>
  /^[-+]?[\d.,]+%?$/.test(text) || formulaError.test(text);

const fits = ({ texts }: Row, shifts: Set<string>) =>
  shareOf(texts, (text) => shifts.has(text)) >= 0.5;

const isShiftName = (name: string) => shiftValue.test(name) && /^\S+( shift)?$/i.test(name);

function isNote({ name, texts }: Row): boolean {
  const isMarked = [totalRow, noteRow, /.=|: |:$|^#|^:?-{2,}/].some((mark) => mark.test(name));
  const isCaption = isPeriod(name) && !/^p[ée]riod/i.test(name);
  return isMarked || isCaption || shareOf(texts, (text) => /.=/.test(text)) > 0.5;
}

/** `areas` has the rows under each heading. */
export function usageOf(areas: Row[][], { known, people: named, labels }: Context): Usage {
  const listed = areas.flat().filter((row) => row.name && row.reach > 0 && !isNote(row));
  const long = listed.filter(({ reach }) => reach > keyWidth);
  const areShiftsWords =
    known.length > 0
      ? known.every((value) => typeof value === "string")
      : shareOf(long.length > 0 ? long : listed, ({ texts }) => !texts.some(isCount)) > 0.25;
  const isKey = (row: Row) =>
    row.reach <= keyWidth && (labels === "optional" ? isShiftName(row.name) : long.length > 0);
  const rows = listed.filter((row) => !isKey(row) && !(areShiftsWords && row.texts.every(isCount)));

  const shifts = new Set(known.map(String));
  const users = new Map<string, string>();
  for (const { name, texts } of rows) {
    for (const text of texts) {
      if ((users.get(text) ?? name) !== name) shifts.add(text);
      users.set(text, name);
    }
  }
  const workers = rows.filter((row) => fits(row, shifts)).map(({ name }) => name);
  // Each row of a grid of shifts by days may have people of its own.
  const isTelling = workers.length * 2 > rows.length && !isShiftName(rows[0]!.name);
  const mayBeBlank = labels === "optional";
  return { shifts, areShiftsWords, isTelling, mayBeBlank, people: new Set([...named, ...workers]) };
}

/** Tells a name alone on its row that heads a group, or is a caption or a line of a key. */
function titleTest(rows: Row[], busy: Row[], { shifts }: Usage) {
  // Where every group starts with a name and nothing else, those are the names of the groups.
  const named = rows.filter(({ name }) => name);
  const groups = runsOf(named, (row, last) => row.index > last.index + 1);
  const firsts = groups
    .filter((group) => group.some((row) => busy.includes(row)))
    .map(([first]) => first!);
  const titles = firsts.length > 1 && firsts.every(({ reach }) => reach === 0) ? firsts : [];
  const isShouted = (name: string) => name.length > 3 && !/\p{Ll}/u.test(name);
  const areNamesPlain =
    named.some(({ name }) => !isShouted(name)) && !busy.some(({ name }) => isShouted(name));
  return (row: Row): boolean => {
    const words = row.name.split(" ");
    const isLine = words.length > 4 || (words.length > 1 && shifts.has(words[0]!));
    const isLabel = captionLabel({ number: 0, cells: [row.name] }, Infinity) !== undefined;
    const headsGroup =
      titles.includes(row) || sectionRow.test(row.name) || (areNamesPlain && isShouted(row.name));
    return row.reach === 0 && row.sides.length === 0 && (isLine || isLabel || headsGroup);
  };
}

export function peopleIn(rows: Row[], days: number, usage: Usage): Row[] {
  const { shifts, people, areShiftsWords, isTelling, mayBeBlank } = usage;
  const isBusy = (row?: Row) => !!row && fits(row, shifts) && !isNote(row);
  const isCounts = (row?: Row) => areShiftsWords && !!row?.reach && row.texts.every(isCount);
  const busy = rows.filter(isBusy);
  const isSparse = busy.some(({ name, texts }) => people.has(name) && texts.length < days);
  const isTitle = titleTest(rows, busy, usage);
  /** Such a line of shifts counts, whether it is nobody's or Mr Key's. */
  const isFull = ({ texts }: Row) =>
    texts.length * 2 > days &&
    distinct(texts).length < texts.length &&
    shareOf(texts, (text) => shifts.has(text) && !isCount(text)) > 0.75;
  const isShift = (text: string) =>
    shifts.has(text) || absence.test(text) || /^\p{Lu}{1,3}$/u.test(text);

  /** `isInside` says that no gap or note has ended the people yet. */
  const isPerson = (row: Row, last: Row | undefined, next: Row | undefined, isInside: boolean) => {
    const { name, texts, reach } = row;
    if (isInside && isFull(row)) return true;
    const headsCounts = !isInside && isCounts(next) && people.has(next!.name);
    if (!name || isNote(row) || headsCounts) return false;
    if (isCounts(row)) return isInside && people.has(name);
    if (people.has(name)) return reach > 0 || isSparse || mayBeBlank || busy.length === 0;
    if (shifts.has(name) || isTitle(row)) return false;
    if ([last, next].every((other) => isBusy(other) && people.has(other!.name)))
      return reach > 0 || isSparse || mayBeBlank;
    if (reach > keyWidth || (reach > 0 && !isBusy(row)))
      return isInside ? !isTelling || texts.some(isShift) : !last!.name && texts.every(isShift);
    if (reach > 0) return isInside && !isTelling;
    // A key may have its codes under the grades, and their meanings under the names.
    const isKey =
      (isTelling && isShiftName(name)) || (!isInside && row.sides.some((text) => shifts.has(text)));
    if (isKey || (!mayBeBlank && busy.length > 0)) return false;
    // Nothing is filled in. After a gap, that may be a group of people or a note.
    const goesOn = !!next?.name && !isNote(next) && (isBusy(next) || next.reach === 0);
    return isInside || (goesOn && !last!.name && last!.sides.length === 0);
  };
  const found: Row[] = [];
  let isInside = true;
  for (const [at, row] of rows.entries()) {
    if (isPerson(row, rows[at - 1], rows[at + 1], isInside)) found.push(row);
    const startsGroup: boolean =
      isTitle(row) && (isInside || isBusy(rows[at + 1]) || busy.length === 0);
    isInside = found.length === 0 || found.at(-1) === row || startsGroup;
  }
  return found;
}
