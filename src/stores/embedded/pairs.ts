import type { Runs } from "./runs.js";

/**
 * For each document, a Bloom filter of the words, and of the stems, that stand side by side in it. Pairs only reorder
 * hits, so they need no postings, and the one false answer in two thousand costs little.
 */
export type Pairs = Runs<Uint8Array>;

// All of this is part of the file format.
const BYTES_PER_PAIR = 2;
const SPARE_BYTES = 4;
const PROBES = 8;
const SEEDS = { stems: 0x811c9dc5, words: 0x2c1b3c6d };

/** FNV-1a. */
export function hashPair(kind: keyof typeof SEEDS, first: string, second: string): number {
  let hash = SEEDS[kind];
  for (let at = 0; at < first.length; at++) hash = Math.imul(hash ^ first.charCodeAt(at), 0x01000193);
  hash = Math.imul(hash, 0x01000193);
  for (let at = 0; at < second.length; at++) hash = Math.imul(hash ^ second.charCodeAt(at), 0x01000193);
  return hash | 0;
}

export function pairHashes(fields: Record<keyof typeof SEEDS, string[][]>): number[] {
  const hashes: number[] = [];
  for (const kind of ["stems", "words"] as const) {
    for (const terms of fields[kind]) {
      for (let at = 1; at < terms.length; at++) hashes.push(hashPair(kind, terms[at - 1], terms[at]));
    }
  }
  return hashes;
}

export function pairFilter(hashes: ArrayLike<number>): Uint8Array {
  const filter = new Uint8Array(hashes.length && Math.ceil(hashes.length * BYTES_PER_PAIR) + SPARE_BYTES);
  for (let at = 0; at < hashes.length; at++) {
    for (let probe = 0; probe < PROBES; probe++) {
      const bit = bitOf(hashes[at], probe, filter.length);
      filter[bit >>> 3] |= 1 << (bit & 7);
    }
  }
  return filter;
}

export function hasPair(filter: Uint8Array, hash: number): boolean {
  for (let probe = 0; probe < PROBES; probe++) {
    const bit = bitOf(hash, probe, filter.length);
    if (filter.length === 0 || (filter[bit >>> 3] & (1 << (bit & 7))) === 0) return false;
  }
  return true;
}

function bitOf(hash: number, probe: number, bytes: number): number {
  let mixed = Math.imul(hash ^ Math.imul(probe, 0x9e3779b1), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35);
  return ((mixed >>> 1) * bytes * 2 ** -28) | 0;
}
