import type { Bonus, IndexSettings, StoredDocument, Term } from "../../corpus/store.js";
import type { ServerHit } from "./searches.js";

/** Where an index keeps its words and tags: in our own fields, or in those of the program that built it. */
export interface Layout {
  settings: IndexSettings;
  /** Whether it has our fields of exact words, languages and files. */
  isOwn: boolean;
  /** How many terms fit in one query, given the engines' default limit of 1,024 clauses. */
  mostTerms: number;
  /** The part of a search body that says what to fetch with each hit. Hits that only vote need no snippet. */
  fetch(onlyVote: boolean): object;
  /** The keyword field of tags. Throws if the index has none. */
  tagsField(): string;
  /** A query for the documents that hold the term. It names no query syntax, so any text is safe in it. */
  holding(term: Term, boost?: number): object;
  rewarding?(bonus: Bonus): object;
  read(hit: ServerHit): StoredDocument;
}
