import type { CachedWord } from "../../analysis/word.js";
import { combineHashes, PackedTable } from "../../support/packed-table.js";

/** What a count is about: a whole phrase, or a word in one place of a phrase. */
export const Slot = { Phrase: 0, First: 1, Last: 2, Anywhere: 3 } as const;
export type Slot = (typeof Slot)[keyof typeof Slot];

/** A word's slots are neighbours in the table, so one fetch from memory brings them all. */
export function memoryKey(slot: Slot, hash: number): number {
  return (hash & ~3) | slot;
}

export function phraseHash(words: readonly CachedWord[], first: number, length: number): number {
  let hash = words[first].hash;
  for (let token = first + 1; token < first + length; token++) hash = combineHashes(hash, words[token].hash);
  return hash;
}

/** Counts are kept on a log scale, in `LEVELS` steps of a third of a doubling. */
const LEVELS = 40;
const toLevel = (count: number): number => Math.min(LEVELS - 1, Math.round(3 * Math.log2(1 + count)));
const fromLevel = (level: number): number => 2 ** (level / 3) - 1;

/** `expected` is the gold count that its counts and places alone would have led one to expect. */
export function packCounts(expected: number, gold: number): number {
  return 1 + toLevel(gold) * LEVELS + toLevel(expected * 4);
}

export function unpackCounts(packed: number): { expected: number; gold: number } {
  if (packed === 0) return { expected: 0, gold: 0 };
  return { expected: fromLevel((packed - 1) % LEVELS) / 4, gold: fromLevel(Math.floor((packed - 1) / LEVELS)) };
}

const LIFTS = new Float64Array(LEVELS * LEVELS + 1);
const FAMILIARITIES = new Float64Array(LEVELS * LEVELS + 1);
for (let packed = 1; packed < LIFTS.length; packed++) {
  const { expected, gold } = unpackCounts(packed);
  LIFTS[packed] = Math.log((gold + 0.7) / (expected + 0.7));
  FAMILIARITIES[packed] = Math.log1p(4 * expected);
}

/** What training saw of phrases and words, by their hashes. */
export class Memory {
  private readonly table: PackedTable;

  constructor(packed: string) {
    this.table = new PackedTable(packed);
  }

  recall(slot: Slot, hash: number): number {
    return this.table.get(memoryKey(slot, hash));
  }
}

/** The log of how much more often than chance the recalled item was gold; 0 if it is unknown. */
export function liftOf(recalled: number): number {
  return LIFTS[recalled] ?? 0;
}

/** The log of how often the recalled item was seen. */
export function familiarityOf(recalled: number): number {
  return FAMILIARITIES[recalled] ?? 0;
}
