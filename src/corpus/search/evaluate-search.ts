import { InputError } from "../../support/errors.js";
import { callback, checkOptions, checkValue, flag } from "../../support/rules.js";
import type { CorpusDocument, Stream, StreamOptions } from "../answer-each.js";
import { chooseMode, rankingRules, type SearchMode } from "../modes.js";
import { openIndex } from "../open-index.js";
import type { Store } from "../store.js";
import type { Judgements } from "./judgements.js";
import { type SearchOptions, searchQueries } from "./search.js";

/** How many hits average precision looks at, as in TREC. */
const DEPTH = 1000;

export interface SearchScores {
  mode: SearchMode;
  /** Those with a relevant document. The others are not scored. */
  queries: number;
  /** Mean nDCG of the top 10, with the grade as the gain. */
  ndcg10: number;
  /** Mean average precision of the top 1,000. */
  map: number;
}

export async function evaluateSearch(
  store: Store,
  queries: Stream<CorpusDocument>,
  judgements: Judgements,
  options: Pick<SearchOptions, "mode" | "feedback"> & StreamOptions = {},
): Promise<SearchScores> {
  checkValue("judgements", judgements, { expected: "a Map", accepts: (value) => value instanceof Map });
  checkOptions(options, { mode: rankingRules.mode, feedback: flag, onProblem: callback });
  const mode = chooseMode(await openIndex(store), options.mode);
  const sums = { queries: 0, ndcg: 0, precision: 0 };
  for await (const { id, hits } of searchQueries(store, queries, { ...options, top: DEPTH, related: 0 })) {
    const grades = judgements.get(String(id)) ?? new Map<string, number>();
    const ideal = [...grades.values()].filter((grade) => grade > 0).sort((a, b) => b - a);
    if (ideal.length === 0) continue;
    const gains = hits.map((hit) => Math.max(0, grades.get(String(hit.id)) ?? 0));
    sums.queries++;
    sums.ndcg += gainAt10(gains) / gainAt10(ideal);
    sums.precision += summedPrecision(gains) / ideal.length;
  }
  if (sums.queries === 0) {
    const [example] = judgements.keys();
    throw new InputError(`no query has a relevant document; the judgements name queries by ids such as "${example}"`);
  }
  return { mode, queries: sums.queries, ndcg10: sums.ndcg / sums.queries, map: sums.precision / sums.queries };
}

function gainAt10(gains: number[]): number {
  return gains.slice(0, 10).reduce((sum, gain, position) => sum + gain / Math.log2(position + 2), 0);
}

function summedPrecision(gains: number[]): number {
  let found = 0;
  return gains.reduce((sum, gain, position) => (gain > 0 ? sum + ++found / (position + 1) : sum), 0);
}
