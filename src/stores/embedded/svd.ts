import { EigenvalueDecomposition, Matrix } from "ml-matrix";
import { seededRandom } from "../../support/random.js";
import { rowCount, type SparseMatrix } from "./sparse.js";

const SPARE_DIRECTIONS = 10;
const POWER_PASSES = 3;
/** A direction that shrinks below this share of its length is rounding noise: the matrix has no more rank. */
const NOISE = 1e-9;

export interface TruncatedSvd {
  /** Largest first. Fewer than asked for where the matrix has a lower rank. */
  singularValues: number[];
  /** The right singular vector of each. */
  vectors: Float64Array[];
}

/** Randomised subspace iteration on AᵀA (Halko, Martinsson and Tropp 2011), with a fixed seed. */
export function truncatedSvd(matrix: SparseMatrix<Float32Array>, width: number, rank: number): TruncatedSvd {
  const random = seededRandom(1);
  const size = Math.min(rank + SPARE_DIRECTIONS, width, rowCount(matrix));
  let basis: Float64Array[] = Array.from({ length: size }, () => new Float64Array(width).map(() => random() - 0.5));
  for (let pass = 0; pass < POWER_PASSES; pass++) basis = orthonormalise(timesGram(matrix, basis));
  if (basis.length === 0) return { singularValues: [], vectors: [] };

  const images = timesGram(matrix, basis);
  const projected = new Matrix(basis.length, basis.length);
  for (let row = 0; row < basis.length; row++) {
    for (let column = 0; column <= row; column++) {
      const product = dot(basis[row], images[column]);
      projected.set(row, column, product).set(column, row, product);
    }
  }
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(projected, { assumeSymmetric: true });
  const largest = Math.max(...realEigenvalues);
  const kept = [...realEigenvalues.keys()]
    .filter((index) => realEigenvalues[index] > NOISE * largest)
    .sort((a, b) => realEigenvalues[b] - realEigenvalues[a])
    .slice(0, rank);
  return {
    singularValues: kept.map((index) => Math.sqrt(realEigenvalues[index])),
    vectors: kept.map((index) => {
      const vector = new Float64Array(width);
      for (const [row, direction] of basis.entries()) addScaled(vector, direction, eigenvectorMatrix.get(row, index));
      return vector;
    }),
  };
}

/** Four vectors at a time, interleaved: each entry is then read once for all four, and their numbers lie side by side. */
function timesGram(matrix: SparseMatrix<Float32Array>, vectors: Float64Array[]): Float64Array[] {
  const results = vectors.map(({ length }) => new Float64Array(length));
  for (let first = 0; first < vectors.length; first += 4) {
    const width = vectors[first].length;
    const four = new Float64Array(4 * width);
    for (const [lane, vector] of vectors.slice(first, first + 4).entries()) {
      for (let column = 0; column < width; column++) four[4 * column + lane] = vector[column];
    }
    const product = fourTimesGram(matrix, four);
    for (const [lane, result] of results.slice(first, first + 4).entries()) {
      for (let column = 0; column < width; column++) result[column] = product[4 * column + lane];
    }
  }
  return results;
}

function fourTimesGram({ starts, columns, values }: SparseMatrix<Float32Array>, four: Float64Array): Float64Array {
  const result = new Float64Array(four.length);
  for (let row = 0; row < starts.length - 1; row++) {
    const end = starts[row + 1];
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    for (let entry = starts[row]; entry < end; entry++) {
      const at = 4 * columns[entry];
      const value = values[entry];
      a += value * four[at];
      b += value * four[at + 1];
      c += value * four[at + 2];
      d += value * four[at + 3];
    }
    for (let entry = starts[row]; entry < end; entry++) {
      const at = 4 * columns[entry];
      const value = values[entry];
      result[at] += value * a;
      result[at + 1] += value * b;
      result[at + 2] += value * c;
      result[at + 3] += value * d;
    }
  }
  return result;
}

/** Modified Gram-Schmidt, in place. Dependent vectors are dropped. */
function orthonormalise(vectors: Float64Array[]): Float64Array[] {
  const basis: Float64Array[] = [];
  for (const vector of vectors) {
    const before = Math.sqrt(dot(vector, vector));
    // The last product is the vector's with itself.
    let product = dot(vector, basis[0] ?? vector);
    for (let at = 0; at < basis.length; at++)
      product = addThenDot(vector, basis[at], -product, basis[at + 1] ?? vector);
    const length = Math.sqrt(product);
    if (length > NOISE * before) basis.push(vector.map((value) => value / length));
  }
  return basis;
}

function dot(first: Float64Array, second: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < first.length; index++) sum += first[index] * second[index];
  return sum;
}

/** `addScaled`, then the target's `dot` with another vector, in one pass. */
function addThenDot(target: Float64Array, source: Float64Array, scale: number, other: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < target.length; index++) {
    const value = target[index] + scale * source[index];
    target[index] = value;
    sum += value * other[index];
  }
  return sum;
}

function addScaled(target: Float64Array, source: Float64Array, scale: number): void {
  for (let index = 0; index < target.length; index++) target[index] += scale * source[index];
}
