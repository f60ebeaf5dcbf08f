import { LANGUAGES } from "../../index.js";
import { OptionError } from "../../support/errors.js";
import { fold } from "../fold.js";

export const DATE_ORDERS = ["dmy", "mdy", "ymd"] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

export const DAY_MILLISECONDS = 86_400_000;
/** Spreadsheets count days from 30 December 1899. */
const SPREADSHEET_EPOCH = -25_569;
const LONGEST_DATE = 100;

const CLOCK = /\b\d{1,2}:\d\d(?::\d\d(?:[.,]\d+)?)?(?: ?[ap]\.?m\b\.?)?(?: ?(?:GMT|UTC)? ?[+-]\d\d:?\d\d)?/i;
const YEAR_FIRST =
  /^(\d{4}) ?[-/.年년] ?(\d\d?)(?: ?[-/.月월] ?(\d\d?)(?!\d)|月?$)|^(\d{4})(\d\d)(\d\d)(?:T?\d{6}Z?)?$/;
const YEAR_LAST = /(?<![\d:])(\d\d?) ?([-/.]) ?(\d\d?) ?\2 ?(\d{4}|\d\d)(?!\d)/;

/** Whether a value is how exports write that there is no date. */
export function isBlankDate(value: unknown): boolean {
  return /^(?:null|none|n\/?a|-|000[01]-0[01]-0[01].*)?$/i.test(String(value ?? "").trim());
}

/** The day that a value names under each order that can read it, counted from 1970. */
type Readings = Partial<Record<DateOrder, number>>;

/**
 * The day of each value, as written and in no other time zone, or undefined where it is no date.
 * Whether `01/02/2024` starts with its day is settled by the other values, or else by `order`.
 */
export function readDays(values: unknown[], order: DateOrder | undefined): (number | undefined)[] {
  const readings = values.map((value) => readingsOf(value, order));
  const open = readings.filter((reading) => typeof reading === "object");
  const fitting = order ? [order] : DATE_ORDERS.filter((each) => open.every((reading) => reading[each] !== undefined));
  const example = (test: (reading: Readings) => boolean): string =>
    JSON.stringify(values[readings.findIndex((reading) => typeof reading === "object" && test(reading))]);
  if (fitting.length === 0) {
    const [first, second] = (["mdy", "dmy"] as const).map((each) => example((reading) => reading[each] === undefined));
    throw new OptionError(
      `the dates mix orders, as in ${first} and ${second}; correct them, or choose one with dateOrder`,
    );
  }
  const doubtful = example((reading) => fitting.some((each) => reading[each] !== reading[fitting[0]]));
  if (doubtful) {
    throw new OptionError(
      `the order of day and month in ${doubtful} is ambiguous; set dateOrder to ${fitting.join(" or ")}`,
    );
  }
  return readings.map((reading) => (typeof reading === "object" ? reading[fitting[0]] : reading));
}

function readingsOf(value: unknown, order: DateOrder | undefined): number | Readings | undefined {
  if (value instanceof Date)
    return Number.isNaN(value.getTime()) ? undefined : Math.floor(value.getTime() / DAY_MILLISECONDS);
  if (typeof value !== "string" && typeof value !== "number") return undefined;
  const text = String(value).normalize("NFKC").trim().replace(/^'/, "");
  if (text.length > LONGEST_DATE) return undefined;
  const yearFirst = YEAR_FIRST.exec(text)?.slice(1).filter(Boolean).map(Number);
  if (yearFirst) return yearFirst[0] < 1000 ? undefined : dayOf(yearFirst[0], yearFirst[1], yearFirst[2] ?? 1);
  if (/^\d+(?:[.,]\d+)?$/.test(text)) return dayOfNumber(Number.parseInt(text, 10));
  const parts = YEAR_LAST.exec(text);
  if (!parts) return dayOfWords(text);
  const [first, , second, third] = parts.slice(1).map(Number);
  const readings: Readings = { dmy: dayOf(third, second, first) };
  // By custom, dots follow the day, and a year of two digits comes first only before hyphens.
  if (order || parts[2] !== "." || readings.dmy === undefined) readings.mdy = dayOf(third, first, second);
  if (parts[4].length === 2 && (order || parts[2] === "-")) readings.ymd = dayOf(first, second, third);
  return Object.values(readings).some((day) => day !== undefined) ? readings : undefined;
}

function dayOf(year: number, month: number, day: number): number | undefined {
  const date = new Date(Date.UTC(year >= 100 ? year : year + (year < 69 ? 2000 : 1900), month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.getTime() / DAY_MILLISECONDS : undefined;
}

/** A spreadsheet's serial day, or Unix time in seconds, milliseconds or microseconds. Their ranges do not meet. */
function dayOfNumber(number: number): number | undefined {
  if (number >= 20_000 && number < 80_000) return number + SPREADSHEET_EPOCH;
  const seconds = [1, 1e3, 1e6].map((unit) => number / unit).find((each) => each >= 1e8 && each < 5e9);
  return seconds && Math.floor((1000 * seconds) / DAY_MILLISECONDS);
}

/** `24 Feb 2015`, `February 24th, 2015`, `24/Feb/15 11:35 AM`, `Tue Feb 24 11:35:52 +0000 2015`, `24. Februar 2015`. */
function dayOfWords(text: string): number | undefined {
  const rest = fold(text.replace(CLOCK, " "));
  // The last such word, because a weekday can look like a month: `mar. 24 févr.`
  const month = rest
    .match(/\p{L}+/gu)
    ?.map((word) => monthNames().get(word))
    .filter(Boolean)
    .at(-1);
  const numbers = rest.match(/\d+/g)?.map(Number) ?? [];
  if (!month || numbers.length === 0) return undefined;
  if (numbers[0] > 1000) return dayOf(numbers[0], month, numbers[1] ?? 1);
  return numbers.length > 1 ? dayOf(numbers[1], month, numbers[0]) : undefined;
}

let months: Map<string, number> | undefined;

function monthNames(): Map<string, number> {
  if (months) return months;
  months = new Map();
  for (const locale of ["en", "en-GB", ...LANGUAGES]) {
    for (const month of ["long", "short"] as const) {
      const format = new Intl.DateTimeFormat(locale, { day: "numeric", month, timeZone: "UTC", calendar: "gregory" });
      for (let number = 1; number <= 12; number++) {
        const part = format.formatToParts(Date.UTC(2000, number - 1)).find(({ type }) => type === "month");
        const name = fold(part?.value ?? "").trim();
        if (!months.has(name)) months.set(name, number);
      }
    }
  }
  return months;
}
