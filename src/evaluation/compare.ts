import { matchKey } from "./match-key.js";

/** A document with the phrases that people chose for it. */
export interface GoldDocument {
  id: string | number;
  /** Where it was read, for messages. */
  place?: string;
  /** Chooses the stemmer for matching. */
  language: string;
  title?: string;
  text: string;
  keyphrases: string[];
}

export interface MatchOptions {
  /** Match words as they are written, apart from letter case, instead of by their stems. */
  exact?: boolean;
  /** Count only the gold phrases that occur in the title or text. */
  present?: boolean;
}

/** One document's first k predictions beside its gold. */
export interface Comparison {
  /** Predictions that are gold. */
  hits: string[];
  /** Gold that was not predicted. */
  misses: string[];
  /** Predictions that are not gold. */
  extras: string[];
}

const WRITTEN_WITHOUT_SPACES = new Set(["zh", "ja", "th"]);

/** Compares ranked predictions with a document's gold, once for each cut-off in `at`. */
export function comparePhrases(
  document: GoldDocument,
  predictions: readonly string[],
  at: readonly number[],
  { exact, present }: MatchOptions = {},
): Comparison[] {
  const keyOf = (phrase: string): string => matchKey(phrase, document.language, exact);
  const gold = byKey(document.keyphrases, keyOf);
  if (present) {
    const edge = WRITTEN_WITHOUT_SPACES.has(document.language) ? "" : " ";
    const content = ` ${keyOf(document.title ?? "")} \n ${keyOf(document.text)} `;
    for (const key of gold.keys()) if (!content.includes(edge + key + edge)) gold.delete(key);
  }
  const ranked = [...byKey(predictions, keyOf)];
  return at.map((k) => {
    const best = new Map(ranked.slice(0, k));
    const comparison: Comparison = { hits: [], misses: [], extras: [] };
    for (const [key, phrase] of best) comparison[gold.has(key) ? "hits" : "extras"].push(phrase);
    for (const [key, phrase] of gold) if (!best.has(key)) comparison.misses.push(phrase);
    return comparison;
  });
}

/** The first phrase of each key, in order, less those with no letter or digit. */
function byKey(phrases: readonly string[], keyOf: (phrase: string) => string): Map<string, string> {
  const first = new Map<string, string>();
  for (const phrase of phrases) {
    const key = keyOf(phrase);
    if (key !== "" && !first.has(key)) first.set(key, phrase);
  }
  return first;
}
