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

/** A tally as a row of a flat list, after its phrase's number. Millions of rows cost a fraction of as many objects. */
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

export function rowOf(id: number, { count, documents, passages, whole, points, titles }: Tally): number[] {
  return [id, count, documents, passages, whole, points, titles];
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
