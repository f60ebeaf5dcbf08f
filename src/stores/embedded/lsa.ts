import { seededRandom, shuffled } from "../../support/random.js";
import { damp, type Embedding, type Matrices, termWeights } from "./space.js";
import { rowColumns, rowCount, rowLength, type SparseMatrix } from "./sparse.js";
import { truncatedSvd } from "./svd.js";
import { newVectors, setRow } from "./vectors.js";

// The fit sees a bounded sample, so that only placing the documents grows with the collection.
const SAMPLE_DOCUMENTS = 20_000;
const SAMPLE_ENTRIES = 1_500_000;
const MAX_TERMS = 20_000;
/** In a larger sample, a term of one document links nothing, and costs as much as any other. */
const FEW_DOCUMENTS = 1000;

/** A space as large as the collection would only repeat keyword search. */
function defaultDimensions(documents: number): number {
  return Math.min(150, Math.max(10, Math.ceil(documents / 4)));
}

/** Latent semantic analysis (Deerwester et al. 1990): the truncated SVD of unit-length TF-IDF rows. */
export function fitLsa(matrices: Matrices, dimensions = defaultDimensions(rowCount(matrices.byDocument))): Embedding {
  const sample = sampleDocuments(matrices.byDocument);
  const terms = commonTerms(matrices, sample);
  const names = terms.map((term) => matrices.byTerm.names[term]);
  const weights = termWeights(names, matrices);
  const svd = truncatedSvd(weightedRows(matrices, sample, terms, weights), terms.length, dimensions);
  const vectors = newVectors(terms.length, svd.vectors.length);
  const vector = new Float32Array(vectors.dimensions);
  for (let row = 0; row < terms.length; row++) {
    for (let index = 0; index < vector.length; index++) vector[index] = svd.vectors[index][row];
    setRow(vectors, row, vector);
  }
  return { names, vectors, weights, damped: true };
}

function sampleDocuments(byDocument: SparseMatrix): number[] {
  const all = Array.from({ length: rowCount(byDocument) }, (_, number) => number);
  const sample: number[] = [];
  let entries = 0;
  for (const number of shuffled(all, seededRandom(1))) {
    if (sample.length === SAMPLE_DOCUMENTS || entries >= SAMPLE_ENTRIES) break;
    sample.push(number);
    entries += rowLength(byDocument, number);
  }
  return sample;
}

function commonTerms({ byTerm, byDocument }: Matrices, sample: number[]): number[] {
  const frequencies = new Uint32Array(byTerm.names.length);
  for (const number of sample) for (const term of rowColumns(byDocument, number)) frequencies[term]++;
  const least = sample.length > FEW_DOCUMENTS ? 2 : 1;
  return [...frequencies.keys()]
    .filter((term) => frequencies[term] >= least)
    .sort((a, b) => frequencies[b] - frequencies[a])
    .slice(0, MAX_TERMS)
    .sort((a, b) => a - b);
}

function weightedRows(
  { byTerm, byDocument }: Matrices,
  sample: number[],
  terms: number[],
  weights: Float32Array,
): SparseMatrix<Float32Array> {
  const columnOfTerm = new Int32Array(byTerm.names.length).fill(-1);
  for (const [column, term] of terms.entries()) columnOfTerm[term] = column;
  const starts = [0];
  const columns: number[] = [];
  const values: number[] = [];
  for (const number of sample) {
    const start = values.length;
    let squares = 0;
    for (let entry = byDocument.starts[number]; entry < byDocument.starts[number + 1]; entry++) {
      const column = columnOfTerm[byDocument.columns[entry]];
      if (column < 0) continue;
      const value = damp(byDocument.values[entry]) * weights[column];
      columns.push(column);
      values.push(value);
      squares += value * value;
    }
    for (let entry = start; entry < values.length; entry++) values[entry] /= Math.sqrt(squares);
    starts.push(values.length);
  }
  return { starts: Uint32Array.from(starts), columns: Uint32Array.from(columns), values: Float32Array.from(values) };
}
