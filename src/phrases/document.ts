import type { AnalysedText } from "../analysis/analyser.js";
import { Precision } from "../graph/rank.js";
import { mergeAliases } from "./merging/aliases.js";
import type { Span } from "./merging/span.js";
import { mergePhrases, type PhraseSize } from "./merging/spans.js";
import { mergeTopWords } from "./merging/top-words.js";
import { type RankedWords, rankContentWords } from "./ranked-words.js";
import type { GraphSettings } from "./types.js";

/** What every scorer reads. */
export interface RankedDocument {
  tokens: AnalysedText;
  words: RankedWords;
  /** Every form of every candidate phrase, and the candidates that remain once aliases are merged. */
  forms: Span[];
  spans: Span[];
}

/** The one path of every extraction, from tokens on: the graph, PageRank, merged phrases. */
export function rankDocument(
  tokens: AnalysedText,
  settings: GraphSettings & PhraseSize & { scorer?: string },
): RankedDocument {
  if (settings.scorer === "textrank") {
    const words = rankContentWords(tokens, settings, Precision.exact);
    const spans = mergeTopWords(tokens, words, settings);
    return { tokens, words, forms: spans, spans };
  }
  const forms = mergePhrases(tokens, settings);
  const words = rankContentWords(tokens, settings, Precision.forScoring);
  return { tokens, words, forms, spans: mergeAliases(tokens, forms) };
}
