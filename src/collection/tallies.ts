/** What is counted of one phrase. Whole numbers only, so that sums do not depend on their order. */
export interface Tally {
  /** Occurrences. */
  count: number;
  documents: number;
  /** The occurrences that are a whole noun phrase, not a part of a longer one. */
  whole: number;
  /** Points for being among a document's key phrases, at most `BEST_POINTS` a document. */
  points: number;
}

export const BEST_POINTS = 100;

/**
 * Tallies of many phrases as one flat list: a phrase's number, then its count, documents, whole and points.
 * A phrase may have several rows. Millions of rows cost a fraction of what as many objects would.
 */
export type Rows = number[];
export const ROW_LENGTH = 5;

export function addTally(sum: Tally, more: Tally): void {
  sum.count += more.count;
  sum.documents += more.documents;
  sum.whole += more.whole;
  sum.points += more.points;
}

export function pushRow(rows: Rows, id: number, { count, documents, whole, points }: Tally): void {
  rows.push(id, count, documents, whole, points);
}

export function tallyAt(rows: ArrayLike<number>, at: number): Tally {
  return { count: rows[at + 1], documents: rows[at + 2], whole: rows[at + 3], points: rows[at + 4] };
}

/** One tally for each phrase number. */
export function sumRows(rows: Rows): Map<number, Tally> {
  const sums = new Map<number, Tally>();
  for (let at = 0; at < rows.length; at += ROW_LENGTH) {
    const sum = sums.get(rows[at]);
    if (sum) addTally(sum, tallyAt(rows, at));
    else sums.set(rows[at], tallyAt(rows, at));
  }
  return sums;
}
