import type {
  ClosestQuery,
  DocumentId,
  Hit,
  NearestQuery,
  StoreDescription,
  TagName,
  TagNameCount,
  VectorMode,
  WeightedTerm,
} from "../../corpus/store.js";
import { inverseFrequency } from "../../corpus/weights.js";
import { OptionError } from "../../support/errors.js";
import { Best, type Scored } from "./best.js";
import { blendScores, CLUSTER_SIZE, smoothScores, vectorTrust } from "./blend.js";
import { Bm25, type Matches } from "./bm25.js";
import type { Contents } from "./contents.js";
import { rewardPairs } from "./pairs.js";
import { type Postings, rowsByName } from "./postings.js";
import { readRecord } from "./records.js";
import { SpaceReader } from "./space.js";
import { intersect, rowColumns, rowLength } from "./sparse.js";

const NO_DOCUMENTS = new Uint32Array();

/** Answers a store's questions from one state of an index. */
export class IndexReader {
  readonly #contents: Contents;
  readonly #termRows: Map<string, number>;
  readonly #tagRows: Map<string, number>;
  readonly #bm25: Bm25;
  readonly #spaces: { lsa?: SpaceReader; wordVectors?: SpaceReader } = {};
  #trust?: Float32Array;
  #tagged?: Uint8Array;

  constructor(contents: Contents) {
    this.#contents = contents;
    this.#termRows = rowsByName(contents.terms.names);
    this.#tagRows = rowsByName(contents.tags.names);
    this.#bm25 = new Bm25(contents.terms, this.#termRows, contents.lengths);
  }

  describe(): StoreDescription {
    const { settings, lengths, lsa, wordVectors } = this.#contents;
    const vectorModes: VectorMode[] = lsa ? ["blend", "lsa"] : [];
    if (wordVectors) vectorModes.push("vectors");
    return { documents: lengths.length, settings, vectorModes };
  }

  nearest({ terms, limit, tagged, exclude }: NearestQuery): Hit[] {
    const wanted = tagged ? this.#taggedFlags() : undefined;
    return this.#hits(bestMatches(this.#bm25.match(terms), limit + 1, wanted), limit, exclude);
  }

  closest({ mode, terms, counts, limit, exclude }: ClosestQuery): Hit[] {
    const space = this.#space(mode === "vectors" ? "wordVectors" : "lsa");
    const cosine = space.cosinesWith(counts);
    if (mode !== "blend") {
      if (!cosine) return [];
      const best = new Best(limit + 1);
      const documents = this.#contents.lengths.length;
      for (let document = 0; document < documents; document++) best.offer(document, cosine(document));
      return this.#hits(best.sorted(), limit, exclude);
    }
    const matches = this.#bm25.match(terms);
    const leaders = bestMatches(matches, 2 * CLUSTER_SIZE);
    rewardPairs(this.#contents.pairs, this.#inReadingOrder(terms, counts), leaders, matches.scores);
    // A document is its own best match by far, and would lift its like above all others.
    const itself =
      exclude === undefined ? undefined : leaders.find(({ document }) => this.#hasId(document, exclude))?.document;
    this.#trust ??= vectorTrust(this.#contents.lengths);
    const ranked = blendScores(matches, cosine ?? (() => 0), this.#trust, Math.max(limit + 1, CLUSTER_SIZE), itself);
    return this.#hits(smoothScores(ranked, space, this.#trust), limit, exclude);
  }

  documentFrequency(term: string): number {
    const row = this.#termRows.get(term);
    return row === undefined ? 0 : rowLength(this.#contents.terms, row);
  }

  tagCounts(limit: number): Map<string, number> {
    const { tags } = this.#contents;
    const counts = tags.names.map((tag, row): [string, number] => [tag, rowLength(tags, row)]);
    return new Map(counts.sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1)).slice(0, limit));
  }

  tagNameCount({ tag, terms }: TagName): TagNameCount {
    if (terms.length === 0) return { named: 0, meant: 0 };
    const tagged = this.#taggedFlags();
    const holders = terms.map(({ term }) => documentsOf(this.#contents.terms, this.#termRows.get(term)));
    const named = holders.reduce((shared, next) => intersect(shared, next));
    return {
      named: named.reduce((sum, document) => sum + tagged[document], 0),
      meant: intersect(named, documentsOf(this.#contents.tags, this.#tagRows.get(tag))).length,
    };
  }

  #hits(ranked: Scored[], limit: number, exclude: DocumentId | undefined): Hit[] {
    const hits: Hit[] = [];
    for (const { document, score } of ranked) {
      if (hits.length === limit) break;
      const hit = Object.assign(readRecord(this.#contents.records, document), { score });
      if (exclude === undefined || String(hit.id) !== String(exclude)) hits.push(hit);
    }
    return hits;
  }

  /** Every term of a query, weighted by its IDF, or 0 for one that is not searched for. */
  #inReadingOrder(terms: WeightedTerm[], counts: WeightedTerm[]): WeightedTerm[] {
    const sought = new Set(terms.map(({ term }) => term));
    const documents = this.#contents.lengths.length;
    return counts.map(({ term, word }) => ({
      term,
      word,
      weight: sought.has(term) ? inverseFrequency(documents, this.documentFrequency(term)) : 0,
    }));
  }

  #hasId(document: number, id: DocumentId): boolean {
    return String(readRecord(this.#contents.records, document).id) === String(id);
  }

  #space(name: "lsa" | "wordVectors"): SpaceReader {
    const space = this.#contents[name];
    if (!space) throw new OptionError(`this index has no ${name === "lsa" ? "LSA space" : "word vectors"}`);
    this.#spaces[name] ??= new SpaceReader(space);
    return this.#spaces[name];
  }

  #taggedFlags(): Uint8Array {
    if (!this.#tagged) {
      this.#tagged = new Uint8Array(this.#contents.lengths.length);
      for (const document of this.#contents.tags.columns) this.#tagged[document] = 1;
    }
    return this.#tagged;
  }
}

function bestMatches({ matched, scores }: Matches, limit: number, wanted?: Uint8Array): Scored[] {
  const best = new Best(limit);
  for (let index = 0; index < matched.length; index++) {
    const document = matched[index];
    if (!wanted || wanted[document]) best.offer(document, scores[document]);
  }
  return best.sorted();
}

function documentsOf(postings: Postings, row: number | undefined): Uint32Array {
  return row === undefined ? NO_DOCUMENTS : rowColumns(postings, row);
}
