import { Best, byScore, type Scored } from "./best.js";
import { type Matches, meanLength } from "./bm25.js";
import { cosinesAmong, type Space } from "./space.js";
import type { Stored } from "./stored.js";

/** The part of a score that the LSA cosine can earn. The rest is BM25, scaled to the best hit. */
const LSA_SHARE = 0.45;
/** The cosine knows only stems, so it gives up this part of its share where the exact word matters most. */
const STRICT_DISCOUNT = 0.5;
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
  const mean = meanLength(lengths);
  const trust = new Float32Array(lengths.length);
  for (let document = 0; document < trust.length; document++)
    trust[document] = lengths[document] / (lengths[document] + mean);
  return trust;
}

/** The best `limit` documents by keywords and cosine together. `unwanted` is never among them. */
export function blendScores(
  { matched, scores }: Matches,
  cosine: ((document: number) => number) | undefined,
  trust: Float32Array,
  limit: number,
  unwanted: number | undefined,
  strictness: number,
): Scored[] {
  const lsaShare = LSA_SHARE * (1 - STRICT_DISCOUNT * strictness);
  const byKeywords = new Best(limit);
  for (let index = 0; index < matched.length; index++) {
    if (matched[index] !== unwanted) byKeywords.offer(matched[index], scores[matched[index]]);
  }
  const leaders = byKeywords.sorted();
  const scale = leaders.length === 0 ? 0 : (1 - lsaShare) / leaders[0].score;
  function blended(document: number): number {
    const likeness = cosine?.(document) ?? 0;
    if (scores[document] === 0 && likeness < LEAST_COSINE_ALONE) return 0;
    return scale * scores[document] + lsaShare * trust[document] * likeness;
  }

  // The leaders go first and raise the floor: most documents then cannot reach it even with a cosine of 1.
  const best = new Best(limit);
  const offered = new Set([unwanted]);
  for (const { document } of leaders) {
    best.offer(document, blended(document));
    offered.add(document);
  }
  for (let document = 0; cosine && document < scores.length; document++) {
    if (scale * scores[document] + lsaShare * trust[document] < best.floor || offered.has(document)) continue;
    best.offer(document, blended(document));
  }
  return best.sorted();
}

/**
 * Moves each of the best scores halfway to the mean of those of the hits like it, since like documents tend to be
 * relevant together (score regularisation, Diaz 2005). No score falls below the last of them, so the rest stay put.
 */
export function smoothScores(ranked: Scored[], space: Stored<Space>, trust: Float32Array): Scored[] {
  const cluster = ranked.slice(0, CLUSTER_SIZE);
  const cosineBetween = cosinesAmong(
    space,
    cluster.map(({ document }) => document),
  );
  const sums = cluster.map(({ score }) => OWN_WEIGHT * score);
  const weights = cluster.map(() => OWN_WEIGHT);
  function lend(from: number, to: number, likeness: number): void {
    const weight = likeness * trust[cluster[from].document];
    sums[to] += weight * cluster[from].score;
    weights[to] += weight;
  }
  for (let first = 0; first < cluster.length; first++) {
    for (let second = 0; second < first; second++) {
      const cosine = cosineBetween(first, second);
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
