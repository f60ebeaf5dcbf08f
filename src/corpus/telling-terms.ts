import type { OpenIndex } from "./open-index.js";
import type { WeightedTerm } from "./store.js";
import type { CountedTerm, TextTerms } from "./text-terms.js";
import { inverseFrequency } from "./weights.js";

const TELLING_TERMS = 40;
/** Only the most frequent terms of a very long text are looked up. */
const MOST_LOOKED_UP = 1000;
/** A title says what a document is about more plainly than any line of its text. */
const TITLE_BOOST = 3;
const COUNT_POWER = 0.7;
/** BM25 multiplies by the IDF once already. */
const RARITY_POWER = 0.3;

export function boostedCount({ count, titleCount }: CountedTerm): number {
  return count + (TITLE_BOOST - 1) * titleCount;
}

/** The terms that set a document apart in this collection, by TF-IDF, as a query for its neighbours. */
export async function tellingTerms(index: OpenIndex, terms: TextTerms): Promise<WeightedTerm[]> {
  const frequent = [...terms.values()].sort((a, b) => boostedCount(b) - boostedCount(a)).slice(0, MOST_LOOKED_UP);
  const frequencies = await index.documentFrequencies(frequent);
  return frequent
    .map((counted, position) => ({
      counted,
      strength: boostedCount(counted) ** COUNT_POWER,
      rarity: inverseFrequency(index.documents, frequencies[position]),
    }))
    .filter((_, position) => frequencies[position] > 0)
    .sort((a, b) => b.strength * b.rarity - a.strength * a.rarity)
    .slice(0, TELLING_TERMS)
    .map(({ counted: { term, word }, strength, rarity }) => ({
      term,
      word,
      weight: strength * rarity ** RARITY_POWER,
    }));
}
