/** Days as people write them: "Mon", "M", "Wed 8", "6 Jan", "06/01/2025", "Day 3" or "17". */
import { range } from "./sheet.js";
import { periodHeading } from "./words.js";

export const dayMs = 86_400_000;
/** The number that a spreadsheet has for 1 January 1970. */
export const serialOf1970 = 25_569;
export const weekdayNames = "Mon Tue Wed Thu Fri Sat Sun".split(" ");

const weeks = [
  "monday tuesday wednesday thursday friday saturday sunday",
  "lundi mardi mercredi jeudi vendredi samedi dimanche",
  "montag dienstag mittwoch donnerstag freitag samstag sonntag",
  "lunes martes miercoles jueves viernes sabado domingo",
  "lunedi martedi mercoledi giovedi venerdi sabato domenica",
  "maandag dinsdag woensdag donderdag vrijdag zaterdag zondag",
].map((week) => week.split(" "));

const everyDay = range(7);

const years = [
  "january february march april may june july august september october november december",
  "janvier fevrier mars avril mai juin juillet aout septembre octobre novembre decembre",
  "januar februar marz april mai juni juli august september oktober november dezember",
  "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
  "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre",
  "januari februari maart april mei juni juli augustus september oktober november december",
].map((year) => year.split(" "));

/** What one cell says. "Mar 4" has both a word and a month, and its neighbours decide. */
export interface Day {
  /** The start of a weekday's name. */
  word?: string;
  /** From 1. */
  month?: number;
  numbers: number[];
  /** A number alone, which need not be a day. */
  isBare: boolean;
}

/** What a line of days says. */
export interface Days {
  /** From 0 for Monday. */
  weekdays?: number[];
  /** Counted from 1970. Where the year is not written, they give only the order. */
  dates?: number[];
}

const tokensOf = (text: string): string[] =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}|\(.*\)|[t ]\d\d?:\d\d.*|(?<=\d)(st|nd|rd|th|er)\b/gu, "")
    .replace(/\bweds\b/, "wed")
    .match(/\p{L}+|\d+/gu) ?? [];

function monthOf(word = ""): number | undefined {
  const found = years.map((year) => year.findIndex((name) => name.startsWith(word)) + 1);
  return word.length < 3 ? undefined : found.find(Boolean);
}

export function parseDay(text: string): Day | undefined {
  if (text.length > 40 || /^-|^\d+:/.test(text)) return undefined;
  const tokens = tokensOf(text);
  const numbers = tokens.filter((token) => /\d/.test(token)).map(Number);
  const words = tokens.filter((token) => /\D/.test(token));
  const [number = 0] = numbers;
  if (tokens.length === 0 || numbers.length > 3) return undefined;
  if (tokens.length === 1 && number > 20_000 && number < 80_000)
    return parseDay(new Date((number - serialOf1970) * dayMs).toJSON().slice(0, 10));
  if (numbers.length === 1 && number > 366) return undefined;
  if (numbers.length > 0 && /^(day|jour|tag|dia|)$/.test(words.join()))
    return { numbers, isBare: tokens.length === 1 };
  const word = words.find((each) =>
    weeks.some((week) => week.some((name) => name.startsWith(each))),
  );
  const month = numbers.length > 0 ? monthOf(words.at(-1)) : undefined;
  // After a weekday may come a part of the day, as in "Mon am".
  const isDay = word
    ? words.length === 1 || (word === words[0] && word.length > 2)
    : words.length === 1;
  return isDay && (word ?? month) ? { word, month, numbers, isBare: false } : undefined;
}

/** The days, if every text is one. */
export function parseDays(texts: string[]): Day[] | undefined {
  const days: (Day | undefined)[] = [];
  const areDays = texts.every((text, at) => (days[at] = parseDay(text)));
  return areDays && days.length > 0 ? (days as Day[]) : undefined;
}

/** Whether a text names a stretch of time, as "Week 3", "March 2025" and "06/01/2025" do. */
export function isPeriod(text: string): boolean {
  if (!/\d/.test(text))
    return years.slice(0, 2).flat().includes(tokensOf(text).join()) && text.length > 6;
  const day = parseDay(text);
  return periodHeading.test(text) || (day ? !day.isBare : tokensOf(text).some(monthOf));
}

const stepsOf = (places: number[]) => places.slice(1).map((place, index) => place - places[index]!);

/** The share of the steps that lead to the next day. A day may take several cells. */
function succession(places: number[], mayRepeat: boolean): number {
  const steps = stepsOf(places).filter((step) => step !== 0 || !mayRepeat);
  return steps.some((step) => step < 0)
    ? 0
    : steps.filter((step) => step === 1).length / (steps.length || 1);
}

/** "T" and "S" each stand for two days, and "Ma" for two in different languages. */
function weekdaysOf(days: Day[]): { weekdays: number[]; share: number } | undefined {
  if (days.length === 0 || !days.every(({ word }) => word)) return undefined;
  const areInitials = days.every(({ word = "" }) => word.length < 2);
  const trials = weeks.flatMap((week) => {
    const meanings = days.map(({ word = "" }) =>
      everyDay.filter((day) => week[day]!.startsWith(word)),
    );
    if (meanings.some(({ length }) => length === 0)) return [];
    return meanings[0]!.map((first) => {
      // Each is the nearest day that it can be. An initial written twice is two days.
      let place = first + 6;
      const stepTo = (day: number) => ((day + 13 - (place % 7)) % 7) + 1;
      const places = meanings.map(
        (each) => (place += Math.min(...each.map(stepTo)) % (areInitials ? 8 : 7)),
      );
      return { weekdays: places.map((each) => each % 7), share: succession(places, !areInitials) };
    });
  });
  return trials.sort((a, b) => b.share - a.share)[0];
}

