import { seededRandom } from "../support/random.js";
import type { Comparison } from "./compare.js";

/** One document's counts. */
export interface Tally {
  matches: number;
  predictions: number;
  gold: number;
}

/** Fractions of 1. */
export interface Scores {
  precision: number;
  recall: number;
  f1: number;
}

/** The ends of a 95% confidence interval around each score. */
export type Intervals = Record<`${keyof Scores}${"Low" | "High"}`, number>;

const BOOTSTRAP_SEED = 1979;

export function tallyOf({ hits, misses, extras }: Comparison): Tally {
  return { matches: hits.length, predictions: hits.length + extras.length, gold: hits.length + misses.length };
}

/** Scores from counts summed over the documents. */
export function microScores(tallies: readonly Tally[]): Scores {
  let matches = 0;
  let predictions = 0;
  let gold = 0;
  for (const tally of tallies) {
    matches += tally.matches;
    predictions += tally.predictions;
    gold += tally.gold;
  }
  if (matches === 0) return { precision: 0, recall: 0, f1: 0 };
  return { precision: matches / predictions, recall: matches / gold, f1: (2 * matches) / (predictions + gold) };
}

/** The mean of the documents' own scores. One without gold has no recall, and is left out. */
export function macroScores(tallies: readonly Tally[]): Scores {
  return meanScores(tallies.filter(({ gold }) => gold > 0).map((tally) => microScores([tally])));
}

export function meanScores(scores: readonly Scores[]): Scores {
  const mean = (name: keyof Scores): number => scores.reduce((sum, own) => sum + own[name], 0) / (scores.length || 1);
  return { precision: mean("precision"), recall: mean("recall"), f1: mean("f1") };
}

/** The percentile bootstrap (Efron 1979) over documents, seeded. */
export function bootstrapIntervals(
  tallies: readonly Tally[],
  average: (tallies: readonly Tally[]) => Scores,
  resamples: number,
): Intervals {
  const random = seededRandom(BOOTSTRAP_SEED);
  const draw = (): Tally => tallies[Math.floor(random() * tallies.length)];
  const samples = Array.from({ length: resamples }, () => average(tallies.map(draw)));
  const ends = (name: keyof Scores): number[] => {
    const sorted = Float64Array.from(samples, (scores) => scores[name]).sort();
    return [0.025, 0.975].map((share) => sorted[Math.round(share * (resamples - 1))]);
  };
  const [precisionLow, precisionHigh] = ends("precision");
  const [recallLow, recallHigh] = ends("recall");
  const [f1Low, f1High] = ends("f1");
  return { precisionLow, precisionHigh, recallLow, recallHigh, f1Low, f1High };
}
