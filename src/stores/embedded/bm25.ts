import type { WeightedTerm } from "../../corpus/store.js";
import { inverseFrequency } from "../../corpus/weights.js";
import type { Postings } from "./postings.js";
import { rowLength } from "./sparse.js";

// Lucene's defaults, which a server uses too.
const K1 = 1.2;
const B = 0.75;

/** The scores of one query: `scores` by document, zero for all but `matched`. Valid until the next query. */
export interface Matches {
  matched: Uint32Array;
  scores: Float64Array;
}

/** Okapi BM25 (Robertson and Zaragoza 2009), a term at a time. A query costs only the postings of its terms. */
export class Bm25 {
  readonly #postings: Postings;
  readonly #rows: Map<string, number>;
  /** For each document, the count at which a term earns half of its greatest score. */
  readonly #halfCounts: Float32Array;
  readonly #scores: Float64Array;
  readonly #matched: Uint32Array;
  #matchCount = 0;

  constructor(postings: Postings, rows: Map<string, number>, lengths: Uint32Array) {
    this.#postings = postings;
    this.#rows = rows;
    this.#scores = new Float64Array(lengths.length);
    this.#matched = new Uint32Array(lengths.length);
    this.#halfCounts = new Float32Array(lengths.length);
    const meanLength = lengths.reduce((sum, length) => sum + length, 0) / lengths.length;
    for (let document = 0; document < lengths.length; document++) {
      this.#halfCounts[document] = K1 * (1 - B + (B * lengths[document]) / meanLength);
    }
  }

  match(terms: WeightedTerm[]): Matches {
    const { starts, columns, values } = this.#postings;
    const scores = this.#scores;
    const matched = this.#matched;
    const halfCounts = this.#halfCounts;
    for (let index = 0; index < this.#matchCount; index++) scores[matched[index]] = 0;
    let count = 0;
    for (const { term, weight } of terms) {
      const row = this.#rows.get(term);
      if (row === undefined || !(weight > 0)) continue;
      const most = weight * inverseFrequency(scores.length, rowLength(this.#postings, row));
      for (let entry = starts[row], end = starts[row + 1]; entry < end; entry++) {
        const document = columns[entry];
        if (scores[document] === 0) matched[count++] = document;
        scores[document] += (most * values[entry]) / (values[entry] + halfCounts[document]);
      }
    }
    this.#matchCount = count;
    return { matched: matched.subarray(0, count), scores };
  }
}
