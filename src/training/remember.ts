import { PackedTable, packTable } from "../analysis/packed-table.js";
import { Memory, memoryKey, packCounts, phraseHash, Slot, unpackCounts } from "../phrases/learned/memory.js";
import type { Example } from "./examples.js";

/** An item is kept once it was gold, or once its absence from the gold tells this much. */
const LEAST_EXPECTED = 0.5;

interface Counts {
  expected: number;
  gold: number;
  documents: number;
}

/** Counts, for phrases and words, how often they were gold against how often chance would have made them so. */
export function remember(examples: readonly Example[], earlierMemory = ""): string {
  const table = new Map<number, Counts>();
  for (const [key, packed] of new PackedTable(earlierMemory)) table.set(key, { ...unpackCounts(packed), documents: 2 });
  for (const { document, spans, isGold } of examples) {
    const { words } = document.words.tokens;
    const chance = isGold.filter(Boolean).length / spans.length;
    const seen = new Map<number, { times: number; gold: number }>();
    spans.forEach((span, at) => {
      const first = document.spans.firsts[span];
      const length = document.spans.lengths[span];
      const keys = [
        memoryKey(Slot.Phrase, phraseHash(words, first, length)),
        memoryKey(Slot.Last, words[first + length - 1].hash),
      ];
      if (length > 1) keys.push(memoryKey(Slot.First, words[first].hash));
      for (let token = first; token < first + length; token++) keys.push(memoryKey(Slot.Anywhere, words[token].hash));
      for (const key of keys) {
        const counts = seen.get(key) ?? { times: 0, gold: 0 };
        seen.set(key, { times: counts.times + 1, gold: counts.gold + Number(isGold[at]) });
      }
    });
    for (const [key, { times, gold }] of seen) {
      const counts = table.get(key) ?? { expected: 0, gold: 0, documents: 0 };
      table.set(key, counts);
      // A word that fills one document's phrases is still one document's evidence.
      const damping = 1 / Math.sqrt(times);
      counts.expected += chance * times * damping;
      counts.gold += gold * damping;
      counts.documents++;
    }
  }
  const kept = [...table].filter(
    ([, { expected, gold, documents }]) => documents > 1 && (gold > 0 || expected >= LEAST_EXPECTED),
  );
  return packTable(kept.map(([key, { expected, gold }]) => [key, packCounts(expected, gold)]));
}

const FOLDS = 5;

/** What each example may recall while a network is fitted: a memory made without it, as for a new document. */
export function heldOutMemories(examples: readonly Example[], earlierMemory = ""): Map<Example, Memory> {
  const folds = Array.from({ length: FOLDS }, (_, fold) => {
    return new Memory(
      remember(
        examples.filter((_, at) => at % FOLDS !== fold),
        earlierMemory,
      ),
    );
  });
  return new Map(examples.map((example, at) => [example, folds[at % FOLDS]]));
}
