import { PagerankScorer } from "./pagerank-scorer.js";
import type { RankedDocument } from "./ranked-document.js";
import { type Steer, steering } from "./scorer.js";

/** Spans with their scores, the best first. */
export interface Ranking {
  spans: number[];
  scores: number[];
}

/** How many spans the cheap score hands to the scorer at a time. It grows with the document, but not with `top`. */
function tierSize(tokenCount: number): number {
  return Math.min(120, 24 + (tokenCount >> 5));
}

/** The best `size` spans, by insertion: for a few dozen that beats a sort. Ties go to the earlier span. */
export function bestOf(candidates: readonly number[], scoreOf: (span: number) => number, size: number): Ranking {
  const spans: number[] = [];
  const scores: number[] = [];
  for (const span of candidates) {
    const score = scoreOf(span);
    if (spans.length === size && score <= scores[size - 1]) continue;
    let place = Math.min(spans.length, size - 1);
    for (; place > 0 && scores[place - 1] < score; place--) {
      spans[place] = spans[place - 1];
      scores[place] = scores[place - 1];
    }
    spans[place] = span;
    scores[place] = score;
  }
  return { spans, scores };
}

/** Yields the eligible spans in tiers, the best by the formula first. Most extractions take only the first tier. */
export function* tiersOf(document: RankedDocument, steers: readonly Steer[]): Generator<readonly number[]> {
  const { eligible } = document.spans;
  const size = tierSize(document.words.tokens.words.length);
  const formula = new PagerankScorer(document);
  const cheapScore = (span: number): number => formula.score(span) + steering(steers, span);
  yield eligible.length <= size ? eligible : bestOf(eligible, cheapScore, size).spans;
  const order = eligible.map((span) => ({ span, score: cheapScore(span) })).sort((a, b) => b.score - a.score);
  for (let start = size; start < order.length; start += size)
    yield order.slice(start, start + size).map(({ span }) => span);
}
