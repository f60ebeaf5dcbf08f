import type { Span } from "../merging/span.js";
import type { Explanation } from "../types.js";

/** Scores the spans of one document, as log-odds of being a key phrase. */
export interface Scorer {
  score(span: Span): number;
  /** A cheap score, by which the shortlist is made. It may stop early for a span that cannot pass `floor`. */
  estimate(span: Span, floor: number): number;
  signals(span: Span): Explanation["signals"];
  /** A phrase that occurs once and scores under this is junk. */
  readonly junkBelow: number;
  /** Whether phrases that repeat a better one are held back. */
  readonly listsDistinctIdeas: boolean;
}

/** Moves a span's log-odds for a reason outside the document. */
export interface Steer {
  name: string;
  effect(span: Span): number;
}

export function steering(steers: readonly Steer[], span: Span): number {
  let sum = 0;
  for (let at = 0; at < steers.length; at++) sum += steers[at].effect(span);
  return sum;
}

const SMALL_LOGARITHMS = Float64Array.from({ length: 1024 }, (_, number) => Math.log1p(number));

/** ln(1 + count), from a table where it can be: scoring takes several for each span. */
export function logCount(count: number): number {
  return count < SMALL_LOGARITHMS.length ? SMALL_LOGARITHMS[count] : Math.log1p(count);
}
