import type { Explanation } from "./types.js";

/** Scores the spans of one document, as log-odds of being a key phrase. */
export interface Scorer {
  score(span: number): number;
  signals(span: number): Explanation["signals"];
  /** In a short text, a phrase that occurs once and scores under this is junk. */
  readonly junkBelow: number;
}

/** Moves a span's log-odds for a reason outside the document. */
export interface Steer {
  name: string;
  effect(span: number): number;
}

export function steering(steers: readonly Steer[], span: number): number {
  let sum = 0;
  for (let at = 0; at < steers.length; at++) sum += steers[at].effect(span);
  return sum;
}

const SMALL_LOGARITHMS = Float64Array.from({ length: 1024 }, (_, number) => Math.log1p(number));

/** ln(1 + count), from a table where it can be: scoring takes several for each span. */
export function logCount(count: number): number {
  return count < SMALL_LOGARITHMS.length ? SMALL_LOGARITHMS[count] : Math.log1p(count);
}
