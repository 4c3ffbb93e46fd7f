/** Gives one spelling to each value and to each person. */
import { note, type Context } from "./context.js";
import { ReadError } from "./error.js";
import { distinct, groupBy, tally } from "./sheet.js";

/** One key for the spellings of a name: its case, its width and a final full stop do not count. */
export function fold(text: string): string {
  return text.normalize("NFKC").toLowerCase().replace(/\.$/, "");
}

/** A spelling is a slip if the usual one is at least so many times as frequent. */
const rarity = 4;

/**
 * Pairs each rarer spelling of a value with the model's, or else with the most frequent. In a short
 * code, such as a chess piece, case carries meaning. In a roster it may, unless it is rare.
 */
export function respellValues(
  texts: string[],
  count: () => Map<unknown, number>,
  isRoster: boolean,
  context: Context,
): Map<string, string> {
  const {
    options: { mergeSpellings },
    known,
    say,
  } = context;
  const changes = new Map<string, string>();
  if (mergeSpellings === false) return changes;
  const names = distinct([...known.filter((value) => typeof value === "string"), ...texts]);
  const mayMerge = (name: string) => fold(name).length > 2 || isRoster || mergeSpellings;
  const groups = groupBy(names.filter(mayMerge), fold).filter(({ length }) => length > 1);
  const counts = groups.length > 0 ? count() : new Map<unknown, number>();
  const weight = (name: string) =>
    known.includes(name) ? Number.MAX_SAFE_INTEGER : (counts.get(name) ?? 0);
  for (const group of groups) {
    const [kept = "", ...others] = group.sort((a, b) => weight(b) - weight(a));
    for (const name of others.filter((other) => !known.includes(other))) {
      if (fold(name).length < 3 && !mergeSpellings && weight(name) * rarity > weight(kept)) {
        const choices = [true, false].map((mergeSpellings) => ({
          text: say.chooseSame(mergeSpellings),
          options: { mergeSpellings },
        }));
        throw new ReadError("ambiguous-file", say.whetherSame(name, kept), { choices });
      }
      changes.set(name, kept);
      note(context, say.spelling(name, kept));
    }
  }
  return changes;
}

const wordsOf = (name: string) =>
  fold(name)
    .normalize("NFD")
    .replace(/\p{M}|['’]/gu, "")
    .match(/[\p{L}\d]+/gu) ?? [name];

/** One letter added, dropped or changed, or two exchanged. */
function isSlip(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const rests = [
    [1, 0],
    [0, 1],
    [1, 1],
    ...(a[at] === b[at + 1] && a[at + 1] === b[at] ? [[2, 2]] : []),
  ];
  return rests.some(([x = 0, y = 0]) => a.slice(at + x) === b.slice(at + y));
}

/** "A. Brown" or "Alice" for "Alice Brown", or a slip in a word of at least `minLength` letters. */
function resembles(a: string[], b: string[], minLength: number): boolean {
  if (a.length !== b.length)
    return Math.min(a.length, b.length) === 1 && a[0] === b[0] && a[0]!.length > 2;
  const [[x, y] = ["", ""], other] = a.flatMap((word, at) =>
    word === b[at] ? [] : [[word, b[at]!] as const],
  );
  if (other || /\d/.test(x + y)) return false;
  const isShortened = a.length > 1 && (x.startsWith(y) || y.startsWith(x));
  return (
    isShortened || (Math.max(x.length, y.length) >= (a.length > 1 ? 3 : minLength) && isSlip(x, y))
  );
}

/**
 * `lists` has the people of each roster, in order of time. Two spellings are one person's if they
 * never meet, and differ only in case, accents or the order of words, or one is a rare slip.
 */
export function respellNames(lists: string[][], context: Context): string[][] {
  const counts = tally(lists.flat());
  const maxNames = 1000;
  if (context.options.mergeSpellings === false || counts.size > maxNames) return lists;
  for (const name of context.people) counts.set(name, Infinity);
  const places = new Map([...counts.keys()].map((name) => [name, [] as number[]]));
  for (const [at, list] of lists.entries()) for (const name of list) places.get(name)!.push(at);
  const people = [...counts]
    .sort(([, a], [, b]) => b - a || 0)
    .map(([name, count]) => {
      const words = wordsOf(name);
      return { name, count, words, key: words.toSorted().join(""), at: places.get(name)! };
    });
  const changes = new Map<string, string>();
  for (const [rank, rare] of people.entries()) {
    const isSame = (usual: typeof rare) => {
      const isRare =
        rare.count < usual.count &&
        (rare.count === 1 || rare.count * rarity <= Math.min(usual.count, lists.length));
      // "Jan" may be new in the place of "Jon", but not if he is back afterwards.
      const isBetween = usual.at[0]! < rare.at[0]! && rare.at.at(-1)! < usual.at.at(-1)!;
      const isAlike =
        usual.key === rare.key || (isRare && resembles(rare.words, usual.words, isBetween ? 3 : 5));
      return (
        isAlike &&
        !changes.has(usual.name) &&
        !rare.at.some((at) =>
          lists[at]!.some(
            (name) => name !== rare.name && (changes.get(name) ?? name) === usual.name,
          ),
        )
      );
    };
    const [usual, other] = rare.count < Infinity ? people.slice(0, rank).filter(isSame) : [];
    if (!usual || other) continue;
    changes.set(rare.name, usual.name);
    note(context, context.say.spelling(rare.name, usual.name));
  }
  return lists.map((list) => list.map((name) => changes.get(name) ?? name));
}
