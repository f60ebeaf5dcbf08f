import type { RankedDocument } from "../document.js";
import type { Span } from "../merging/span.js";
import { rankSum } from "../ranked-words.js";
import type { Scorer } from "./scorer.js";

/** Scores a phrase by the sum of its words' ranks, and by nothing else (Mihalcea and Tarau 2004). */
export class TextrankScorer implements Scorer {
  readonly junkBelow = Number.NEGATIVE_INFINITY;
  readonly listsDistinctIdeas = false;

  constructor(private readonly document: RankedDocument) {}

  /** Rounded, so that equal ranks tie and the earlier phrase wins. */
  score(span: Span): number {
    return Math.round(1e6 * Math.log(rankSum(this.document.words, span))) / 1e6;
  }

  estimate(span: Span): number {
    return this.score(span);
  }

  signals(span: Span): ReturnType<Scorer["signals"]> {
    return [{ name: "rank sum", value: this.score(span), effect: this.score(span) }];
  }
}
