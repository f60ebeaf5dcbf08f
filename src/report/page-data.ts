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

export interface ShownPhrase {
  phrase: string;
  score: number;
  /** Each occurrence in the title, and in the text. */
  inTitle: Span[];
  inText: Span[];
  /** Places in the document's `words`. */
  words: number[];
}

export type Span = [start: number, end: number];
export type ShownWord = [label: string, rank: number, count: number];
/** Its ends are places in the document's `words`. */
export type ShownEdge = [from: number, to: number, weight: number];

export interface ShownGraph {
  /** Best first. */
  words: ShownWord[];
  edges: ShownEdge[];
  /** The size of the whole graph, of which `words` is a part. */
  order: number;
}

export interface ShownDocument {
  id: string | number;
  title: string;
  text: string;
  language: string;
  phrases: ShownPhrase[];
  /** Absent from a rating page. */
  graph?: ShownGraph;
  /** Present only in a rating page. */
  digest?: string;
}

export interface ReportData {
  rate: boolean;
  documents: ShownDocument[];
}
