import type { Column } from "./stored.js";

/** Row `r` holds `columns[starts[r]]` up to, but not including, `columns[starts[r + 1]]`. */
export interface SparseMatrix<Values = Uint16Array> {
  starts: Uint32Array;
  columns: Uint32Array;
  values: Values;
}

export function rowCount(matrix: SparseMatrix<unknown>): number {
  return matrix.starts.length - 1;
}

export function rowLength(matrix: SparseMatrix<unknown>, row: number): number {
  return matrix.starts[row + 1] - matrix.starts[row];
}

export function rowColumns(matrix: { starts: Uint32Array; columns: Column<Uint32Array> }, row: number): Uint32Array {
  return matrix.columns.subarray(matrix.starts[row], matrix.starts[row + 1]);
}

/** A counting sort, so each row of the result lists its columns in rising order. */
export function transpose(matrix: SparseMatrix, width: number): SparseMatrix {
  const starts = new Uint32Array(width + 1);
  for (let entry = 0; entry < matrix.columns.length; entry++) starts[matrix.columns[entry] + 1]++;
  for (let column = 0; column < width; column++) starts[column + 1] += starts[column];
  const next = starts.slice();
  const columns = new Uint32Array(matrix.columns.length);
  const values = new Uint16Array(matrix.columns.length);
  for (let row = 0; row < rowCount(matrix); row++) {
    for (let entry = matrix.starts[row], end = matrix.starts[row + 1]; entry < end; entry++) {
      const place = next[matrix.columns[entry]]++;
      columns[place] = row;
      values[place] = matrix.values[entry];
    }
  }
  return { starts, columns, values };
}

export function rowSums({ starts, values }: SparseMatrix): Uint32Array {
  const sums = new Uint32Array(starts.length - 1);
  for (let row = 0; row < sums.length; row++) {
    for (let entry = starts[row], end = starts[row + 1]; entry < end; entry++) sums[row] += values[entry];
  }
  return sums;
}

/** The values that two rising lists share. Walks the shorter list and bisects the longer. */
export function intersect(first: Uint32Array, second: Uint32Array): Uint32Array {
  if (first.length > second.length) return intersect(second, first);
  let low = 0;
  return first.filter((value) => {
    low = firstPlaceFrom(second, value, low);
    return second[low] === value;
  });
}

/** The first place in a rising list, from `start` on, whose value is not below `value`. */
export function firstPlaceFrom(list: Uint32Array, value: number, start = 0): number {
  let low = start;
  for (let high = list.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if (list[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}
