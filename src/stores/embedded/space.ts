import type { WeightedTerm } from "../../corpus/store.js";
import { inverseFrequency } from "../../corpus/weights.js";
import { type Postings, rowsByName } from "./postings.js";
import { rowCount, rowLength, type SparseMatrix } from "./sparse.js";
import { addRow, copyRow, newVectors, rowProduct, setRow, type Vectors } from "./vectors.js";

/** Places a text at the weighted sum of its terms' vectors. LSA and word vectors differ only in their data. */
export interface Embedding {
  names: string[];
  vectors: Vectors;
  /** Each term's IDF at the last fit. It is held fixed, so that later documents and queries are placed alike. */
  weights: Float32Array;
  /** Whether a term that occurs n times counts as 1 + ln n, rather than as n. */
  damped: boolean;
}

export interface Space extends Embedding {
  documents: Vectors;
}

/** The document-term matrix, both ways round. */
export interface Matrices {
  byTerm: Postings;
  byDocument: SparseMatrix;
}

export function damp(count: number): number {
  return count > 1 ? 1 + Math.log(count) : count;
}

export function termWeights(names: string[], { byTerm, byDocument }: Matrices): Float32Array {
  const rows = rowsByName(byTerm.names);
  return Float32Array.from(names, (name) => {
    const row = rows.get(name);
    return inverseFrequency(rowCount(byDocument), row === undefined ? 0 : rowLength(byTerm, row));
  });
}

/** The space less the terms that no document has any more, so that a removed document leaves no word behind. */
export function withoutLostTerms(space: Space, { byTerm }: Matrices): Space {
  const held = new Set(byTerm.names);
  const rows = [...space.names.keys()].filter((row) => held.has(space.names[row]));
  const vectors = newVectors(rows.length, space.vectors.dimensions);
  for (const [place, row] of rows.entries()) copyRow(space.vectors, row, vectors, place);
  const names = rows.map((row) => space.names[row]);
  return { ...space, names, vectors, weights: Float32Array.from(rows, (row) => space.weights[row]) };
}

/** Gives every document its vector. Those that `numbers` carries over from `old` keep theirs, and come first. */
export function placeDocuments(
  embedding: Embedding,
  { byTerm, byDocument }: Matrices,
  kept?: { old: Vectors; numbers: Int32Array },
): Space {
  const documents = newVectors(rowCount(byDocument), embedding.vectors.dimensions);
  let placed = 0;
  kept?.numbers.forEach((number, row) => {
    if (number >= 0) copyRow(kept.old, row, documents, placed++);
  });
  const rows = rowsByName(embedding.names);
  const rowOfTerm = Int32Array.from(byTerm.names, (name) => rows.get(name) ?? -1);
  const sum = new Float32Array(documents.dimensions);
  const { starts, columns, values } = byDocument;
  for (let number = placed; number < rowCount(byDocument); number++) {
    sum.fill(0);
    for (let entry = starts[number]; entry < starts[number + 1]; entry++) {
      addTerm(sum, embedding, rowOfTerm[columns[entry]], values[entry]);
    }
    setRow(documents, number, sum, true);
  }
  return { ...embedding, documents };
}

function addTerm(sum: Float32Array, { vectors, weights, damped }: Embedding, row: number, count: number): void {
  if (row >= 0) addRow(sum, vectors, row, weights[row] * (damped ? damp(count) : count));
}

/** Answers questions about one space. */
export class SpaceReader {
  readonly #space: Space;
  readonly #rows: Map<string, number>;

  constructor(space: Space) {
    this.#space = space;
    this.#rows = rowsByName(space.names);
  }

  /** Each document's cosine with a text. Undefined where the space knows none of its terms. */
  cosinesWith(counts: WeightedTerm[]): ((document: number) => number) | undefined {
    const { documents } = this.#space;
    const sum = new Float32Array(documents.dimensions);
    for (const { term, weight } of counts) addTerm(sum, this.#space, this.#rows.get(term) ?? -1, weight);
    const query = newVectors(1, documents.dimensions);
    setRow(query, 0, sum, true);
    return query.scales[0] === 0 ? undefined : (document) => clamp(rowProduct(query, 0, documents, document));
  }

  cosineBetween(first: number, second: number): number {
    return clamp(rowProduct(this.#space.documents, first, this.#space.documents, second));
  }
}

/** Rounding to bytes leaves unrelated vectors with cosines of up to about this size. */
const COSINE_NOISE = 0.02;

function clamp(cosine: number): number {
  return cosine < COSINE_NOISE ? 0 : Math.min(1, cosine);
}
