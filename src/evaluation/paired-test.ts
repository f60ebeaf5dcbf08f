import { seededRandom } from "../support/random.js";
import { microScores, type Tally } from "./scores.js";

const SEED = 1989;
const SHUFFLES = 9999;
/** Sums that are equal but for rounding must count as equal. */
const ROUNDING = 1e-12;

/**
 * The two-sided p-value of the difference in F1 between two systems on the same documents, by approximate randomisation
 * (Noreen 1989): how often a difference at least as large appears when each document's two answers swap at random.
 */
export function pairedTest(one: readonly Tally[], other: readonly Tally[], macro = false): number {
  // Either F1 is a weighted mean of the documents' own, so a swap only moves a score and a weight between two sums.
  const termsOf = (tally: Tally): { score: number; weight: number } => {
    const weight = macro ? Math.min(tally.gold, 1) : tally.predictions + tally.gold;
    return { score: weight * microScores([tally]).f1, weight };
  };
  const [ours, theirs] = [one.map(termsOf), other.map(termsOf)];
  const [ourSum, theirSum] = [ours, theirs].map((terms) => ({
    score: terms.reduce((sum, { score }) => sum + score, 0),
    weight: terms.reduce((sum, { weight }) => sum + weight, 0),
  }));
  const distanceAfter = (score: number, weight: number): number =>
    Math.abs(
      (ourSum.score + score) / (ourSum.weight + weight || 1) -
        (theirSum.score - score) / (theirSum.weight - weight || 1),
    );
  const swaps = ours
    .map(({ score, weight }, at) => ({ score: theirs[at].score - score, weight: theirs[at].weight - weight }))
    .filter(({ score, weight }) => score !== 0 || weight !== 0);
  const scores = Float64Array.from(swaps, ({ score }) => score);
  const weights = Float64Array.from(swaps, ({ weight }) => weight);

  const observed = distanceAfter(0, 0);
  const random = seededRandom(SEED);
  let asLarge = 0;
  for (let shuffle = 0; shuffle < SHUFFLES; shuffle++) {
    let score = 0;
    let weight = 0;
    let coins = 0;
    for (let at = 0; at < scores.length; at++, coins >>>= 1) {
      if (at % 32 === 0) coins = (random() * 2 ** 32) | 0;
      score += (coins & 1) * scores[at];
      weight += (coins & 1) * weights[at];
    }
    if (distanceAfter(score, weight) >= observed - ROUNDING) asLarge++;
  }
  return (asLarge + 1) / (SHUFFLES + 1);
}
