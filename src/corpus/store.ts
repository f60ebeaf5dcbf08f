/** Ids come out as they went in. `7` and `"7"` name the same document. */
export type DocumentId = string | number;

/** How an index turns text into terms. Fixed when the index is created; queries use it too. */
export interface IndexSettings {
  language: string;
  /** Each document is analysed in its own language, and `language` is only for those too short to tell. */
  detectsLanguage?: boolean;
  stopWords?: string[];
  keepWords?: string[];
  terms?: string[];
}

/** Stands for the language of documents that format 1 stored. They have stems in `settings.language`, and no words. */
export const FORMAT_ONE = "format-1";

/** What a store gives back for a document. */
export interface StoredDocument {
  id: DocumentId;
  /** What identifies a document whose id nobody chose, such as a path. Any other is identified by its id. */
  key?: string;
  /** The file that it was read from, as in `IndexedFile.path`. */
  origin?: string;
  title?: string;
  /** The start of the text of a document without a title. */
  snippet?: string;
  tags: string[];
  keyphrases: string[];
}

export function keyOf({ id, key }: Pick<StoredDocument, "id" | "key">): string {
  return key ?? String(id);
}

/** A file whose documents have no ids of their own. Paths beneath the store's `folder` are relative to it. */
export interface IndexedFile {
  /** With all links resolved. */
  path: string;
  /** The symbolic link through which it was found. */
  link?: string;
  /** How the ids of its documents spell it. */
  name: string;
}

/** A document ready to store. Its lists are in reading order, repeats included. */
export interface AnalysedDocument extends StoredDocument {
  /** Default: that of the settings. */
  language?: string;
  file?: IndexedFile;
  /** Stems, without stop words. They say what the document is about, and their count is its length. */
  titleTerms: string[];
  textTerms: string[];
  /** Every word, folded but not stemmed. */
  titleWords?: string[];
  textWords?: string[];
  /** Other ways to type those words. They are found as words are, but are nobody's neighbours. */
  titleForms?: string[];
  textForms?: string[];
}

export interface Term {
  term: string;
  /** A spelling of the term, for an index that analyses words its own way. */
  word: string;
  /** It is one of the documents' words or forms, and no stem. */
  exact?: boolean;
  /** Only in documents of these languages. */
  languages?: string[];
}

export interface WeightedTerm extends Term {
  weight: number;
}

/** In `nearest`, a term in the title counts as this many in the text. */
export const TITLE_WEIGHT = 2;

export interface QueryTerm extends WeightedTerm {
  /** Searched for in place of the term. A document scores by the best of them, each times its own weight too. */
  matches?: WeightedTerm[];
}

/** Raises the score of a hit that holds this word, or these two words side by side. It makes no hit. */
export interface Bonus {
  words: [string] | [string, string];
  score: number;
}

/** The id of a document to leave out of the hits, or a test that tells it. */
export type Exclusion = DocumentId | ((document: StoredDocument) => boolean);

export function isExcluded(document: StoredDocument, exclude: Exclusion | undefined): boolean {
  if (typeof exclude === "function") return exclude(document);
  return exclude !== undefined && String(document.id) === String(exclude);
}

export interface NearestQuery {
  terms: QueryTerm[];
  bonuses?: Bonus[];
  limit: number;
  /** Only documents with at least one tag. */
  tagged?: boolean;
  exclude?: Exclusion;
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
  /** From 0 to 1: how far the blend should go by the words as typed, and not by their topic. */
  strictness?: number;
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
  /** Each replaces the document with its key, or else its id, an earlier one of this list included. */
  put?: AsyncIterable<AnalysedDocument> | Iterable<AnalysedDocument>;
  /** Asked once `put` has ended. Nothing that was just put is outdated. */
  outdated?(): Promise<Outdated>;
}

export interface Outdated {
  /** The documents of these files that have a `key` are removed. */
  files: string[];
  /** Documents with these ids have been put under other keys. They go if format 1 stored them, or `origins` did. */
  ids: string[];
  origins: string[];
}

export interface ChangeSummary {
  /** Documents of `put` that were stored, new or not. */
  written: number;
  /** By `remove`, or with their outdated files. */
  removed: number;
  /** Those of them that went with their files. */
  outdated?: number;
  /** Documents in the index afterwards. */
  documents: number;
  /** Whether the LSA space was fitted anew, or new documents were placed in the old one. */
  lsa?: "fitted" | "folded";
}

export interface StoreDescription {
  documents: number;
  settings: IndexSettings;
  /** Those of the documents, commonest first. Absent from an index that holds no exact words. */
  languages?: string[];
  /** Where the IDF of an exact word counts only these, and not the documents of format 1 too. */
  documentsWithWords?: number;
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
  /** Terms of the index for which `nearness` holds: those with the term's first letter, or with `anywhere` all. */
  nearTerms?(term: Term, anywhere: boolean): Promise<string[]>;
  /** The folder that holds the index, for an index that can move together with its files. */
  folder?(): Promise<string>;
  files?(): Promise<IndexedFile[]>;
  /** The `limit` commonest tags, with the documents that carry each. */
  tagCounts(limit: number): Promise<Map<string, number>>;
  tagNameCounts(names: TagName[]): Promise<TagNameCount[]>;
  close(): Promise<void>;
}
