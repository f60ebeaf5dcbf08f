/** Spans with their scores, the best first. */
export interface Ranking {
  spans: number[];
  scores: number[];
}

/** How many spans the cheap score hands to the scorer at a time. It grows with the document, but not with `top`. */
export function tierSize(tokenCount: number): number {
  return Math.min(120, 32 + (tokenCount >> 5));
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

/** Yields the spans in tiers of `size`, the best by `cheapScore` first. Most extractions take only the first tier. */
export function* tiersOf(
  spans: readonly number[],
  cheapScore: (span: number) => number,
  size: number,
): Generator<readonly number[]> {
  yield spans.length <= size ? spans : bestOf(spans, cheapScore, size).spans;
  const order = spans.map((span) => ({ span, score: cheapScore(span) })).sort((a, b) => b.score - a.score);
  for (let start = size; start < order.length; start += size)
    yield order.slice(start, start + size).map(({ span }) => span);
}
