import { type Change, keyOf, TITLE_WEIGHT } from "../../corpus/store.js";
import { eachPostings, POSTINGS, type Tables } from "./contents.js";
import { checkCount } from "./growing.js";
import { pairFilter, pairHashes } from "./pairs.js";
import { PostingsBuilder } from "./postings.js";
import { encodeRecord } from "./records.js";
import { RunsBuilder } from "./runs.js";

/** The documents of one write, as a small index of their own. */
export interface Batch extends Tables {
  /** For each key, the number of the last document with it. */
  latest: Map<string, number>;
}

export async function collectBatch({ put = [], settings }: Change): Promise<Batch> {
  const records = new RunsBuilder<Uint8Array>(Uint8Array);
  const pairs = new RunsBuilder<Uint8Array>(Uint8Array);
  const builders = eachPostings(() => new PostingsBuilder());
  const { terms, words, tags, languages, files } = builders;
  const latest = new Map<string, number>();
  let number = 0;
  for await (const document of put) {
    const { titleTerms, textTerms, titleWords = [], textWords = [], titleForms = [], textForms = [] } = document;
    records.add(encodeRecord(document));
    pairs.add(pairFilter(pairHashes({ stems: [titleTerms, textTerms], words: [titleWords, textWords] })));
    latest.set(keyOf(document), number++);
    checkCount(number, "documents");
    terms.count(titleTerms, TITLE_WEIGHT);
    terms.count(textTerms, 1);
    for (const list of [titleWords, titleForms]) words.count(list, TITLE_WEIGHT);
    for (const list of [textWords, textForms]) words.count(list, 1);
    tags.count(document.tags, 1);
    languages.count([document.language ?? settings.language], 1);
    if (document.file) files.count([JSON.stringify(document.file)], 1);
    for (const name of POSTINGS) builders[name].endDocument();
  }
  return {
    records: records.finish(),
    pairs: pairs.finish(),
    ...eachPostings((name) => builders[name].finish()),
    latest,
  };
}
