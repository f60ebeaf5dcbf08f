import type { WeightedTerm } from "../../corpus/store.js";
import { inverseFrequency } from "../../corpus/weights.js";
import { rowOf } from "./names.js";
import type { Postings } from "./postings.js";
import { rowCount, rowLength, type SparseMatrix } from "./sparse.js";
import type { Stored } from "./stored.js";
import { addRow, copyRow, newVectors, product, rowValues, setRow, type Vectors } from "./vectors.js";

/** Places a text at the weighted sum of its terms' vectors. LSA and word vectors differ only in their data. */
export interface Embedding {
  /** Sorted by code unit. */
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
  return Float32Array.from(names, (name) => {
    const row = rowOf(byTerm.names, name);
    return inverseFrequency(rowCount(byDocument), row < 0 ? 0 : rowLength(byTerm, row));
  });
}

/** The space less the terms that no document has any more, so that a removed document leaves no word behind. */
export function withoutLostTerms(space: Space, { byTerm }: Matrices): Space {
  return withRows(
    space,
    [...space.names.keys()].filter((row) => rowOf(byTerm.names, space.names[row]) >= 0),
  );
}

export function withRows(space: Space, rows: number[]): Space {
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
  const rowOfTerm = new Int32Array(byTerm.names.length).fill(-1);
  for (const [row, name] of embedding.names.entries()) {
    const term = rowOf(byTerm.names, name);
    if (term >= 0) rowOfTerm[term] = row;
  }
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

function addTerm(sum: Float32Array, { vectors, weights, damped }: Stored<Embedding>, row: number, count: number): void {
  if (row >= 0) addRow(sum, vectors, row, weights[row] * (damped ? damp(count) : count));
}

/** Each document's cosine with a text. Undefined where the space knows none of its terms. */
export function cosinesWith(space: Stored<Space>, counts: WeightedTerm[]): ((document: number) => number) | undefined {
  const { documents } = space;
  const sum = new Float32Array(documents.dimensions);
  for (const { term, weight } of counts) addTerm(sum, space, rowOf(space.names, term), weight);
  const query = newVectors(1, documents.dimensions);
  setRow(query, 0, sum, true);
  const [scale] = query.scales;
  if (scale === 0) return undefined;
  return (document) =>
    clamp(product(query.values, rowValues(documents, document)) * scale * documents.scales[document]);
}

/** The cosine between any two of some documents, by their places in the list. */
export function cosinesAmong({ documents }: Stored<Space>, some: number[]): (first: number, second: number) => number {
  const rows = some.map((document) => rowValues(documents, document));
  const scales = some.map((document) => documents.scales[document]);
  return (first, second) => clamp(product(rows[first], rows[second]) * scales[first] * scales[second]);
}

/** Rounding to bytes leaves unrelated vectors with cosines of up to about this size. */
const COSINE_NOISE = 0.02;

function clamp(cosine: number): number {
  return cosine < COSINE_NOISE ? 0 : Math.min(1, cosine);
}
