// What a page's script reads. The numerous items are tuples, which halves the size of a large page.

/** Frequencies are per million words. */
export type PlottedPhrase = [phrase: string, count: number, here: number, reference: number];

export interface PlottedGroup {
  id: string;
  winners: PlottedPhrase[];
  others: PlottedPhrase[];
  /** How many rarer phrases did not fit in the page. */
  omitted: number;
}

export interface PlotData {
  reference: string;
  groups: PlottedGroup[];
}
