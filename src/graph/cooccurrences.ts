import { Gap, isContent, type Tokens } from "../analysis/types.js";
import { PairNumbering } from "../support/pair-numbering.js";

/** A document's content words as numbered nodes, and the summed weight of each ordered pair of them. */
export interface Cooccurrences {
  /** Each token's node, or -1. */
  nodeOfToken: Int32Array;
  /** Each node's occurrences. */
  counts: number[];
  /** Edges from `firsts` to `seconds`. */
  edges: PairNumbering;
  weights: number[];
}

/** Each time a content word follows another within `window` tokens of one sentence, their edge gains 1 / distance. */
export function countCooccurrences({ words, classes, gaps }: Tokens, window: number): Cooccurrences {
  let contentTokens = 0;
  for (let token = 0; token < classes.length; token++) if (isContent(classes[token])) contentTokens++;
  const nodes = new PairNumbering(contentTokens);
  const edges = new PairNumbering(contentTokens * window);
  const nodeOfToken = new Int32Array(words.length).fill(-1);
  const counts: number[] = [];
  const weights: number[] = [];
  let sentenceStart = 0;
  for (let token = 0; token < words.length; token++) {
    if (gaps[token] === Gap.Boundary) sentenceStart = token;
    if (!isContent(classes[token])) continue;
    const node = nodes.numberOf(words[token].stemId, 0);
    nodeOfToken[token] = node;
    if (node === counts.length) counts.push(1);
    else counts[node]++;
    for (let earlier = Math.max(sentenceStart, token - window); earlier < token; earlier++) {
      const source = nodeOfToken[earlier];
      if (source < 0 || source === node) continue;
      const edge = edges.numberOf(source, node);
      if (edge === weights.length) weights.push(1 / (token - earlier));
      else weights[edge] += 1 / (token - earlier);
    }
  }
  return { nodeOfToken, counts, edges, weights };
}
