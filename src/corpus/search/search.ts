import { generalFrequency } from "../../analysis/word-statistics.js";
import { callback, checkOptions, checkValue, flag, type Rules, string } from "../../support/rules.js";
import type { CorpusDocument, Stream, StreamOptions } from "../answer-each.js";
import {
  chooseMode,
  DEFAULT_TOP,
  type RankingOptions,
  rank,
  rankEach,
  rankingRules,
  type SearchMode,
  type SearchResult,
  shownHits,
} from "../modes.js";
import { type OpenIndex, openIndex } from "../open-index.js";
import type { DocumentId, Store, WeightedTerm } from "../store.js";
import { storedCounts, type TextTerms, textTerms } from "../text-terms.js";
import { relatedSearches, withFeedback } from "./hit-phrases.js";

export interface SearchOptions extends RankingOptions {
  /** Search again, with the words of the top hits' key phrases added. */
  feedback?: boolean;
}

const EVERYDAY_FREQUENCY = 1 / 20_000;
const COMMONNESS_POWER = 0.2;
const REPEAT_POWER = 0.7;

const searchRules: Rules<SearchOptions> = { ...rankingRules, feedback: flag };

/** Finds documents by topic. Any text is a valid query: none of it is syntax. */
export async function search(store: Store, query: string, options: SearchOptions = {}): Promise<SearchResult> {
  checkValue("query", query, string);
  checkOptions(options, searchRules);
  const index = await openIndex(store);
  return searchTerms(index, chooseMode(index, options.mode), textTerms(query, index.settings), options);
}

/** `search` for many queries, answered in their order. */
export async function* searchQueries(
  store: Store,
  queries: Stream<CorpusDocument>,
  options: SearchOptions & StreamOptions = {},
): AsyncGenerator<{ id: DocumentId } & SearchResult> {
  checkOptions(options, { ...searchRules, onProblem: callback });
  yield* rankEach(store, queries, options, (index, mode, terms) => searchTerms(index, mode, terms, options));
}

async function searchTerms(
  index: OpenIndex,
  mode: SearchMode,
  query: TextTerms,
  { top = DEFAULT_TOP, minScore, feedback = false, related }: SearchOptions,
): Promise<SearchResult> {
  const counts = storedCounts(query);
  let terms = mode === "blend" ? bySubstance(counts, index.settings.language) : counts;
  if (feedback) {
    terms = withFeedback(terms, await rank(index, mode, { terms, counts, limit: DEFAULT_TOP }), index.settings);
  }
  // The blend's cosine keeps to the query as typed; the pure vector modes have nothing else for feedback to change.
  const found = await rank(index, mode, { terms, counts: mode === "blend" ? counts : terms, limit: top });
  const hits = shownHits(found, minScore);
  if (hits.length > 0) return { hits, related: relatedSearches(hits, query.keys(), index.settings, related) };
  const note = found.length > 0 ? `no hit scores ${minScore} or more` : whyNoHits(query, mode);
  return { hits, related: [], note };
}

/**
 * Lightens repeats and everyday English. The "interested" and "articles" of a wordy query are rare in a technical
 * collection, so its IDF alone takes them for the topic.
 */
function bySubstance(counts: WeightedTerm[], language: string): WeightedTerm[] {
  return counts.map(({ term, word, weight }) => {
    const commonness = language === "en" ? generalFrequency(term) / EVERYDAY_FREQUENCY : 0;
    return { term, word, weight: weight ** REPEAT_POWER / (1 + commonness) ** COMMONNESS_POWER };
  });
}

function whyNoHits(query: TextTerms, mode: SearchMode): string {
  if (query.size === 0) return "no known word in the query: stop words and punctuation are not indexed";
  const source = {
    lsa: "the LSA space has",
    vectors: "the word vectors have",
    bm25: "the index has",
    blend: "the index has",
  };
  return `no known word in the query: ${source[mode]} none of its words`;
}
