import { checkText } from "../../analysis/check-text.js";
import { callback, checkOptions, checkValue, flag, type Rules, string } from "../../support/rules.js";
import { answerEach, type CorpusDocument, type Stream, type StreamOptions } from "../answer-each.js";
import {
  chooseMode,
  DEFAULT_TOP,
  type RankingOptions,
  rank,
  rankingRules,
  type SearchMode,
  type SearchResult,
  shownHits,
} from "../modes.js";
import { type OpenIndex, openIndex } from "../open-index.js";
import { type DocumentId, type Store, TITLE_WEIGHT } from "../store.js";
import { relatedSearches, withFeedback } from "./hit-phrases.js";
import { planQuery } from "./query-plan.js";

export interface SearchOptions extends RankingOptions {
  /** Search again, with the words of the top hits' key phrases added. */
  feedback?: boolean;
}

const searchRules: Rules<SearchOptions> = { ...rankingRules, feedback: flag };

/** Finds documents by topic. Any text is a valid query: none of it is syntax. */
export async function search(store: Store, query: string, options: SearchOptions = {}): Promise<SearchResult> {
  checkValue("query", query, string);
  checkText({ text: query });
  checkOptions(options, searchRules);
  const index = await openIndex(store);
  return searchText(index, chooseMode(index, options.mode), query, options);
}

/** `search` for many queries, answered in their order. */
export async function* searchQueries(
  store: Store,
  queries: Stream<CorpusDocument>,
  options: SearchOptions & StreamOptions = {},
): AsyncGenerator<{ id: DocumentId } & SearchResult> {
  checkOptions(options, { ...searchRules, onProblem: callback });
  const index = await openIndex(store);
  const mode = chooseMode(index, options.mode);
  yield* answerEach(queries, options, async ({ id, title, text }) => ({
    id,
    ...(await searchText(index, mode, title ? `${`${title}\n`.repeat(TITLE_WEIGHT)}${text}` : text, options)),
  }));
}

async function searchText(
  index: OpenIndex,
  mode: SearchMode,
  text: string,
  { top = DEFAULT_TOP, minScore, feedback = false, related }: SearchOptions,
): Promise<SearchResult> {
  const { language, looseMatches, ...query } = await planQuery(index, text, mode);
  const analysis = { settings: index.settings, language };
  const ownStems = query.counts.map(({ term }) => term);
  if (feedback) {
    const leaders = await rank(index, mode, { ...query, limit: DEFAULT_TOP });
    // The blend's cosine keeps to the query as typed; the pure vector modes have nothing else for feedback to change.
    if (mode === "blend" || mode === "bm25") query.terms = withFeedback(query.terms, leaders, analysis);
    else query.counts = withFeedback(query.counts, leaders, analysis);
  }
  const found = await rank(index, mode, { ...query, limit: top });
  const hits = shownHits(found, minScore);
  if (hits.length > 0) {
    const result = { hits, related: relatedSearches(hits, ownStems, analysis, related) };
    return looseMatches.length > 0 ? { ...result, note: looseMatches.join("; ") } : result;
  }
  const note = found.length > 0 ? `no hit scores ${minScore} or more` : whyNoHits(text, mode);
  return { hits, related: [], note };
}

function whyNoHits(text: string, mode: SearchMode): string {
  if (!/[\p{L}\p{N}]/u.test(text)) return "no known word in the query: punctuation is not indexed";
  const source = {
    lsa: "the LSA space has",
    vectors: "the word vectors have",
    bm25: "the index has",
    blend: "the index has",
  };
  return `no known word in the query: ${source[mode]} none of its words`;
}
