import type { IndexSettings } from "../../corpus/store.js";
import type { Pairs } from "./pairs.js";
import type { Postings } from "./postings.js";
import type { Records } from "./records.js";
import type { Space } from "./space.js";

/** Documents are numbered from 0 in the order of `records`. */
export interface Tables {
  records: Records;
  pairs: Pairs;
  /** Stems. */
  terms: Postings;
  /** Exact words and their forms. */
  words: Postings;
  tags: Postings;
  languages: Postings;
  /** Each name is an `IndexedFile` as JSON. */
  files: Postings;
}

export const POSTINGS = ["terms", "words", "tags", "languages", "files"] as const;

export function eachPostings<Value>(make: (name: (typeof POSTINGS)[number]) => Value) {
  return Object.fromEntries(POSTINGS.map((name) => [name, make(name)])) as Record<(typeof POSTINGS)[number], Value>;
}

/** All that an index file holds. */
export interface Contents extends Tables {
  settings: IndexSettings;
  /** The folder to which the paths of `files` are relative, as it was at the last write. */
  home?: string;
  /** Each document's count of terms. */
  lengths: Uint32Array;
  /** The documents there were at the last fit, those written or removed since, and the dimensions asked for. */
  fit: { documents: number; changes: number; dimensions?: number };
  lsa?: Space;
  wordVectors?: Space;
}
