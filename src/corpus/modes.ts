import { OptionError } from "../support/errors.js";
import { oneOf, type Rules, wholeNumber } from "../support/rules.js";
import { answerEach, type CorpusDocument, type Stream, type StreamOptions } from "./answer-each.js";
import { type OpenIndex, openIndex } from "./open-index.js";
import type { ClosestQuery, DocumentId, Hit, Store } from "./store.js";
import type { TextTerms } from "./text-terms.js";

const SEARCH_MODES = ["blend", "bm25", "lsa", "vectors"] as const;
export type SearchMode = (typeof SEARCH_MODES)[number];

export interface RankingOptions {
  /** Default: `blend` where the index has an LSA space, else `bm25`. */
  mode?: SearchMode;
  /** Hits to give. Default 10. */
  top?: number;
  /** Hits that score less are left out. */
  minScore?: number;
  /** Related searches to give. Default 5. */
  related?: number;
}

export const rankingRules: Rules<RankingOptions> = {
  mode: oneOf(SEARCH_MODES),
  top: wholeNumber(1),
  minScore: { expected: "a number", accepts: Number.isFinite },
  related: wholeNumber(0),
};

export const DEFAULT_TOP = 10;

export interface SearchHit {
  id: DocumentId;
  score: number;
  title?: string;
  keyphrases: string[];
}

export interface SearchResult {
  hits: SearchHit[];
  /** Key phrases of the top hits that would take the query further. */
  related: string[];
  /** Why there are no hits. */
  note?: string;
}

/** The mode to use, or an error that says how to get the one asked for. */
export function chooseMode({ store, vectorModes = [] }: OpenIndex, asked: SearchMode | undefined): SearchMode {
  if (asked === undefined) return vectorModes.includes("blend") ? "blend" : "bm25";
  if (asked === "bm25" || vectorModes.includes(asked)) return asked;
  const cure =
    asked === "vectors" ? "word vectors; index it with --vectors FILE" : "LSA space; index it with --dimensions 150";
  throw new OptionError(
    store.closest
      ? `mode cannot be ${asked}: ${store.place} has no ${cure}`
      : `mode cannot be ${asked}: a server gives bm25 only; the other modes need an index file`,
  );
}

export function rank({ store }: OpenIndex, mode: SearchMode, query: Omit<ClosestQuery, "mode">): Promise<Hit[]> {
  const { terms, counts, limit, exclude } = query;
  if (mode !== "bm25" && store.closest) return store.closest({ mode, terms, counts, limit, exclude });
  return store.nearest({ terms, limit, exclude });
}

/** Opens the index and settles the mode once, then finds the hits of each document. */
export async function* rankEach(
  store: Store,
  documents: Stream<CorpusDocument>,
  options: RankingOptions & StreamOptions,
  find: (index: OpenIndex, mode: SearchMode, terms: TextTerms, id: DocumentId) => Promise<SearchResult>,
): AsyncGenerator<{ id: DocumentId } & SearchResult> {
  const index = await openIndex(store);
  const mode = chooseMode(index, options.mode);
  yield* answerEach(documents, index.settings, options, async (terms, { id }) => ({
    id,
    ...(await find(index, mode, terms, id)),
  }));
}

export function shownHits(hits: Hit[], minScore = 0): SearchHit[] {
  return hits
    .filter(({ score }) => score >= minScore)
    .map(({ id, score, title, keyphrases }) => (title ? { id, score, title, keyphrases } : { id, score, keyphrases }));
}
