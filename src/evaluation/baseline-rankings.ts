/** A phrase of one document, for the baselines. */
export interface CountedPhrase {
  count: number;
  /** Its inverse document frequency in the set. */
  idf: number;
}

/** The score of each counting baseline. Ties stay in reading order. */
export const RANKINGS = {
  tfidf: ({ count, idf }) => count * idf,
  frequency: ({ count }) => count,
  first: () => 0,
} satisfies Record<string, (phrase: CountedPhrase) => number>;

export type CountingBaseline = keyof typeof RANKINGS;

export const COUNTING_BASELINES = Object.keys(RANKINGS) as CountingBaseline[];
