import { rowCount } from "../../stores/embedded/sparse.js";
import type { Vectors } from "./term-vectors.js";

/** The documents most like one, best first, with their cosines. */
export interface Neighbours {
  rows: number[];
  cosines: number[];
}

/** A term leads only to the documents where it weighs most, and a document asks only its heaviest terms, so time is linear. */
const MOST_POSTINGS = 600;
const MOST_TERMS_ASKED = 20;

/** Makes a function that finds a row's nearest other rows. */
export function neighbourFinder(vectors: Vectors, wanted: number): (row: number) => Neighbours {
  const { starts, columns, values, width } = vectors;
  const size = rowCount(vectors);

  function heaviestEntries(row: number): number[] {
    const entries: number[] = [];
    for (let entry = starts[row]; entry < starts[row + 1]; entry++) entries.push(entry);
    if (entries.length <= MOST_TERMS_ASKED) return entries;
    return entries.sort((a, b) => values[b] - values[a]).slice(0, MOST_TERMS_ASKED);
  }

  const lists = Array.from({ length: width }, () => ({ rows: [] as number[], weights: [] as number[] }));
  for (let row = 0; row < size; row++) {
    for (const entry of heaviestEntries(row)) {
      lists[columns[entry]].rows.push(row);
      lists[columns[entry]].weights.push(values[entry]);
    }
  }
  const postings = lists.map(({ rows, weights }) => {
    const best = [...rows.keys()].sort((a, b) => weights[b] - weights[a]).slice(0, MOST_POSTINGS);
    return { rows: Int32Array.from(best, (at) => rows[at]), weights: Float32Array.from(best, (at) => weights[at]) };
  });

  const sums = new Float32Array(size);
  const met = new Int32Array(size);
  return (row) => {
    let count = 0;
    for (const entry of heaviestEntries(row)) {
      const { rows, weights } = postings[columns[entry]];
      const weight = values[entry];
      for (let at = 0; at < rows.length; at++) {
        if (sums[rows[at]] === 0) met[count++] = rows[at];
        sums[rows[at]] += weight * weights[at];
      }
    }
    const rows: number[] = [];
    const cosines: number[] = [];
    let least = 0;
    for (let at = 0; at < count; at++) {
      const other = met[at];
      const cosine = sums[other];
      sums[other] = 0;
      if (cosine <= least || other === row) continue;
      let place = Math.min(rows.length, wanted - 1);
      for (; place > 0 && cosines[place - 1] < cosine; place--) {
        rows[place] = rows[place - 1];
        cosines[place] = cosines[place - 1];
      }
      rows[place] = other;
      cosines[place] = cosine;
      if (rows.length === wanted) least = cosines[wanted - 1];
    }
    return { rows, cosines };
  };
}
