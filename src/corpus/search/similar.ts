import { callback, checkOptions } from "../../support/rules.js";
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
import { type AnalysedProbe, type Probe, probeAnalyser } from "../probes.js";
import type { DocumentId, Store } from "../store.js";
import { tellingTerms } from "../telling-terms.js";
import { storedCounts } from "../text-terms.js";
import { relatedSearches } from "./hit-phrases.js";

/** The indexed documents that are most like this one. */
export async function similar(store: Store, document: Probe, options: RankingOptions = {}): Promise<SearchResult> {
  checkOptions(options, rankingRules);
  const index = await openIndex(store);
  const mode = chooseMode(index, options.mode);
  return similarTo(index, mode, (await probeAnalyser(index))(document), options);
}

/** `similar` for many documents, answered in their order. */
export async function* similarDocuments(
  store: Store,
  documents: Stream<CorpusDocument>,
  options: RankingOptions & StreamOptions = {},
): AsyncGenerator<{ id: DocumentId } & SearchResult> {
  checkOptions(options, { ...rankingRules, onProblem: callback });
  const index = await openIndex(store);
  const mode = chooseMode(index, options.mode);
  const analyse = await probeAnalyser(index);
  yield* answerEach(documents, options, async (document) => ({
    id: document.id,
    ...(await similarTo(index, mode, analyse(document), options)),
  }));
}

async function similarTo(
  index: OpenIndex,
  mode: SearchMode,
  { terms: document, itself: exclude, language }: AnalysedProbe,
  { top = DEFAULT_TOP, minScore, related }: RankingOptions,
): Promise<SearchResult> {
  const terms = await tellingTerms(index, document);
  const hits = shownHits(
    await rank(index, mode, { terms, counts: storedCounts(document), limit: top, exclude }),
    minScore,
  );
  return { hits, related: relatedSearches(hits, [], { settings: index.settings, language }, related) };
}