function yearIn(caption: string): number | undefined {
  const [, whole, short] = /\b((?:19|20)\d\d)\b|\p{L}[-'](\d\d)\b(?!\D*\d{4})/u.exec(caption) ?? [];
  return Number(whole ?? Number(short) + 2000) || undefined;
}

/** The month in which a caption puts the first day. "Day 1" from 6 January is not the 1st. */
function monthIn(caption: string, day: number): number | undefined {
  const tokens = tokensOf(caption.replace(/[()]/g, " "));
  const at = tokens.findIndex(monthOf);
  if (at >= 0) {
    const beside = [tokens[at - 1], tokens[at + 1]].map(Number).filter((number) => number < 32);
    const isStart = beside.length > 0 && /\b(from|start|commenc|begin|w\/?c|of|du)/i.test(caption);
    return isStart && !beside.includes(day) ? undefined : monthOf(tokens[at]);
  }
  const [date = ""] = /\b20\d\d-\d\d(-\d\d)?\b|\b(\d\d?[/.]){1,2}20\d\d\b/.exec(caption) ?? [];
  const [first, second] = date
    .split(/\D/)
    .map(Number)
    .filter((number) => number > 0 && number < 32);
  if (second === undefined || second === day) return first;
  return first === day ? second : undefined;
}

/** The day, the month and the year, as far as they are written. */
function partsOf({ month, numbers }: Day, isMonthFirst: boolean): (number | undefined)[] {
  const [first = NaN, second, third] = numbers;
  if (first > 31) return month ? [second, month, first] : [third, second, first];
  if (month) return [first, month, second];
  return isMonthFirst && second ? [second, first, third] : [first, second, third];
}

/** The dates, if every day has a month. Of 01/02 and 02/01, the reading that spans less wins. */
function datesOf(days: Day[], caption: string): { dates: number[]; hasYear: boolean } | undefined {
  const [firstDay = NaN, firstMonth] = days[0] ? partsOf(days[0], false) : [];
  const [captionYear, captionMonth] = [yearIn(caption), monthIn(caption, firstDay)];
  if (days.length === 0 || !(firstMonth ?? captionMonth)) return undefined;
  const readings = [false, true].flatMap((isMonthFirst) => {
    let [year, month, last] = [captionYear ?? 2000, captionMonth ?? NaN, 0];
    let hasYear = captionYear !== undefined;
    const dates = days.map((each) => {
      const [day = NaN, ownMonth, ownYear] = partsOf(each, isMonthFirst);
      // A bare day is in the month of the one before it, or in the next if it is lower.
      const next = ownMonth ?? (day < last ? (month % 12) + 1 : month);
      if (ownYear !== undefined) [year, hasYear] = [ownYear < 100 ? ownYear + 2000 : ownYear, true];
      else if (Math.abs(next - month) > 6) year += next < month ? 1 : -1;
      [month, last] = [next, day];
      const date = new Date(Date.UTC(year, month - 1, day));
      return date.getUTCMonth() === month - 1 ? date.getTime() / dayMs : NaN;
    });
    const span = dates.reduce((a, b) => Math.max(a, b)) - dates.reduce((a, b) => Math.min(a, b));
    return Number.isNaN(span) ? [] : { dates, hasYear, span };
  });
  return readings.sort((a, b) => a.span - b.span)[0];
}

/** Days in any order, as in a list. `caption` may name the month and the year. */
export function readDays(days: Day[], caption: string): Days {
  const { dates, hasYear } = datesOf(days, caption) ?? {};
  const { weekdays, share = 0 } = weekdaysOf(days) ?? {};
  // "Mar 3", "Mar 4" are dates, and "D1", "D2" are numbers.
  if (new Set(weekdays).size > 1 && (share > 0 || days[0]!.word!.length > 1)) {
    const agrees = dates?.every((date, index) => (date + 3) % 7 === weekdays![index]);
    return { weekdays, dates: agrees || days.every(({ month }) => month) ? dates : undefined };
  }
  return { dates, weekdays: hasYear ? dates?.map((date) => (date + 3) % 7) : undefined };
}

/** Whether cells that read as days also follow one another, as headings do and shifts do not. */
export function areSuccessive(days: Day[]): boolean {
  const { length } = days;
  const { weekdays = [], share = 0 } = weekdaysOf(days) ?? {};
  if (days.every(({ word = "" }) => word.length > 1) && length > 2 && share >= 0.5) return true;
  // Shifts have initials too, so these may skip nothing but a weekend.
  const follows = (day: number, at: number) =>
    day === weekdays[at]! + 1 || (day === 0 && weekdays[at]! > 3);
  if (length > 4 && share >= 0.75 && weekdays.slice(1).every(follows)) return true;
  const dates = length < 3 ? undefined : datesOf(days, "")?.dates;
  const isFull = days.every(({ month, numbers }) => month ?? numbers.length === 3);
  if (dates)
    return isFull
      ? dates[0]! < dates.at(-1)! && stepsOf(dates).every((step) => step >= 0)
      : succession(dates, true) >= 0.75;
  // "D1", "D2" are days, but "t1", "t2" are variables.
  const numbers = days.map(({ numbers, word = "d" }) =>
    numbers.length === 1 && /^[dj]$/.test(word) ? numbers[0]! : NaN,
  );
  const steps = stepsOf(numbers).map((step) => (step < -24 ? 1 : step));
  const isRising = numbers[0]! > 0 && steps.every((step) => step > 0);
  return (
    length >= 5 && isRising && steps.filter((step) => step === 1).length >= steps.length * 0.75
  );
}
