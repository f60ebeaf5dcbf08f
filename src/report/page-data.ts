// What a page's script reads. The numerous items are tuples, which halves the size of a large page.

/** Frequencies are per million words. An estimated `reference` is an upper bound. */
export type PlottedPhrase = [phrase: string, count: number, here: number, reference: number, estimated?: 1];

export interface PlottedGroup {
  id: string;
  documents?: number;
  /** The name of what the group is compared with. */
  reference: string;
  /** General English is a list of words: what it lacks is unknown, not absent. */
  isGeneral: boolean;
  winners: PlottedPhrase[];
  others: PlottedPhrase[];
  /** How many rarer phrases did not fit in the page. */
  omitted: number;
}

export interface PlotData {
  groups: PlottedGroup[];
}

export interface ShownPhrase {
  phrase: string;
  /** The other ways in which the document writes it: inflections, an acronym, a surname. */
  forms?: string[];
  score: number;
  /** Each occurrence in the title, and in the text. */
  inTitle: Span[];
  inText: Span[];
  /** Places in the document's `words`. */
  words: number[];
}

/** A folded word whose lemma the page could not guess. */
export type Lemma = [word: string, lemma: string];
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
  /** For the words of all phrases and their forms. */
  lemmas?: Lemma[];
}
