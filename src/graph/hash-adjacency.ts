import type { WordGraph } from "./word-graph.js";

interface Internals {
  _nodes?: Map<string, { in?: object; out?: object }>;
}

/**
 * Makes a new node keep its edges in hash tables, which halves the time to build and rank a graph. graphology uses
 * `{}`, for which V8 makes a new hidden class at nearly every edge. This is the only use of graphology's private
 * fields; were they to change, it would do nothing.
 */
export function useHashAdjacency(graph: WordGraph, key: string, incoming: boolean, outgoing: boolean): void {
  const node = (graph as Internals)._nodes?.get(key);
  if (incoming && node?.in) node.in = Object.create(null);
  if (outgoing && node?.out) node.out = Object.create(null);
}
