import { rowCount } from "../../stores/embedded/sparse.js";
import type { Vectors } from "../words/term-vectors.js";

/** Only a term in so many documents has company that can be judged. */
const LEAST_DOCUMENTS = 30;
const MOST_JUDGED = 1500;
const LEAST_FACTOR = 0.3;

/**
 * Lowers, in place, the terms that keep the same company as any other (`go`, `time`, and `flight` among an airline's
 * messages). They would each hold a cluster together, but it would be about nothing.
 */
export function favourTelling(all: Vectors, sample: Vectors): void {
  const { starts, columns, values, width } = sample;
  const size = rowCount(sample);
  // Columns are in order of frequency.
  const holders = Array.from({ length: Math.min(width, MOST_JUDGED) }, (): number[] => []);
  const mean = new Float64Array(width);
  for (let row = 0; row < size; row++) {
    for (let entry = starts[row]; entry < starts[row + 1]; entry++) {
      holders[columns[entry]]?.push(row);
      mean[columns[entry]] += values[entry] / size;
    }
  }

  const sums = new Float64Array(width);
  const telling = new Map<number, number>();
  for (const [term, rows] of holders.entries()) {
    if (rows.length < LEAST_DOCUMENTS || sample.stopColumns.has(term)) continue;
    sums.fill(0);
    let own = 0;
    for (const row of rows) {
      for (let entry = starts[row]; entry < starts[row + 1]; entry++) {
        if (columns[entry] === term) continue;
        sums[columns[entry]] += values[entry];
        own += values[entry] ** 2;
      }
    }
    let [squares, shared, background] = [0, 0, 0];
    for (let other = 0; other < width; other++) {
      if (other === term) continue;
      squares += sums[other] ** 2;
      shared += sums[other] * mean[other];
      background += mean[other] ** 2;
    }
    // The squared distance of its documents' centre from the collection's.
    // Leaving out each document's product with itself removes what chance adds.
    const distance = (squares - own) / (rows.length * (rows.length - 1)) - (2 * shared) / rows.length + background;
    telling.set(term, Math.max(0, distance));
  }
  const usual = [...telling.values()].sort((a, b) => a - b)[Math.floor(telling.size / 2)];
  if (!usual) return;
  const factors = new Float32Array(width).fill(1);
  for (const [term, distance] of telling)
    factors[term] = Math.max(LEAST_FACTOR, Math.sqrt(Math.min(1, distance / usual)));
  for (let row = 0; row < rowCount(all); row++) {
    let squares = 0;
    for (let entry = all.starts[row]; entry < all.starts[row + 1]; entry++) {
      all.values[entry] *= factors[all.columns[entry]];
      squares += all.values[entry] ** 2;
    }
    for (let entry = all.starts[row]; entry < all.starts[row + 1]; entry++) all.values[entry] /= Math.sqrt(squares);
  }
}
