import type { DirectedGraph } from "graphology";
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

/** Every stage of one extraction. */
export interface Analysis {
  language: string;
  tokens: Tokens;
  /** Edges have a `weight`. Node keys are opaque; `rankedGraph` gives a graph with labels. */
  graph: DirectedGraph;
  candidates: Candidate[];
  /** The candidate behind each of `keyphrases`. */
  chosen: Candidate[];
  keyphrases: Keyphrase[];
}
