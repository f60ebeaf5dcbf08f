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

/** The scores of one query: `scores` by document, zero for all but `matched`. Valid until the next query. */
export interface Matches {
  matched: Uint32Array;
  scores: Float64Array;
}

export function meanLength(lengths: Uint32Array): number {
  let sum = 0;
  for (let document = 0; document < lengths.length; document++) sum += lengths[document];
  return sum / lengths.length || 1;
}

/** Okapi BM25 (Robertson and Zaragoza 2009), a term at a time. A query costs only the postings of its terms. */
export class Bm25 {
  readonly #contents: Stored<Contents>;
  /** What one term of a document's length adds to the count at which a term earns half of its greatest score. */
  readonly #lengthCost: number;
  readonly #scores: Float64Array;
  readonly #matched: Uint32Array;
  #matchCount = 0;
  /** For each document, the last query term that it matched, and the best score of that term's matches. */
  readonly #lastTerms: Float64Array;
  readonly #bestScores: Float64Array;
  #termNumber = 0;
  readonly #languageFlags = new Map<string, Uint8Array>();

  constructor(contents: Stored<Contents>) {
    const documents = contents.lengths.length;
    this.#contents = contents;
    this.#lengthCost = (K1 * B) / meanLength(contents.lengths);
    this.#scores = new Float64Array(documents);
    this.#matched = new Uint32Array(documents);
    this.#lastTerms = new Float64Array(documents);
    this.#bestScores = new Float64Array(documents);
  }

  match(terms: QueryTerm[]): Matches {
    for (let index = 0; index < this.#matchCount; index++) this.#scores[this.#matched[index]] = 0;
    this.#matchCount = 0;
    for (const term of terms) {
      this.#termNumber++;
      if (!term.matches) this.#add(term, term.weight);
      else for (const match of term.matches) this.#add(match, term.weight * match.weight);
    }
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

  #add({ term, exact, languages }: Term, weight: number): void {
    const postings = exact ? this.#contents.words : this.#contents.terms;
    const row = rowOf(postings.names, term);
    if (row < 0 || !(weight > 0)) return;
    const documents = rowColumns(postings, row);
    const counts = postings.values.subarray(postings.starts[row], postings.starts[row + 1]);
    const wanted = languages && this.#flagsOf(languages);
    const { lengths } = this.#contents;
    const [scores, lastTerms, bestScores] = [this.#scores, this.#lastTerms, this.#bestScores];
    const [termNumber, lengthCost] = [this.#termNumber, this.#lengthCost];
    const most = weight * inverseFrequency(lengths.length, documents.length);
    for (let entry = 0; entry < documents.length; entry++) {
      const document = documents[entry];
      if (wanted && !wanted[document]) continue;
      const score = (most * counts[entry]) / (counts[entry] + K1 * (1 - B) + lengthCost * lengths[document]);
      const best = lastTerms[document] === termNumber ? bestScores[document] : 0;
      if (score <= best) continue;
      if (scores[document] === 0) this.#matched[this.#matchCount++] = document;
      scores[document] += score - best;
      lastTerms[document] = termNumber;
      bestScores[document] = score;
    }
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
