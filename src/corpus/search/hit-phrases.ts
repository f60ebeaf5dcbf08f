import type { Hit, IndexSettings, QueryTerm } from "../store.js";
import { nameTerms } from "../text-terms.js";

const RELATED_HITS = 10;
/** A lone word is seldom a better query than the one that found it. */
const SINGLE_WORD_WEIGHT = 0.5;
const FEEDBACK_HITS = 3;
const FEEDBACK_TERMS = 20;
/** The weight of all added terms together, against 1 for all the query's own. */
const FEEDBACK_WEIGHT = 0.4;

/** How the phrases are cut into stems. */
interface Analysis {
  settings: IndexSettings;
  language: string;
}

/** The key phrases of some hits, heaviest first: those early in the lists of many good hits. */
function weighedPhrases(hits: Pick<Hit, "score" | "keyphrases">[]): { phrase: string; weight: number }[] {
  const phrases = new Map<string, { phrase: string; weight: number }>();
  for (const { score, keyphrases } of hits) {
    for (let position = 0; position < keyphrases.length; position++) {
      const phrase = keyphrases[position];
      const key = phrase.toLowerCase();
      const weight = ((score * score) / (position + 3)) * (phrase.includes(" ") ? 1 : SINGLE_WORD_WEIGHT);
      const known = phrases.get(key);
      if (!known) phrases.set(key, { phrase, weight });
      else {
        known.weight += weight;
        if (phrase === key) known.phrase = phrase;
      }
    }
  }
  return [...phrases.values()].sort((a, b) => b.weight - a.weight);
}

/** Key phrases of the top hits, each of which has a word that the query and the phrases before it lack. */
export function relatedSearches(
  hits: Pick<Hit, "score" | "keyphrases">[],
  queryTerms: Iterable<string>,
  { settings, language }: Analysis,
  limit = 5,
): string[] {
  const related: string[] = [];
  if (limit === 0) return related;
  const seen = new Set(queryTerms);
  for (const { phrase } of weighedPhrases(hits.slice(0, RELATED_HITS))) {
    const before = seen.size;
    for (const { term } of nameTerms(phrase, settings, language)) seen.add(term);
    if (seen.size > before && related.push(phrase) === limit) break;
  }
  return related;
}

/** Pseudo-relevance feedback: the query, plus the words of its top hits' key phrases. */
export function withFeedback(query: QueryTerm[], hits: Hit[], { settings, language }: Analysis): QueryTerm[] {
  const found = weighedPhrases(hits.slice(0, FEEDBACK_HITS)).flatMap(({ phrase, weight }) =>
    nameTerms(phrase, settings, language).map(({ term, word }) => ({ term, word, weight })),
  );
  const added = summed(found)
    .sort((a, b) => b.weight - a.weight)
    .slice(0, FEEDBACK_TERMS);
  const scale = (FEEDBACK_WEIGHT * totalWeight(query)) / totalWeight(added);
  return [...query, ...added.map((term) => ({ ...term, weight: term.weight * scale }))];
}

function summed(terms: QueryTerm[]): QueryTerm[] {
  const sums = new Map<string, QueryTerm>();
  for (const { term, word, weight } of terms) {
    const known = sums.get(term);
    if (known) known.weight += weight;
    else sums.set(term, { term, word, weight });
  }
  return [...sums.values()];
}

function totalWeight(terms: QueryTerm[]): number {
  return terms.reduce((sum, { weight }) => sum + weight, 0);
}
