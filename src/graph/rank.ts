import pagerankModule from "graphology-metrics/centrality/pagerank.js";
import type { Tokens } from "../analysis/types.js";
import type { Cooccurrences } from "./cooccurrences.js";
import { useHashAdjacency } from "./hash-adjacency.js";
import { addEdges, emptyGraph, nodeKey } from "./word-graph.js";

export interface CountedWords extends Cooccurrences {
  tokens: Tokens;
  damping: number;
}

export interface RankedWords extends CountedWords {
  /** Each node's PageRank. They sum to 1. */
  ranks: number[];
}

// The module's types declare a default export that Node does not deliver.
const pagerank = pagerankModule as unknown as typeof pagerankModule.default;

/** Iteration stops once all ranks together move by less than this. The scorer is trained on the rough ranks. */
export const Precision = { forScoring: 0.05, exact: 1e-8 } as const;

/**
 * A new graph costs as much as ranking an abstract, so one serves several documents. It is not kept for good:
 * V8 links a cleared Map to its successor, and an old graph would hold each document's nodes past a collection.
 */
const NODES_PER_GRAPH = 1000;
let graph = emptyGraph();
let nodesServed = 0;

const INCOMING = 1;
const OUTGOING = 2;
const NO_ATTRIBUTES = {};

/** Weighted PageRank of each node, summing to 1 (Mihalcea and Tarau 2004, TextRank). */
export function rankNodes(cooccurrences: Cooccurrences, damping: number, precision: number): number[] {
  const { counts, edges } = cooccurrences;
  const nodes = counts.length;
  if (nodes === 0) return [];
  const sides = new Int32Array(nodes);
  for (let edge = 0; edge < edges.size; edge++) {
    sides[edges.firsts[edge]] |= OUTGOING;
    sides[edges.seconds[edge]] |= INCOMING;
  }
  // Words without edges all have one rank, and scale the others' alike, so the first stands in for the rest.
  const standIn = sides.indexOf(0);
  try {
    for (let node = 0; node < nodes; node++) {
      if (sides[node] === 0 && node !== standIn) continue;
      graph.addNode(nodeKey(node), NO_ATTRIBUTES);
      useHashAdjacency(graph, nodeKey(node), (sides[node] & INCOMING) !== 0, (sides[node] & OUTGOING) !== 0);
    }
    addEdges(graph, cooccurrences);
    const byKey = pagerank(graph, {
      alpha: damping,
      getEdgeWeight: "weight",
      tolerance: precision / nodes,
      maxIterations: Math.ceil(Math.log(precision / nodes / 2) / Math.log(damping)) + 3,
    });
    const ranks: number[] = [];
    let total = 0;
    for (let node = 0; node < nodes; node++) {
      ranks.push(byKey[nodeKey(sides[node] === 0 ? standIn : node)]);
      total += ranks[node];
    }
    for (let node = 0; node < nodes; node++) ranks[node] /= total;
    return ranks;
  } finally {
    nodesServed += nodes;
    // Even a discarded graph lives until the next full collection, and must not take its nodes along.
    graph.clear();
    if (nodesServed >= NODES_PER_GRAPH) [graph, nodesServed] = [emptyGraph(), 0];
  }
}
