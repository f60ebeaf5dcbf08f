import type { AnalysedText } from "../../analysis/analyser.js";
import { Gap } from "../../analysis/types.js";
import type { RankedWords } from "../ranked-words.js";
import { Link, type Span } from "./span.js";
import { type PhraseSize, SpanList, wordsIn } from "./spans.js";

/**
 * The paper keeps a third of the words, on an undirected graph. Ours ranks the first word of a phrase low, so it needs
 * more to keep phrases whole. The share was chosen on Inspec's training part.
 */
const KEPT_SHARE = 0.75;

/** Merges as TextRank was published: the best words are kept, and those that stand side by side become one phrase. */
export function mergeTopWords(tokens: AnalysedText, { nodeOfToken, ranks }: RankedWords, size: PhraseSize): Span[] {
  // The margin makes ranks that differ only by rounding equal.
  const least = Float64Array.from(ranks).sort()[Math.floor((1 - KEPT_SHARE) * ranks.length)] * (1 - 1e-6);
  const isKept = (token: number): boolean => nodeOfToken[token] >= 0 && ranks[nodeOfToken[token]] >= least;
  const spans = new SpanList(tokens);
  for (let first = 0, end = 1; first < nodeOfToken.length; first = end++) {
    if (!isKept(first)) continue;
    while (tokens.gaps[end] === Gap.None && isKept(end)) end++;
    const fits = end - first <= size.maxWords && wordsIn(tokens, first, end - first) >= size.minWords;
    if (fits) spans.record(first, end - first, Link.None, true);
  }
  return spans.all;
}
