import { DirectedGraph } from "graphology";
import type { Edges } from "./cooccurrences.js";

const POOLED_KEYS = 20_000;

/** Ready-made keys spare graphology hashing a new string at each call. */
function keyPool(prefix: string): (index: number) => string {
  const keys: string[] = [];
  return (index) => {
    if (index >= POOLED_KEYS) return prefix + index;
    while (keys.length <= index) keys.push(prefix + keys.length);
    return keys[index];
  };
}

/** Never the word itself: graphology takes `constructor` and `__proto__` for existing edges. */
export const nodeKey: (node: number) => string = keyPool("w");
const edgeKey = keyPool("e");

export type WordGraph<Node extends object = object> = DirectedGraph<Node, { weight: number }>;

export function emptyGraph<Node extends object>(): WordGraph<Node> {
  return new DirectedGraph({ allowSelfLoops: false });
}

/** Adds an edge, with its `weight`, for each ordered pair of words. Their nodes must be there. */
export function addEdges(graph: WordGraph, { size, sources, targets, weights }: Edges): void {
  for (let edge = 0; edge < size; edge++) {
    graph.addDirectedEdgeWithKey(edgeKey(edge), nodeKey(sources[edge]), nodeKey(targets[edge]), {
      weight: weights[edge],
    });
  }
}
