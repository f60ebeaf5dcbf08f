import type { Span } from "../phrases/merging/span.js";
import { Estimator } from "../phrases/scoring/learned-scorer.js";
import { Memory, memoryKey, packCounts, phraseHash, Slot, unpackCounts } from "../phrases/scoring/memory.js";
import type { Network } from "../phrases/scoring/model.js";
import { LinearModel } from "../phrases/scoring/network.js";
import { PackedTable, packTable } from "../support/packed-table.js";
import type { Example } from "./examples.js";

const FOLDS = 5;
/** A span with less chance than this, which is not gold, tells nothing. */
const LEAST_CHANCE = 0.004;

export interface Memories {
  /** A packed table of all that the examples teach. */
  whole: string;
  /** What each example may recall while a network is fitted: a memory made without it, as for a new document. */
  heldOut: Map<Example, Memory>;
}

export interface MemorySettings {
  prior: Network;
  /** A memory to go on from. */
  earlier?: string;
  /** The most entries to keep. */
  size?: number;
}

/** For each fold, and last for the earlier memory: expected gold, real gold, and documents. */
type Tally = Float32Array;
const newTally = (): Tally => new Float32Array(3 * (FOLDS + 1));

/** Counts, for phrases and words, how often they were gold against how often the prior would have made them so. */
export function remember(examples: readonly Example[], { prior, earlier = "", size }: MemorySettings): Memories {
  const table = new Map<number, Tally>();
  for (const [key, packed] of new PackedTable(earlier).toMap()) {
    const { expected, gold } = unpackCounts(packed);
    const tally = newTally();
    tally.set([expected, gold, 2], 3 * FOLDS);
    table.set(key, tally);
  }
  const linear = new LinearModel(prior);
  const nothing = new Memory("");
  examples.forEach((example, at) => {
    for (const [key, { times, expected, gold }] of sightings(example, linear, nothing)) {
      const tally = table.get(key) ?? newTally();
      table.set(key, tally);
      // A word that fills one document's phrases is still one document's evidence.
      const damping = 1 / Math.sqrt(Math.max(1, Math.min(times, expected + gold)));
      tally[3 * (at % FOLDS)] += expected * damping;
      tally[3 * (at % FOLDS) + 1] += gold * damping;
      tally[3 * (at % FOLDS) + 2]++;
    }
  });
  const folds = Array.from({ length: FOLDS }, (_, fold) => new Memory(pack(table, fold, size)));
  return {
    whole: pack(table, -1, size),
    heldOut: new Map(examples.map((example, at) => [example, folds[at % FOLDS]])),
  };
}

function sightings({ document, gold }: Example, prior: LinearModel, nothing: Memory) {
  const seen = new Map<number, { times: number; expected: number; gold: number }>();
  if (gold.size === 0) return seen;
  const estimator = new Estimator(document, prior, nothing);
  const likelihoods = document.spans.map(
    (span) => 1 / (1 + Math.exp(-estimator.estimate(span, Number.POSITIVE_INFINITY))),
  );
  const scale = gold.size / likelihoods.reduce((sum, likelihood) => sum + likelihood);
  document.spans.forEach((span, at) => {
    const chance = Math.min(1, scale * likelihoods[at]);
    if (chance < LEAST_CHANCE && !gold.has(span)) return;
    for (const key of keysOf(document, span)) {
      const counts = seen.get(key) ?? { times: 0, expected: 0, gold: 0 };
      seen.set(key, counts);
      counts.times++;
      counts.expected += chance;
      counts.gold += Number(gold.has(span));
    }
  });
  return seen;
}

function keysOf({ tokens: { words }, words: ranked }: Example["document"], { start, length }: Span): number[] {
  const keys = [
    memoryKey(Slot.Phrase, phraseHash(words, start, length)),
    memoryKey(Slot.Last, words[start + length - 1].hash),
  ];
  if (length > 1) keys.push(memoryKey(Slot.First, words[start].hash));
  for (let token = start; token < start + length; token++)
    if (ranked.nodeOfToken[token] >= 0) keys.push(memoryKey(Slot.Anywhere, words[token].hash));
  return keys;
}

/** Keeps the entries that depart furthest from what was expected, and that more than one document speaks for. */
function pack(table: Map<number, Tally>, leftOut: number, size = Number.POSITIVE_INFINITY): string {
  const entries: { key: number; packed: number; worth: number }[] = [];
  for (const [key, tally] of table) {
    let [expected, gold, documents] = [0, 0, 0];
    for (let fold = 0; fold <= FOLDS; fold++) {
      if (fold === leftOut) continue;
      expected += tally[3 * fold];
      gold += tally[3 * fold + 1];
      documents += tally[3 * fold + 2];
    }
    if (documents < 2 || (gold === 0 && expected < 0.2)) continue;
    const worth = (gold - expected) * Math.log((gold + 0.7) / (expected + 0.7)) * Math.log(documents);
    entries.push({ key, packed: packCounts(expected, gold), worth });
  }
  const kept = entries.length > size ? entries.sort((a, b) => b.worth - a.worth).slice(0, size) : entries;
  return packTable(kept.map(({ key, packed }) => [key, packed]));
}
