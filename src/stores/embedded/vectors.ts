import { checkBytes } from "./growing.js";
import type { Stored } from "./stored.js";

/** Vectors at one byte a component: component `d` of row `r` is `values[r * dimensions + d] * scales[r]`. */
export interface Vectors {
  dimensions: number;
  values: Int8Array;
  scales: Float32Array;
}

export function newVectors(rows: number, dimensions: number): Vectors {
  checkBytes(rows * dimensions);
  return { dimensions, values: new Int8Array(rows * dimensions), scales: new Float32Array(rows) };
}

/** Rounds `vector` into a row. `unit` gives the row length 1, so that products of such rows are cosines. */
export function setRow({ dimensions, values, scales }: Vectors, row: number, vector: Float32Array, unit = false): void {
  let largest = 0;
  for (let index = 0; index < dimensions; index++) largest = Math.max(largest, Math.abs(vector[index]));
  if (largest === 0) return;
  let squares = 0;
  for (let index = 0; index < dimensions; index++) {
    const value = Math.floor((vector[index] * 127) / largest + 0.5);
    values[row * dimensions + index] = value;
    squares += value * value;
  }
  scales[row] = unit ? 1 / Math.sqrt(squares) : largest / 127;
}

export function copyRow(from: Vectors, row: number, to: Vectors, place: number): void {
  to.values.set(from.values.subarray(row * from.dimensions, (row + 1) * from.dimensions), place * to.dimensions);
  to.scales[place] = from.scales[row];
}

export function addRow(sum: Float32Array, vectors: Stored<Vectors>, row: number, weight: number): void {
  const scale = weight * vectors.scales[row];
  const vector = rowValues(vectors, row);
  for (let index = 0; index < vector.length; index++) sum[index] += scale * vector[index];
}

export function rowValues({ dimensions, values }: Stored<Vectors>, row: number): Int8Array {
  return values.subarray(row * dimensions, (row + 1) * dimensions);
}

export function product(first: Int8Array, second: Int8Array): number {
  let sum = 0;
  for (let index = 0; index < first.length; index++) sum = (sum + first[index] * second[index]) | 0;
  return sum;
}
