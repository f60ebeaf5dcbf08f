import { checkBytes } from "./growing.js";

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

export function addRow(sum: Float32Array, { dimensions, values, scales }: Vectors, row: number, weight: number): void {
  const scale = weight * scales[row];
  const start = row * dimensions;
  for (let index = 0; index < dimensions; index++) sum[index] += scale * values[start + index];
}

export function rowProduct(first: Vectors, firstRow: number, second: Vectors, secondRow: number): number {
  const { dimensions, values } = first;
  const others = second.values;
  const start = firstRow * dimensions;
  const otherStart = secondRow * dimensions;
  let sum = 0;
  for (let index = 0; index < dimensions; index++) sum = (sum + values[start + index] * others[otherStart + index]) | 0;
  return sum * first.scales[firstRow] * second.scales[secondRow];
}
