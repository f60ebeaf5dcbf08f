/** Ids come out as they went in. `7` and `"7"` name the same document. */
export type DocumentId = string | number;

/** How an index turns text into terms. Fixed when the index is created; queries use it too. */
export interface IndexSettings {
  language: string;
  stopWords?: string[];
  keepWords?: string[];
  terms?: string[];
}

/** What a store gives back for a document. */
export interface StoredDocument {
  id: DocumentId;
  title?: string;
  tags: string[];
  keyphrases: string[];
}

/** A document ready to store. Its terms are those of `Word.terms`, in reading order, repeats included. */
export interface AnalysedDocument extends StoredDocument {
  titleTerms: string[];
  textTerms: string[];
}

export interface Term {
  term: string;
  /** A spelling of the term, for an index that another program built and that analyses words its own way. */
  word: string;
}

export interface WeightedTerm extends Term {
  weight: number;
}

/** In `nearest`, a term in the title counts as this many in the text. */
export const TITLE_WEIGHT = 2;

export interface NearestQuery {
  terms: WeightedTerm[];
  limit: number;
  /** Only documents with at least one tag. */
  tagged?: boolean;
  exclude?: DocumentId;
}

export interface Hit extends StoredDocument {
  score: number;
}

/** A tag, and the terms of its name: `cast-iron` has `cast` and `iron`. */
export interface TagName {
  tag: string;
  terms: Term[];
}

/** How often a tag's name in a document means that tag. */
export interface TagNameCount {
  /** Tagged documents that hold every term of the name, in any order, in title or text. */
  named: number;
  /** Those of them that carry the tag. */
  meant: number;
}

/** `blend` mixes BM25 with LSA. */
export type VectorMode = "blend" | "lsa" | "vectors";

export interface ClosestQuery extends Omit<NearestQuery, "tagged"> {
  mode: VectorMode;
  /** Every term of the query, in reading order, weighted by its count. They place it; `terms` serve BM25. */
  counts: WeightedTerm[];
}

export interface TermVectors {
  dimensions: number;
  vectors: Map<string, Float32Array>;
}

/** For a store that has `closest`. */
export interface SpaceChange {
  /** Of the LSA space, from now on. 0 keeps none. */
  dimensions?: number;
  /** Fit the LSA space again, however little has changed. */
  refit?: boolean;
  termVectors?: TermVectors;
}

export interface Change extends SpaceChange {
  /** Those of the index, where it exists. Otherwise it is created with them. */
  settings: IndexSettings;
  /** Taken out first. An id that is not there is no fault. */
  remove?: DocumentId[];
  /** Each replaces the document with its id, an earlier one of this list included. */
  put?: AsyncIterable<AnalysedDocument> | Iterable<AnalysedDocument>;
}

export interface ChangeSummary {
  /** Documents of `put` that were stored, new or not. */
  written: number;
  removed: number;
  /** Documents in the index afterwards. */
  documents: number;
  /** Whether the LSA space was fitted anew, or new documents were placed in the old one. */
  lsa?: "fitted" | "folded";
}

export interface StoreDescription {
  documents: number;
  settings: IndexSettings;
  /** What `closest` can answer on this index. */
  vectorModes?: VectorMode[];
}

/** The questions that search and tagging ask of an index. Several may be in flight at once. */
export interface Store {
  /** Names the index in messages. Holds no credentials. */
  readonly place: string;
  /** Undefined while the index does not exist. The questions below then throw an InputError. */
  describe(): Promise<StoreDescription | undefined>;
  /** What was written can be found once this resolves. */
  write(change: Change): Promise<ChangeSummary>;
  /** Documents with any of the terms, best first, by the sum of each term's BM25 score times its weight. */
  nearest(query: NearestQuery): Promise<Hit[]>;
  /** Documents by the cosine of their vectors, best first. Only a store that keeps vectors has it. */
  closest?(query: ClosestQuery): Promise<Hit[]>;
  /** For each term, the documents that hold it in title or text. */
  documentFrequencies(terms: Term[]): Promise<number[]>;
  /** The `limit` commonest tags, with the documents that carry each. */
  tagCounts(limit: number): Promise<Map<string, number>>;
  tagNameCounts(names: TagName[]): Promise<TagNameCount[]>;
  close(): Promise<void>;
}
