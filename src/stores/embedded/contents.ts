import type { IndexSettings } from "../../corpus/store.js";
import type { Pairs } from "./pairs.js";
import type { Postings } from "./postings.js";
import type { Records } from "./records.js";
import type { Space } from "./space.js";

/** Documents are numbered from 0 in the order of `records`. */
export interface Tables {
  records: Records;
  pairs: Pairs;
  terms: Postings;
  tags: Postings;
}

/** All that an index file holds. */
export interface Contents extends Tables {
  settings: IndexSettings;
  /** Each document's count of terms. */
  lengths: Uint32Array;
  /** The documents there were at the last fit, those written or removed since, and the dimensions asked for. */
  fit: { documents: number; changes: number; dimensions?: number };
  lsa?: Space;
  wordVectors?: Space;
}
