import { OptionError } from "../support/errors.js";
import { oneOf, type Rules, wholeNumber } from "../support/rules.js";
import type { OpenIndex } from "./open-index.js";
import type { ClosestQuery, DocumentId, Hit } from "./store.js";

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
  /** The start of the text, where there is no title. */
  snippet?: string;
  keyphrases: string[];
}

export interface SearchResult {
  hits: SearchHit[];
  /** Key phrases of the top hits that would take the query further. */
  related: string[];
  /** Why there are no hits, or which words were matched loosely. */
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
  return mode !== "bm25" && store.closest ? store.closest({ mode, ...query }) : store.nearest(query);
}

export function shownHits(hits: Hit[], minScore = 0): SearchHit[] {
  const shown: SearchHit[] = [];
  for (const hit of hits)
    if (hit.score >= minScore) shown.push(Object.assign(heading(hit), { keyphrases: hit.keyphrases }));
  return shown;
}

/** What a person knows a hit by. */
export function heading({ id, score, title, snippet }: Hit): Omit<SearchHit, "keyphrases"> {
  if (title) return { id, score, title };
  return snippet ? { id, score, snippet } : { id, score };
}
