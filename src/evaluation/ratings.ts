import { checkOptions, checkValue, listOf, record, wholeNumber } from "../support/rules.js";
import { checkRatings, RATING_STEPS, type Rating, type RatingsFile, ratedItem, raterKey } from "./ratings-file.js";

export interface RatingsOptions {
  /** Count only each document's best N phrases. */
  top?: number;
}

export interface RatingsSummary {
  raters: number;
  documents: number;
  phrases: number;
  ratings: number;
  /** From totally relevant down. A share is a fraction of all ratings. */
  steps: { rating: number; step: string; count: number; share: number }[];
  /** Phrases with two or more raters. Agreement rests on these alone. */
  sharedPhrases: number;
  /** Krippendorff's alpha for ordered steps: 1 is perfect, 0 is chance. Null where shared phrases use under two steps. */
  agreement: number | null;
  /** The chance that two raters of a shared phrase chose the same step. Null without shared phrases. */
  sameStep: number | null;
}

/** Pools the files. Where a rater rated a phrase twice, the file saved later counts. */
export function evaluateRatings(files: readonly RatingsFile[], options: RatingsOptions = {}): RatingsSummary {
  checkValue("files", files, listOf(record, "a list of ratings files"));
  checkOptions(options, { top: wholeNumber(1) });
  for (const file of files) checkRatings(file);
  const items = ratingsByItem(files, options.top ?? Number.POSITIVE_INFINITY);
  const ratings = items.flatMap((item) => [...item.values()]);
  const shared = items.filter((item) => item.size > 1).map((item) => countSteps([...item.values()]));
  const steps = countSteps(ratings).map((count, at) => ({
    rating: at + 1,
    step: RATING_STEPS[at],
    count,
    share: count / (ratings.length || 1),
  }));
  return {
    raters: new Set(items.flatMap((item) => [...item.keys()])).size,
    documents: new Set(ratings.map(({ digest }) => digest)).size,
    phrases: items.length,
    ratings: ratings.length,
    steps: steps.reverse(),
    sharedPhrases: shared.length,
    agreement: ordinalAlpha(shared),
    sameStep: shared.length > 0 ? sum(shared.map(sameStepChance)) / shared.length : null,
  };
}

/** For each rated phrase, its ratings by rater. */
function ratingsByItem(files: readonly RatingsFile[], top: number): Map<string, Rating>[] {
  const items = new Map<string, Map<string, Rating>>();
  for (const file of files.toSorted((a, b) => Date.parse(a.saved) - Date.parse(b.saved))) {
    const rater = raterKey(file);
    for (const rating of file.ratings.filter(({ rank }) => rank <= top)) {
      const item = ratedItem(rating);
      items.set(item, (items.get(item) ?? new Map()).set(rater, rating));
    }
  }
  return [...items.values()];
}

function countSteps(ratings: Rating[]): number[] {
  const counts = RATING_STEPS.map(() => 0);
  for (const { rating } of ratings) counts[rating - 1]++;
  return counts;
}

/** Krippendorff, "Computing Krippendorff's Alpha-Reliability" (2011). Each unit is given as its count of each step. */
function ordinalAlpha(units: number[][]): number | null {
  const totals = RATING_STEPS.map((_, step) => sum(units.map((counts) => counts[step])));
  // The ordinal distance between two steps is that between their middle ranks among all ratings.
  const middles = totals.map((total, step) => sum(totals.slice(0, step)) + total / 2);
  const disagreement = (counts: number[]): number => {
    const pairs = counts.flatMap((one, a) => counts.map((other, b) => one * other * (middles[a] - middles[b]) ** 2));
    return sum(pairs) / (sum(counts) - 1);
  };
  const expected = disagreement(totals);
  return expected > 0 ? 1 - sum(units.map(disagreement)) / expected : null;
}

function sameStepChance(counts: number[]): number {
  const raters = sum(counts);
  return sum(counts.map((count) => count * (count - 1))) / (raters * (raters - 1));
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
