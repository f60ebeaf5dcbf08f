import type { Tokens } from "../analysis/types.js";

/** UTF-16 offsets into the text, or into the title where `field` says so. */
export interface Occurrence {
  start: number;
  end: number;
  field?: "title";
}

export interface Keyphrase {
  phrase: string;
  score: number;
  count: number;
  occurrences: Occurrence[];
  /** The other forms that were merged into it, such as its acronym or a surname. Their places are counted. */
  variants: string[];
  /** With the `explain` option. */
  explanation?: Explanation;
}

export interface Explanation {
  /** PageRank of each ranked word, scaled so that the document's average word has 1. */
  words: { word: string; rank: number }[];
  /** What moved the score's log-odds and by how much, the largest first. */
  signals: { name: string; value: number; effect: number }[];
}

/** A well-formed phrase of one document, with its case and number variants merged. */
export interface Candidate {
  /** Tokens in each occurrence. */
  length: number;
  /** The first token of each occurrence, in reading order. */
  positions: number[];
  /** The occurrences that are a whole noun phrase, not a part of a longer one. */
  wholeCount: number;
}

/** Lets a collection's boilerplate sink. Terms are those of `Word.terms`. */
export interface CollectionStatistics {
  documents: number;
  documentFrequency(term: string): number;
}

export interface GraphSettings {
  window: number;
  damping: number;
}

/** One extraction, with what it chose from. It is plain data, shared with nothing. */
export interface Analysis {
  language: string;
  tokens: Tokens;
  /** What `labelledGraph` builds the graph with. */
  graph: GraphSettings;
  candidates: Candidate[];
  /** The candidate behind each of `keyphrases`. */
  chosen: Candidate[];
  keyphrases: Keyphrase[];
}
