import { callback, checkOptions } from "../../support/rules.js";
import {
  type CorpusDocument,
  type Probe,
  probeId,
  probeTerms,
  type Stream,
  type StreamOptions,
} from "../answer-each.js";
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
import type { DocumentId, Store } from "../store.js";
import { tellingTerms } from "../telling-terms.js";
import { storedCounts, type TextTerms } from "../text-terms.js";
import { relatedSearches } from "./hit-phrases.js";

/** The indexed documents that are most like this one. */
export async function similar(store: Store, document: Probe, options: RankingOptions = {}): Promise<SearchResult> {
  checkOptions(options, rankingRules);
  const index = await openIndex(store);
  const mode = chooseMode(index, options.mode);
  return similarTo(index, mode, probeTerms(document, index.settings), probeId(document), options);
}

/** `similar` for many documents, answered in their order. */
export async function* similarDocuments(
  store: Store,
  documents: Stream<CorpusDocument>,
  options: RankingOptions & StreamOptions = {},
): AsyncGenerator<{ id: DocumentId } & SearchResult> {
  checkOptions(options, { ...rankingRules, onProblem: callback });
  yield* rankEach(store, documents, options, (index, mode, terms, id) => similarTo(index, mode, terms, id, options));
}

async function similarTo(
  index: OpenIndex,
  mode: SearchMode,
  document: TextTerms,
  exclude: DocumentId | undefined,
  { top = DEFAULT_TOP, minScore, related }: RankingOptions,
): Promise<SearchResult> {
  const terms = await tellingTerms(index, document);
  const hits = shownHits(
    await rank(index, mode, { terms, counts: storedCounts(document), limit: top, exclude }),
    minScore,
  );
  return { hits, related: relatedSearches(hits, [], index.settings, related) };
}
