import { Best, byScore, type Scored } from "./best.js";
import type { Matches } from "./bm25.js";
import type { SpaceReader } from "./space.js";

/** The part of a score that the LSA cosine can earn. The rest is BM25, scaled to the best hit. */
const LSA_SHARE = 0.45;
/** A document with none of the query's words needs this cosine to be a hit at all. */
const LEAST_COSINE_ALONE = 0.3;
/** How many of the best hits are compared with each other. */
export const CLUSTER_SIZE = 50;
/** How much weight a hit's own score has among those of its like, whose weights are trust times cosine⁴. */
const OWN_WEIGHT = 0.05;

/**
 * How far to trust each document's vector: a half at the mean length. A title alone can point straight at a query
 * by the chance of one word.
 */
export function vectorTrust(lengths: Uint32Array): Float32Array {
  const mean = lengths.reduce((sum, length) => sum + length, 0) / lengths.length;
  return new Float32Array(lengths).map((length) => length / (length + mean || 1));
}

/** The best `limit` documents by keywords and cosine together. `unwanted` is never among them. */
export function blendScores(
  { matched, scores }: Matches,
  cosine: (document: number) => number,
  trust: Float32Array,
  limit: number,
  unwanted: number | undefined,
): Scored[] {
  const byKeywords = new Best(limit);
  for (let index = 0; index < matched.length; index++) {
    if (matched[index] !== unwanted) byKeywords.offer(matched[index], scores[matched[index]]);
  }
  const leaders = byKeywords.sorted();
  const scale = leaders.length === 0 ? 0 : (1 - LSA_SHARE) / leaders[0].score;
  function blended(document: number): number {
    const likeness = cosine(document);
    if (scores[document] === 0 && likeness < LEAST_COSINE_ALONE) return 0;
    return scale * scores[document] + LSA_SHARE * trust[document] * likeness;
  }

  // The leaders go first and raise the floor: most documents then cannot reach it even with a cosine of 1.
  const best = new Best(limit);
  const offered = new Set([unwanted]);
  for (const { document } of leaders) {
    best.offer(document, blended(document));
    offered.add(document);
  }
  for (let document = 0; document < scores.length; document++) {
    if (scale * scores[document] + LSA_SHARE * trust[document] < best.floor || offered.has(document)) continue;
    best.offer(document, blended(document));
  }
  return best.sorted();
}

/**
 * Moves each of the best scores halfway to the mean of those of the hits like it, since like documents tend to be
 * relevant together (score regularisation, Diaz 2005). No score falls below the last of them, so the rest stay put.
 */
export function smoothScores(ranked: Scored[], space: SpaceReader, trust: Float32Array): Scored[] {
  const cluster = ranked.slice(0, CLUSTER_SIZE);
  const sums = cluster.map(({ score }) => OWN_WEIGHT * score);
  const weights = cluster.map(() => OWN_WEIGHT);
  function lend(from: number, to: number, likeness: number): void {
    const weight = likeness * trust[cluster[from].document];
    sums[to] += weight * cluster[from].score;
    weights[to] += weight;
  }
  for (let first = 0; first < cluster.length; first++) {
    for (let second = 0; second < first; second++) {
      const cosine = space.cosineBetween(cluster[first].document, cluster[second].document);
      const likeness = cosine * cosine * cosine * cosine;
      lend(second, first, likeness);
      lend(first, second, likeness);
    }
  }
  return cluster
    .map(({ document, score }, index) => ({ document, score: (score + sums[index] / weights[index]) / 2 }))
    .concat(ranked.slice(CLUSTER_SIZE))
    .sort(byScore);
}
