import type { WeightedTerm } from "../../corpus/store.js";
import type { Scored } from "./best.js";
import { type Runs, runOf } from "./runs.js";
import { intersect } from "./sparse.js";

/**
 * For each document, sorted hashes of the terms that stand side by side in it. They only reorder the best hits,
 * so they need no postings, and a rare collision costs nothing.
 */
export type Pairs = Runs<Uint32Array>;

/** What a pair earns, as a share of the weight of its lighter term. */
const PAIR_WEIGHT = 0.2;

/** FNV-1a. Part of the file format. */
function hashPair(first: string, second: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < first.length; at++) hash = Math.imul(hash ^ first.charCodeAt(at), 0x01000193);
  hash = Math.imul(hash, 0x01000193);
  for (let at = 0; at < second.length; at++) hash = Math.imul(hash ^ second.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}

export function pairsOf(fields: string[][]): Uint32Array {
  const hashes = new Uint32Array(fields.reduce((sum, terms) => sum + terms.length, 0));
  let length = 0;
  for (const terms of fields) {
    for (let at = 1; at < terms.length; at++) hashes[length++] = hashPair(terms[at - 1], terms[at]);
  }
  let distinct = 0;
  for (const hash of hashes.subarray(0, length).sort()) {
    if (distinct === 0 || hash !== hashes[distinct - 1]) hashes[distinct++] = hash;
  }
  return hashes.subarray(0, distinct);
}

/** Raises the scores of those `leaders` in which neighbouring terms of the query are neighbours too. */
export function rewardPairs(pairs: Pairs, query: WeightedTerm[], leaders: Scored[], scores: Float64Array): void {
  const rewards = new Map<number, number>();
  for (let at = 1; at < query.length; at++) {
    const weight = Math.min(query[at - 1].weight, query[at].weight);
    if (weight > 0) rewards.set(hashPair(query[at - 1].term, query[at].term), PAIR_WEIGHT * weight);
  }
  if (rewards.size === 0) return;
  const wanted = Uint32Array.from(rewards.keys()).sort();
  for (const { document } of leaders) {
    for (const hash of intersect(wanted, runOf(pairs, document))) scores[document] += rewards.get(hash) ?? 0;
  }
}
