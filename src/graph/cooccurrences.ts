import { Gap } from "../analysis/types.js";
import { PairNumbering } from "../support/pair-numbering.js";

/** The summed weight of each ordered pair of nodes. */
export interface Edges {
  size: number;
  sources: Int32Array;
  targets: Int32Array;
  weights: Float64Array;
}

/** A graph of this many edges takes graphology about 150 MB. A long novel has half as many. */
export const MAX_EDGES = 400_000;

/**
 * Each time a content word follows another within `window` tokens of one sentence, their edge gains 1 / distance.
 * A token that is no content word has the node -1.
 */
export function countCooccurrences(nodeOfToken: Int32Array, gaps: ArrayLike<number>, window: number): Edges {
  let contentTokens = 0;
  for (let token = 0; token < nodeOfToken.length; token++) if (nodeOfToken[token] >= 0) contentTokens++;
  const pairs = new PairNumbering(contentTokens * window);
  const weights = new Float64Array(contentTokens * window);
  let sentenceStart = 0;
  for (let token = 0; token < nodeOfToken.length; token++) {
    if (gaps[token] === Gap.Boundary) sentenceStart = token;
    const node = nodeOfToken[token];
    if (node < 0) continue;
    for (let earlier = Math.max(sentenceStart, token - window); earlier < token; earlier++) {
      const source = nodeOfToken[earlier];
      if (source >= 0 && source !== node) weights[pairs.numberOf(source, node)] += 1 / (token - earlier);
    }
  }
  const edges = { size: pairs.size, sources: pairs.firsts, targets: pairs.seconds, weights };
  return edges.size > MAX_EDGES ? heaviest(edges) : edges;
}

/** Keeps the `MAX_EDGES` heaviest edges, and of equal ones the earliest. */
function heaviest({ size, sources, targets, weights }: Edges): Edges {
  const sorted = weights.slice(0, size).sort();
  const least = sorted[size - MAX_EDGES];
  let ties = sorted.lastIndexOf(least) + 1 - (size - MAX_EDGES);
  for (let edge = 0, kept = 0; edge < size; edge++) {
    if (weights[edge] < least || (weights[edge] === least && ties-- <= 0)) continue;
    sources[kept] = sources[edge];
    targets[kept] = targets[edge];
    weights[kept++] = weights[edge];
  }
  return { size: MAX_EDGES, sources, targets, weights };
}
