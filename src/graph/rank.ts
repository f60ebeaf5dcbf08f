import pagerankModule from "graphology-metrics/centrality/pagerank.js";
import type { Edges } from "./cooccurrences.js";
import { useHashAdjacency } from "./hash-adjacency.js";
import { addEdges, emptyGraph, nodeKey } from "./word-graph.js";

// The module's types declare a default export that Node does not deliver.
const pagerank = pagerankModule as unknown as typeof pagerankModule.default;

/** Iteration stops once all ranks together move by less than this. The scorer is trained on the rough ranks. */
export const Precision = { forScoring: 0.05, exact: 1e-8 } as const;

const INCOMING = 1;
const OUTGOING = 2;
const NO_ATTRIBUTES = {};

/** PageRank by node key, over the edges' `weight`. It stops once a node's rank moves by `tolerance` on average. */
export function weightedPagerank(
  graph: Parameters<typeof pagerank>[0],
  damping: number,
  tolerance: number,
): Record<string, number> {
  // The ranks together move by at most 2 at first, and each step shrinks that by the damping.
  const maxIterations = Math.ceil(Math.log((tolerance * graph.order) / 2) / Math.log(damping)) + 3;
  return pagerank(graph, { alpha: damping, getEdgeWeight: "weight", tolerance, maxIterations });
}

/** Weighted PageRank of each node, summing to 1 (Mihalcea and Tarau 2004, TextRank). */
export function rankNodes(nodes: number, edges: Edges, damping: number, precision: number): number[] {
  if (nodes === 0) return [];
  const sides = new Uint8Array(nodes);
  for (let edge = 0; edge < edges.size; edge++) {
    sides[edges.sources[edge]] |= OUTGOING;
    sides[edges.targets[edge]] |= INCOMING;
  }
  // Words without edges all have one rank, and scale the others' alike, so the first stands in for the rest.
  const standIn = sides.indexOf(0);
  const graph = emptyGraph();
  for (let node = 0; node < nodes; node++) {
    if (sides[node] === 0 && node !== standIn) continue;
    graph.addNode(nodeKey(node), NO_ATTRIBUTES);
    useHashAdjacency(graph, nodeKey(node), (sides[node] & INCOMING) !== 0, (sides[node] & OUTGOING) !== 0);
  }
  addEdges(graph, edges);
  const byKey = weightedPagerank(graph, damping, precision / nodes);
  // A discarded graph lives until the next full collection, and must not take its nodes along.
  graph.clear();
  const ranks: number[] = [];
  let total = 0;
  for (let node = 0; node < nodes; node++) {
    ranks.push(byKey[nodeKey(sides[node] === 0 ? standIn : node)]);
    total += ranks[node];
  }
  for (let node = 0; node < nodes; node++) ranks[node] /= total;
  return ranks;
}
