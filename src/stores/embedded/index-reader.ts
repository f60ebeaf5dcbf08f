import { nearnessTo } from "../../corpus/search/nearness.js";
import {
  type ClosestQuery,
  type Exclusion,
  type Hit,
  isExcluded,
  type NearestQuery,
  type StoreDescription,
  type TagName,
  type TagNameCount,
  type Term,
  type VectorMode,
} from "../../corpus/store.js";
import { inverseFrequency } from "../../corpus/weights.js";
import { OptionError } from "../../support/errors.js";
import { Best, type Scored } from "./best.js";
import { blendScores, CLUSTER_SIZE, smoothScores, vectorTrust } from "./blend.js";
import { Bm25, type Matches } from "./bm25.js";
import { addBonuses, type PairBonus } from "./bonuses.js";
import type { Contents } from "./contents.js";
import { firstRowFrom } from "./names.js";
import { hashPair } from "./pairs.js";
import { countsOf, documentsOf } from "./postings.js";
import { readRecord } from "./records.js";
import { cosinesWith } from "./space.js";
import { intersect } from "./sparse.js";
import type { Stored } from "./stored.js";

/** What two neighbouring stems earn in the blend, as a share of the lighter one's weight. */
const STEM_PAIR_BONUS = 0.15;

/** Answers a store's questions from one state of an index. */
export class IndexReader {
  readonly #contents: Stored<Contents>;
  readonly #bm25: Bm25;
  #description?: StoreDescription;
  #trust?: Float32Array;
  #tagged?: Uint8Array;

  constructor(contents: Stored<Contents>) {
    this.#contents = contents;
    this.#bm25 = new Bm25(contents);
  }

  describe(): StoreDescription {
    if (this.#description) return this.#description;
    const { settings, lengths, lsa, wordVectors } = this.#contents;
    const vectorModes: VectorMode[] = lsa ? ["blend", "lsa"] : [];
    if (wordVectors) vectorModes.push("vectors");
    const languages = countsOf(this.#contents.languages).map(([language]) => language);
    this.#description = { documents: lengths.length, settings, languages, vectorModes };
    return this.#description;
  }

  nearest({ terms, bonuses = [], limit, tagged, exclude }: NearestQuery): Hit[] {
    const wanted = tagged ? this.#taggedFlags() : undefined;
    let matches = this.#bm25.match(terms);
    if (bonuses.length > 0) {
      const { floor } = bestMatches(matches, limit + 1, wanted);
      matches = addBonuses(this.#contents, matches, floor, bonuses);
    }
    return this.#hits(bestMatches(matches, limit + 1, wanted).sorted(), limit, exclude);
  }

  closest(query: ClosestQuery): Hit[] {
    const { mode, terms, bonuses = [], counts, limit, exclude, strictness = 0 } = query;
    const { lsa, wordVectors, lengths, records } = this.#contents;
    const space = mode === "vectors" ? wordVectors : lsa;
    if (!space) throw new OptionError(`this index has no ${mode === "vectors" ? "word vectors" : "LSA space"}`);
    const cosine = cosinesWith(space, counts);
    if (mode !== "blend") {
      if (!cosine) return [];
      const best = new Best(limit + 1);
      for (let document = 0; document < lengths.length; document++) best.offer(document, cosine(document));
      return this.#hits(best.sorted(), limit, exclude);
    }
    const matches = this.#bm25.match(terms);
    const leaders = bestMatches(matches, 2 * CLUSTER_SIZE);
    addBonuses(this.#contents, matches, leaders.floor, bonuses, this.#stemPairs(query));
    // A document is its own best match by far, and would lift its like above all others.
    const itself =
      exclude === undefined
        ? undefined
        : leaders.sorted().find(({ document }) => isExcluded(readRecord(records, document), exclude))?.document;
    this.#trust ??= vectorTrust(lengths);
    const ranked = blendScores(matches, cosine, this.#trust, Math.max(limit + 1, CLUSTER_SIZE), itself, strictness);
    return this.#hits(smoothScores(ranked, space, this.#trust), limit, exclude);
  }

  documentFrequency(term: Term): number {
    return this.#bm25.documentFrequency(term);
  }

  nearTerms({ term, exact }: Term, anywhere: boolean): string[] {
    const { names } = exact ? this.#contents.words : this.#contents.terms;
    const start = anywhere ? 0 : firstRowFrom(names, term[0]);
    const end = anywhere ? names.length : firstRowFrom(names, `${term[0]}\uffff`);
    const nearness = nearnessTo(term);
    const near: string[] = [];
    for (let row = start; row < end; row++) {
      const name = names.at(row) as string;
      if (nearness(name)) near.push(name);
    }
    return near;
  }

  tagCounts(limit: number): Map<string, number> {
    return new Map(countsOf(this.#contents.tags).slice(0, limit));
  }

  tagNameCount({ tag, terms }: TagName): TagNameCount {
    if (terms.length === 0) return { named: 0, meant: 0 };
    const tagged = this.#taggedFlags();
    const holders = terms.map(({ term }) => documentsOf(this.#contents.terms, term));
    const named = holders.reduce((shared, next) => intersect(shared, next));
    return {
      named: named.reduce((sum, document) => sum + tagged[document], 0),
      meant: intersect(named, documentsOf(this.#contents.tags, tag)).length,
    };
  }

  #hits(ranked: Scored[], limit: number, exclude: Exclusion | undefined): Hit[] {
    const hits: Hit[] = [];
    for (const { document, score } of ranked) {
      if (hits.length === limit) break;
      const hit = Object.assign(readRecord(this.#contents.records, document), { score });
      if (!isExcluded(hit, exclude)) hits.push(hit);
    }
    return hits;
  }

  /** Of the stems that are neighbours in the query, where both are searched for. */
  #stemPairs({ terms, counts }: ClosestQuery): PairBonus[] {
    const sought = new Set(terms.map(({ term }) => term));
    const documents = this.#contents.lengths.length;
    const weights = counts.map(({ term, word }) =>
      sought.has(term) ? inverseFrequency(documents, this.documentFrequency({ term, word })) : 0,
    );
    return counts
      .slice(1)
      .map(({ term }, at) => ({
        hash: hashPair("stems", counts[at].term, term),
        score: STEM_PAIR_BONUS * Math.min(weights[at], weights[at + 1]),
      }))
      .filter(({ score }) => score > 0);
  }

  #taggedFlags(): Uint8Array {
    if (!this.#tagged) {
      const { columns } = this.#contents.tags;
      const tagged = new Uint8Array(this.#contents.lengths.length);
      for (const document of columns.subarray(0, columns.length)) tagged[document] = 1;
      this.#tagged = tagged;
    }
    return this.#tagged;
  }
}

function bestMatches({ matched, scores }: Matches, limit: number, wanted?: Uint8Array): Best {
  const best = new Best(limit);
  for (let index = 0; index < matched.length; index++) {
    const document = matched[index];
    if (!wanted || wanted[document]) best.offer(document, scores[document]);
  }
  return best;
}
