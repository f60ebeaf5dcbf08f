import pagerankModule from "graphology-metrics/centrality/pagerank.js";
import type { Tokens } from "../analysis/types.js";
import type { Cooccurrences } from "./cooccurrences.js";
import { emptyGraph, fillGraph, nodeKey } from "./word-graph.js";

export interface RankedWords extends Cooccurrences {
  tokens: Tokens;
  damping: number;
  /** Each node's PageRank. They sum to 1. */
  ranks: number[];
}

// The module's types declare a default export that Node does not deliver.
const pagerank = pagerankModule as unknown as typeof pagerankModule.default;

/** Iteration stops once all ranks together move by less than this. Scores change no further below `forScoring`. */
export const Precision = { forScoring: 0.02, exact: 1e-8 } as const;

/**
 * A new graph costs as much as ranking an abstract, so one serves several documents. It is not kept for good:
 * V8 links a cleared Map to its successor, and an old graph would hold each document's nodes past a collection.
 */
const NODES_PER_GRAPH = 2000;
let graph = emptyGraph();
let nodesServed = 0;

/** Weighted PageRank of each node, summing to 1 (Mihalcea and Tarau 2004, TextRank). */
export function rankNodes(cooccurrences: Cooccurrences, damping: number, precision: number): number[] {
  const nodes = cooccurrences.counts.length;
  if (nodes === 0) return [];
  try {
    fillGraph(graph, cooccurrences);
    const ranks = pagerank(graph, {
      alpha: damping,
      getEdgeWeight: "weight",
      tolerance: precision / nodes,
      maxIterations: Math.ceil(Math.log(precision / 2) / Math.log(damping)) + 3,
    });
    return cooccurrences.counts.map((_, node) => ranks[nodeKey(node)]);
  } finally {
    nodesServed += nodes;
    if (nodesServed < NODES_PER_GRAPH) graph.clear();
    else [graph, nodesServed] = [emptyGraph(), 0];
  }
}
