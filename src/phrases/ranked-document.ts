import { runAnalysis } from "../analysis/tokenize.js";
import type { TextInput, Tokens } from "../analysis/types.js";
import { countCooccurrences } from "../graph/cooccurrences.js";
import { type CountedWords, Precision, type RankedWords, rankNodes } from "../graph/rank.js";
import { Spans } from "./candidates.js";
import { DEFAULTS, type ExtractOptions } from "./options.js";

/** What every scorer reads. */
export interface RankedDocument {
  words: RankedWords;
  spans: Spans;
}

export function countWords(
  tokens: Tokens,
  { window = DEFAULTS.window, damping = DEFAULTS.damping }: ExtractOptions,
): CountedWords {
  const { nodeOfToken, counts, edges, weights } = countCooccurrences(tokens, window);
  return { tokens, nodeOfToken, counts, edges, weights, damping };
}

function rankTokens(tokens: Tokens, options: ExtractOptions): RankedWords {
  const counted = countWords(tokens, options);
  const { nodeOfToken, counts, edges, weights, damping } = counted;
  return {
    tokens,
    nodeOfToken,
    counts,
    edges,
    weights,
    damping,
    ranks: rankNodes(counted, damping, Precision.forScoring),
  };
}

export function mergePhrases(tokens: Tokens, options: ExtractOptions): RankedDocument {
  const { minWords = DEFAULTS.minWords, maxWords = Math.max(minWords, DEFAULTS.maxWords) } = options;
  return { words: rankTokens(tokens, options), spans: new Spans(tokens, minWords, maxWords) };
}

/** The one path of every extraction: tokens, graph, PageRank, merged phrases. */
export function rankDocument(input: TextInput, options: ExtractOptions): RankedDocument {
  return mergePhrases(runAnalysis(input, options), options);
}

/** A token's PageRank, scaled so that the document's average word has 1; 0 for a word that is not ranked. */
export function relativeRank({ nodeOfToken, ranks }: RankedWords, token: number): number {
  const node = nodeOfToken[token];
  return node < 0 ? 0 : ranks[node] * ranks.length;
}
