/** How many spans the cheap score hands to the scorer at a time. It grows with the document, but not with `top`. */
export function tierSize(tokenCount: number): number {
  return Math.min(120, 32 + (tokenCount >> 5));
}

/**
 * Yields the spans in tiers of `size`, the best by `cheapScore` first; ties go to the earlier span.
 * Most extractions take only the first tier, so the rest is sorted on demand.
 */
export function* tiersOf(
  spans: readonly number[],
  cheapScore: (span: number) => number,
  size: number,
): Generator<readonly number[]> {
  if (spans.length <= size) {
    yield spans;
    return;
  }
  const scores = spans.map(cheapScore);
  const best: number[] = [];
  for (let index = 0; index < spans.length; index++) {
    const score = scores[index];
    if (best.length === size && score <= scores[best[size - 1]]) continue;
    let place = best.length === size ? size - 1 : best.length;
    for (; place > 0 && scores[best[place - 1]] < score; place--) best[place] = best[place - 1];
    best[place] = index;
  }
  yield best.map((index) => spans[index]);
  const order = spans.map((_, index) => index).sort((a, b) => scores[b] - scores[a] || a - b);
  for (let start = size; start < order.length; start += size)
    yield order.slice(start, start + size).map((index) => spans[index]);
}
