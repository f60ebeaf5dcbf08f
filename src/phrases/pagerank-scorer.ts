import { Link } from "./links.js";
import { type RankedDocument, relativeRank } from "./ranked-document.js";
import { logCount, type Scorer } from "./scorer.js";

/** Chosen on the training sets. */
export const WEIGHTS = {
  "rank sum": 0.3,
  "count as a whole phrase": 0.5,
  count: 0.3,
  "first position": -0.4,
  "one word": -2.5,
  "loose link": -3,
  "never whole": -1,
};

/** Puts a good phrase near even odds. It changes no order. */
const OFFSET = 1;

/** Scores a phrase by a fixed formula over its words' ranks, its counts and its first position. */
export class PagerankScorer implements Scorer {
  readonly junkBelow = Number.NEGATIVE_INFINITY;
  private readonly weights = Object.values(WEIGHTS);
  private readonly values = this.weights.map(() => 0.5);

  constructor(private readonly document: RankedDocument) {}

  score(span: number): number {
    const { words, spans } = this.document;
    const { values, weights } = this;
    const first = spans.firsts[span];
    const length = spans.lengths[span];
    let rankSum = 0;
    for (let token = first; token < first + length; token++) rankSum += relativeRank(words, token);
    values[0] = Math.log(rankSum);
    values[1] = logCount(spans.wholeCounts[span]);
    values[2] = logCount(spans.counts[span]);
    values[3] = logCount(first);
    values[4] = length === 1 && words.tokens.words[first].parts === 1 ? 1 : 0;
    values[5] = spans.linkKinds[span] === Link.Loose ? 1 : 0;
    values[6] = spans.wholeCounts[span] === 0 ? 1 : 0;
    let score = OFFSET;
    for (let signal = 0; signal < values.length; signal++) score += weights[signal] * values[signal];
    return score;
  }

  signals(span: number): ReturnType<Scorer["signals"]> {
    this.score(span);
    return Object.entries(WEIGHTS).map(([name, weight], at) => ({
      name,
      value: this.values[at],
      effect: weight * this.values[at],
    }));
  }
}
