import { type Change, TITLE_WEIGHT } from "../../corpus/store.js";
import type { Tables } from "./contents.js";
import { checkCount } from "./growing.js";
import { pairsOf } from "./pairs.js";
import { PostingsBuilder } from "./postings.js";
import { encodeRecord } from "./records.js";
import { RunsBuilder } from "./runs.js";

/** The documents of one write, as a small index of their own. */
export interface Batch extends Tables {
  /** For each id, the number of the last document with it. */
  latest: Map<string, number>;
}

export async function collectBatch(documents: Change["put"] = []): Promise<Batch> {
  const records = new RunsBuilder<Uint8Array>(Uint8Array);
  const pairs = new RunsBuilder<Uint32Array>(Uint32Array);
  const terms = new PostingsBuilder();
  const tags = new PostingsBuilder();
  const latest = new Map<string, number>();
  let number = 0;
  for await (const document of documents) {
    records.add(encodeRecord(document));
    pairs.add(pairsOf([document.titleTerms, document.textTerms]));
    latest.set(String(document.id), number++);
    checkCount(number, "documents");
    terms.count(document.titleTerms, TITLE_WEIGHT);
    terms.count(document.textTerms, 1);
    terms.endDocument();
    tags.count(document.tags, 1);
    tags.endDocument();
  }
  return { records: records.finish(), pairs: pairs.finish(), terms: terms.finish(), tags: tags.finish(), latest };
}
