import type { RankedDocument } from "../document.js";
import type { Span } from "../merging/span.js";
import { type Scorer, type Steer, steering } from "./scorer.js";

/** Spans with their scores, the best first. */
export interface Ranking {
  spans: Span[];
  scores: number[];
}

/** How many spans the cheap score hands to the scorer at a time. It grows with the document, but not with `top`. */
function tierSize(tokenCount: number): number {
  return Math.min(110, 26 + (tokenCount >> 5));
}

/** The best `size` spans, by insertion: for a few dozen that beats a sort. Ties go to the earlier span. */
export function bestOf(
  candidates: readonly Span[],
  scoreOf: (span: Span, floor: number) => number,
  size: number,
): Ranking {
  const spans: Span[] = [];
  const scores: number[] = [];
  for (const span of candidates) {
    const floor = spans.length === size ? scores[size - 1] : Number.NEGATIVE_INFINITY;
    const score = scoreOf(span, floor);
    if (score <= floor) continue;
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

/** Yields the spans in tiers, the best by the scorer's estimate first. Most extractions take only the first tier. */
export function* tiersOf(
  { tokens, spans }: RankedDocument,
  scorer: Pick<Scorer, "estimate">,
  steers: readonly Steer[],
): Generator<readonly Span[]> {
  const size = tierSize(tokens.words.length);
  const estimate = (span: Span, floor: number): number => {
    const steered = steering(steers, span);
    return scorer.estimate(span, floor - steered) + steered;
  };
  yield spans.length <= size ? spans : bestOf(spans, estimate, size).spans;
  if (spans.length <= size) return;
  const order = spans
    .map((span) => ({ span, score: estimate(span, Number.NEGATIVE_INFINITY) }))
    .sort((a, b) => b.score - a.score);
  for (let start = size; start < order.length; start += size)
    yield order.slice(start, start + size).map(({ span }) => span);
}
