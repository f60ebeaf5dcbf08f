import { OptionError } from "../../support/errors.js";
import { DAY_MILLISECONDS } from "./dates.js";

export const PERIODS = ["day", "week", "month"] as const;
export type Period = (typeof PERIODS)[number];

export interface Trend {
  /** Every period from the collection's first to its last: `2027-01-04`, a week's Monday, or `2027-01`. */
  periods: { period: string; documents: number }[];
  /** Whether both its count and its share of the documents have lately grown beyond chance. */
  rising: boolean;
  /** If it is rising: its share of the documents since that period, over its share before. */
  growth?: { since: string; factor: number };
}

/** By default, the shortest period of which there are at most so many. */
const USUAL_PERIODS = 62;
const MOST_PERIODS = 5000;
/** "Lately" is tried as the last period, and as these shares of the periods. */
const RECENT_SHARES = [0, 0.125, 0.25, 0.5];
/** The chance that any theme of a steady collection is called rising. */
const FALSE_ALARM = 0.01;
const LEAST_GROWTH = 1.25;
/** The log-likelihood ratio that the count a day must reach: about p = 0.05. */
const COUNT_EVIDENCE = 1.4;

const dateOf = (day: number): string => new Date(day * DAY_MILLISECONDS).toISOString().slice(0, 10);
const NAME_OF: Record<Period, (day: number) => string> = {
  day: dateOf,
  // Day 0 was a Thursday.
  week: (day) => dateOf(7 * Math.floor((day + 3) / 7) - 3),
  month: (day) => dateOf(day).slice(0, 7),
};

/** The trend of each group of days, against the days of all documents. */
export function trendsOf(
  groups: number[][],
  all: number[],
  given: Period | undefined,
): { period: Period; trends: Trend[] } {
  const first = all.reduce((least, day) => Math.min(least, day));
  const last = all.reduce((most, day) => Math.max(most, day));
  const span = last - first + 1;
  const period = given ?? (span <= USUAL_PERIODS ? "day" : span <= 7 * USUAL_PERIODS ? "week" : "month");
  if (span > MOST_PERIODS * { day: 1, week: 7, month: 30 }[period]) {
    throw new OptionError(
      `the dates run from ${dateOf(first)} to ${dateOf(last)}, which is more than ${MOST_PERIODS} ${period}s; correct them, or choose a longer period`,
    );
  }
  const names: string[] = [];
  const placeOfDay = Array.from({ length: span }, (_, offset) => {
    const name = NAME_OF[period](first + offset);
    if (name !== names.at(-1)) names.push(name);
    return names.length - 1;
  });
  const countsOf = (days: number[]): number[] => {
    const counts = names.map(() => 0);
    for (const day of days) counts[placeOfDay[day - first]]++;
    return counts;
  };
  const totals = countsOf(all);
  const lengths = countsOf(placeOfDay.map((_, offset) => first + offset));
  // Periods without documents do not count, so that one stray date moves no cut.
  const used = [...names.keys()].filter((place) => totals[place] > 0);
  const cutAt = (share: number): number => used[used.length - Math.max(1, Math.round(share * used.length))];
  const cuts = [...new Set(RECENT_SHARES.map(cutAt))];
  const endCut = cutAt(RECENT_SHARES[1]);
  // On one side, a log-likelihood ratio passes x with a chance of about exp(-x - 2). All the tests share that chance.
  const needed = Math.log((groups.length * cuts.length) / FALSE_ALARM) - 2;
  const activeLengths = lengths.map((length, place) => (totals[place] > 0 ? length : 0));

  const trends = groups.map((days): Trend => {
    const counts = countsOf(days);
    const periods = names.map((name, place) => ({ period: name, documents: counts[place] }));
    const [best] = cuts
      .map((cut) => ({ cut, ...rise(counts, totals, cut), daily: rise(counts, activeLengths, cut) }))
      .filter(
        ({ factor, evidence, daily }) =>
          factor >= LEAST_GROWTH && evidence >= needed && daily.evidence >= COUNT_EVIDENCE,
      )
      .sort((a, b) => b.evidence - a.evidence);
    if (!best || isOver(counts, totals, endCut, best)) return { periods, rising: false };
    return { periods, rising: true, growth: { since: names[best.cut], factor: Number(best.factor.toPrecision(2)) } };
  });
  return { period, trends };
}

/** A burst is over if the end is nearer to the old share than to the new, and lower than chance would leave it. */
function isOver(
  counts: number[],
  totals: number[],
  endCut: number,
  { before, factor }: { before: number; factor: number },
): boolean {
  const count = sumOf(counts, endCut);
  const expected = before * factor * sumOf(totals, endCut);
  return count < expected / Math.sqrt(factor) && count < expected - 2 * Math.sqrt(expected);
}

function sumOf(values: number[], from: number, to = values.length): number {
  return values.slice(from, to).reduce((sum, value) => sum + value, 0);
}

/** How the rate of `counts` to `exposures` grows at a cut, with the log-likelihood ratio of two Poisson rates to one. */
function rise(
  counts: number[],
  exposures: number[],
  cut: number,
): { before: number; factor: number; evidence: number } {
  const [early, late] = [sumOf(counts, 0, cut), sumOf(counts, cut)];
  const [earlyExposure, lateExposure] = [sumOf(exposures, 0, cut), sumOf(exposures, cut)];
  const rate = (early + late) / (earlyExposure + lateExposure);
  if (earlyExposure === 0 || late <= rate * lateExposure) return { before: rate, factor: 1, evidence: 0 };
  const term = (count: number, exposure: number): number =>
    count === 0 ? 0 : count * Math.log(count / (rate * exposure));
  // Half a document keeps the factor of a new theme finite.
  const before = Math.max(early, 0.5) / earlyExposure;
  return {
    before,
    factor: late / lateExposure / before,
    evidence: term(early, earlyExposure) + term(late, lateExposure),
  };
}
