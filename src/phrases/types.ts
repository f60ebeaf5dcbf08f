import type { Tokens } from "../analysis/types.js";
import type { RankedWords } from "../graph/rank.js";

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

/** One extraction, with what it chose from. */
export interface Analysis {
  language: string;
  tokens: Tokens;
  /** What `labelledGraph` makes a graph of. */
  words: RankedWords;
  candidates: Candidate[];
  /** The candidate behind each of `keyphrases`. */
  chosen: Candidate[];
  keyphrases: Keyphrase[];
}
