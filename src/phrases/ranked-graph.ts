import { runAnalysis } from "../analysis/tokenize.js";
import type { TextInput } from "../analysis/types.js";
import { type CountedWords, Precision, rankNodes } from "../graph/rank.js";
import { addEdges, emptyGraph, nodeKey, type WordGraph } from "../graph/word-graph.js";
import { checkExtractOptions, type ExtractOptions } from "./options.js";
import { countWords } from "./ranked-document.js";
import { commonest } from "./results.js";

export interface RankedWord {
  /** The word's commonest spelling. */
  label: string;
  stem: string;
  count: number;
  /** Its PageRank. A document's ranks sum to 1. */
  rank: number;
}

export type RankedGraph = WordGraph<RankedWord>;

function describeNodes(words: CountedWords): RankedWord[] {
  const { tokens, nodeOfToken } = words;
  const ranks = rankNodes(words, words.damping, Precision.exact);
  const occurrences = ranks.map((): number[] => []);
  for (const [token, node] of nodeOfToken.entries()) if (node >= 0) occurrences[node].push(token);
  return occurrences.map((positions, node) => ({
    label: commonest(tokens, positions, 1),
    stem: tokens.words[positions[0]].stem,
    count: positions.length,
    rank: ranks[node],
  }));
}

/** The graph behind an `Analysis`. Node keys are opaque. */
export function labelledGraph({ words }: { words: CountedWords }): RankedGraph {
  const graph = emptyGraph<RankedWord>();
  for (const [node, word] of describeNodes(words).entries()) graph.addNode(nodeKey(node), word);
  addEdges(graph, words);
  return graph;
}

function countInput(input: TextInput, options: ExtractOptions): CountedWords {
  checkExtractOptions(options);
  return countWords(runAnalysis(input, options), options);
}

/** A document's co-occurrence graph, with each word's PageRank. */
export function rankedGraph(input: TextInput, options: ExtractOptions = {}): RankedGraph {
  return labelledGraph({ words: countInput(input, options) });
}

/** A document's content words, the highest PageRank first. */
export function rankWords(input: TextInput, options: ExtractOptions = {}): RankedWord[] {
  return describeNodes(countInput(input, options)).sort((a, b) => b.rank - a.rank);
}
