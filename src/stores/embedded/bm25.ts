import type { QueryTerm, Term } from "../../corpus/store.js";
import { inverseFrequency } from "../../corpus/weights.js";
import type { Contents } from "./contents.js";
import { rowOf } from "./names.js";
import { documentsOf } from "./postings.js";
import { rowColumns } from "./sparse.js";
import type { Stored } from "./stored.js";

// Lucene's defaults, which a server uses too.
const K1 = 1.2;
const B = 0.75;
const MOST_LANGUAGE_SETS = 64;
/** Zeroing a whole array is about this much faster, for each number, than zeroing places here and there. */
const FILL_SPEEDUP = 8;

/** The scores of one query: `scores` by document, zero for all but `matched`. Valid until the next query. */
export interface Matches {
  matched: Uint32Array;
  scores: Float64Array;
}

/** The postings of one term, with the flags of the documents that count and the greatest score that it can earn. */
interface Row {
  documents: Uint32Array;
  counts: Uint16Array;
  wanted: Uint8Array | undefined;
  most: number;
}

export function meanLength(lengths: Uint32Array): number {
  let sum = 0;
  for (let document = 0; document < lengths.length; document++) sum += lengths[document];
  return sum / lengths.length || 1;
}

/** Okapi BM25 (Robertson and Zaragoza 2009), a term at a time. A query costs only the postings of its terms. */
export class Bm25 {
  readonly #contents: Stored<Contents>;
  /** For each document, the count at which a term earns half of its greatest score. */
  readonly #halfCounts: Float32Array;
  readonly #scores: Float64Array;
  readonly #matched: Uint32Array;
  #matchCount = 0;
  /** For each document, the best score among the matches of the current term. Zero again after it. */
  readonly #bestScores: Float64Array;
  readonly #languageFlags = new Map<string, Uint8Array>();

  constructor(contents: Stored<Contents>) {
    const { lengths } = contents;
    this.#contents = contents;
    this.#scores = new Float64Array(lengths.length);
    this.#matched = new Uint32Array(lengths.length);
    this.#bestScores = new Float64Array(lengths.length);
    this.#halfCounts = halfCountsOf(lengths);
  }

  match(terms: QueryTerm[]): Matches {
    clear(this.#scores, this.#matched.subarray(0, this.#matchCount));
    this.#matchCount = 0;
    for (let at = 0; at < terms.length; at++) this.#addTerm(terms[at]);
    return { matched: this.#matched.subarray(0, this.#matchCount), scores: this.#scores };
  }

  documentFrequency({ term, exact, languages }: Term): number {
    const postings = exact ? this.#contents.words : this.#contents.terms;
    const row = rowOf(postings.names, term);
    if (row < 0) return 0;
    if (!languages) return postings.starts[row + 1] - postings.starts[row];
    const [documents, wanted] = [rowColumns(postings, row), this.#flagsOf(languages)];
    let frequency = 0;
    for (let entry = 0; entry < documents.length; entry++) frequency += wanted[documents[entry]];
    return frequency;
  }

  #addTerm(term: QueryTerm): void {
    const { matches, weight } = term;
    const rows: Row[] = matches ? [] : [this.#row(term, weight)];
    for (let at = 0; matches && at < matches.length; at++)
      rows.push(this.#row(matches[at], weight * matches[at].weight));
    for (let at = 0; at < rows.length; at++) this.#add(rows[at]);
    for (let at = 0; at < rows.length; at++) clear(this.#bestScores, rows[at].documents);
  }

  /** Reads all that a term needs before any score is touched, since reading can fail. */
  #row({ term, exact, languages }: Term, weight: number): Row {
    const postings = exact ? this.#contents.words : this.#contents.terms;
    const row = weight > 0 ? rowOf(postings.names, term) : -1;
    const start = row < 0 ? 0 : postings.starts[row];
    const end = row < 0 ? 0 : postings.starts[row + 1];
    return {
      documents: postings.columns.subarray(start, end),
      counts: postings.values.subarray(start, end),
      wanted: languages && this.#flagsOf(languages),
      most: weight * inverseFrequency(this.#scores.length, end - start),
    };
  }

  #add({ documents, counts, wanted, most }: Row): void {
    const scores = this.#scores;
    const bestScores = this.#bestScores;
    const halfCounts = this.#halfCounts;
    const matched = this.#matched;
    let count = this.#matchCount;
    for (let entry = 0; entry < documents.length; entry++) {
      const document = documents[entry];
      const score = (most * counts[entry]) / (counts[entry] + halfCounts[document]);
      const gain = score - bestScores[document];
      if (gain <= 0 || (wanted !== undefined && wanted[document] === 0)) continue;
      if (scores[document] === 0) matched[count++] = document;
      scores[document] += gain;
      bestScores[document] = score;
    }
    this.#matchCount = count;
  }

  #flagsOf(languages: string[]): Uint8Array {
    const name = languages.join();
    let flags = this.#languageFlags.get(name);
    if (!flags) {
      flags = new Uint8Array(this.#scores.length);
      for (const language of languages) {
        const documents = documentsOf(this.#contents.languages, language);
        for (let entry = 0; entry < documents.length; entry++) flags[documents[entry]] = 1;
      }
      if (this.#languageFlags.size === MOST_LANGUAGE_SETS) this.#languageFlags.clear();
      this.#languageFlags.set(name, flags);
    }
    return flags;
  }
}

function halfCountsOf(lengths: Uint32Array): Float32Array {
  const mean = meanLength(lengths);
  const halfCounts = new Float32Array(lengths.length);
  for (let document = 0; document < lengths.length; document++) {
    halfCounts[document] = K1 * (1 - B + (B * lengths[document]) / mean);
  }
  return halfCounts;
}

function clear(scores: Float64Array, documents: Uint32Array): void {
  if (documents.length * FILL_SPEEDUP > scores.length) scores.fill(0);
  else for (let index = 0; index < documents.length; index++) scores[documents[index]] = 0;
}
