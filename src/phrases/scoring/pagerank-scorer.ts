import type { RankedDocument } from "../document.js";
import { isLooselyLinked, type Span } from "../merging/span.js";
import { rankSum } from "../ranked-words.js";
import { logCount, type Scorer } from "./scorer.js";

/** Chosen on the training sets. */
export const FORMULA: [name: string, weight: number, value: (span: Span, document: RankedDocument) => number][] = [
  ["rank sum", 0.3, (span, { words }) => Math.log(rankSum(words, span))],
  ["count as a whole phrase", 0.5, (span) => logCount(span.standalone)],
  ["count", 0.3, (span) => logCount(span.count)],
  ["first position", -0.4, (span) => logCount(span.first)],
  ["one word", -2.5, (span, { tokens }) => Number(span.length === 1 && tokens.words[span.start].parts === 1)],
  ["loose link", -3, (span) => Number(isLooselyLinked(span))],
  ["never whole", -1, (span) => Number(span.standalone === 0)],
];

/** Puts a good phrase near even odds. It changes no order. */
const OFFSET = 1;

/** Scores a phrase by a fixed formula over its words' ranks, its counts and its first position. */
export class PagerankScorer implements Scorer {
  readonly junkBelow = Number.NEGATIVE_INFINITY;
  readonly listsDistinctIdeas = true;

  constructor(private readonly document: RankedDocument) {}

  score(span: Span): number {
    let score = OFFSET;
    for (const term of FORMULA) score += term[1] * term[2](span, this.document);
    return score;
  }

  estimate(span: Span): number {
    return this.score(span);
  }

  signals(span: Span): ReturnType<Scorer["signals"]> {
    return FORMULA.map(([name, weight, read]) => {
      const value = read(span, this.document);
      return { name, value, effect: weight * value };
    });
  }
}
