import { Analyser } from "../analysis/analyser.js";
import { commonVocabularies } from "../analysis/tokenize.js";
import { isContent, type TextInput, type TokenLists } from "../analysis/types.js";
import { countCooccurrences, type Edges } from "../graph/cooccurrences.js";
import { Precision, rankNodes } from "../graph/rank.js";
import { addEdges, emptyGraph, nodeKey, type WordGraph } from "../graph/word-graph.js";
import { type ExtractOptions, settingsOf } from "./options.js";
import { commonest } from "./results.js";
import type { GraphSettings } from "./types.js";

export interface RankedWord {
  /** The word's commonest spelling. */
  label: string;
  stem: string;
  count: number;
  /** Its PageRank. A document's ranks sum to 1. */
  rank: number;
}

export type RankedGraph = WordGraph<RankedWord>;

function rankExactly(tokens: TokenLists, { window, damping }: GraphSettings): { nodes: RankedWord[]; edges: Edges } {
  const byStem = new Map<string, { node: number; positions: number[] }>();
  const nodeOfToken = Int32Array.from(tokens.words, ({ stem }, token) => {
    if (!isContent(tokens.classes[token])) return -1;
    const seen = byStem.get(stem) ?? { node: byStem.size, positions: [] };
    byStem.set(stem, seen);
    seen.positions.push(token);
    return seen.node;
  });
  const edges = countCooccurrences(nodeOfToken, tokens.gaps, window);
  const ranks = rankNodes(byStem.size, edges, damping, Precision.exact);
  const nodes = [...byStem].map(([stem, { node, positions }]) => ({
    label: commonest(tokens, positions, 1),
    stem,
    count: positions.length,
    rank: ranks[node],
  }));
  return { nodes, edges };
}

/** The graph behind an `Analysis`. Node keys are opaque. */
export function labelledGraph({ tokens, graph: settings }: { tokens: TokenLists; graph: GraphSettings }): RankedGraph {
  const { nodes, edges } = rankExactly(tokens, settings);
  const graph = emptyGraph<RankedWord>();
  for (const [node, word] of nodes.entries()) graph.addNode(nodeKey(node), word);
  addEdges(graph, edges);
  return graph;
}

/** A document's co-occurrence graph, with each word's PageRank. */
export function rankedGraph(input: TextInput, options: ExtractOptions = {}): RankedGraph {
  const graph = settingsOf(options);
  return new Analyser(graph, commonVocabularies).read(input, (tokens) => labelledGraph({ tokens, graph }));
}

/** A document's content words, the highest PageRank first. */
export function rankWords(input: TextInput, options: ExtractOptions = {}): RankedWord[] {
  const settings = settingsOf(options);
  const { nodes } = new Analyser(settings, commonVocabularies).read(input, (tokens) => rankExactly(tokens, settings));
  return nodes.sort((a, b) => b.rank - a.rank);
}
