/** What is counted of one phrase. Whole numbers only, so that sums do not depend on their order. */
export interface Tally {
  /** Occurrences. */
  count: number;
  documents: number;
  /** The passages that hold it. Repeating a phrase within a few lines says little more than using it once. */
  passages: number;
  /** The occurrences that are a whole noun phrase, not a part of a longer one. */
  whole: number;
  /** Its scores as a key phrase, in hundredths. */
  points: number;
  /** The documents that have it in the title of a text. */
  titles: number;
}

/** The points for a score of 1. */
export const FULL_POINTS = 100;
export const PASSAGE_WORDS = 250;

/**
 * Tallies of many phrases as one flat list: a phrase's number, then its count, documents, passages, whole, points and titles.
 * A phrase may have several rows. Millions of rows cost a fraction of what as many objects would.
 */
export type Rows = number[];
export const Column = { Count: 1, Documents: 2, Passages: 3, Whole: 4, Points: 5, Titles: 6 } as const;
export const ROW_LENGTH = 7;

export function addTally(sum: Tally, more: Tally): void {
  sum.count += more.count;
  sum.documents += more.documents;
  sum.passages += more.passages;
  sum.whole += more.whole;
  sum.points += more.points;
  sum.titles += more.titles;
}

export function pushRow(rows: Rows, id: number, { count, documents, passages, whole, points, titles }: Tally): void {
  rows.push(id, count, documents, passages, whole, points, titles);
}

export function tallyAt(rows: ArrayLike<number>, at: number): Tally {
  return {
    count: rows[at + Column.Count],
    documents: rows[at + Column.Documents],
    passages: rows[at + Column.Passages],
    whole: rows[at + Column.Whole],
    points: rows[at + Column.Points],
    titles: rows[at + Column.Titles],
  };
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
