import type { AnalysedText } from "../analysis/analyser.js";
import { isContent } from "../analysis/types.js";
import { countCooccurrences } from "../graph/cooccurrences.js";
import { rankNodes } from "../graph/rank.js";
import type { GraphSettings } from "./types.js";

export interface RankedWords {
  /** Each token's node, or -1. */
  nodeOfToken: Int32Array;
  /** Each node's occurrences, and its PageRank. The ranks sum to 1. */
  counts: number[];
  ranks: number[];
}

export function rankContentWords(tokens: AnalysedText, settings: GraphSettings, precision: number): RankedWords {
  const { words, classes, gaps, vocabulary } = tokens;
  const nodeOfToken = new Int32Array(words.length);
  for (let token = 0; token < words.length; token++)
    nodeOfToken[token] = isContent(classes[token]) ? words[token].stemId : -1;
  const size = vocabulary.renumber(nodeOfToken);
  const counts = new Array<number>(size).fill(0);
  for (let token = 0; token < words.length; token++) if (nodeOfToken[token] >= 0) counts[nodeOfToken[token]]++;
  const edges = countCooccurrences(nodeOfToken, gaps, settings.window);
  return { nodeOfToken, counts, ranks: rankNodes(size, edges, settings.damping, precision) };
}

/** A token's PageRank, scaled so that the document's average word has 1; 0 for a word that is not ranked. */
export function relativeRank({ nodeOfToken, ranks }: RankedWords, token: number): number {
  const node = nodeOfToken[token];
  return node < 0 ? 0 : ranks[node] * ranks.length;
}

/** The sum of a phrase's relative ranks. A name made of function words alone counts as one weak word. */
export function rankSum(words: RankedWords, { start, length }: { start: number; length: number }): number {
  let sum = 0;
  for (let token = start; token < start + length; token++) sum += relativeRank(words, token);
  return sum || 0.5;
}
