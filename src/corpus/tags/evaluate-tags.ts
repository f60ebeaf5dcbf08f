import { InputError } from "../../support/errors.js";
import { callback, checkOptions } from "../../support/rules.js";
import { answerEach, type CorpusDocument, type Stream, type StreamOptions } from "../answer-each.js";
import { DEFAULT_TOP } from "../modes.js";
import { openIndex } from "../open-index.js";
import type { Store } from "../store.js";
import { createTagger, type TagOptions, tagRules } from "./tag.js";

export interface TagScores {
  /** Those with tags. The others are not scored. */
  documents: number;
  k: number;
  /** The share of all true tags that are in their document's top k. Tags that the index lacks count as missed. */
  recall: number;
  /** The share of documents with every true tag in their top k. */
  allFound: number;
  /** The share of documents whose first suggestion is a true tag. */
  precisionAt1: number;
}

/** Tags documents whose tags are known, and compares. A document that is in the index does not vote for itself. */
export async function evaluateTags(
  store: Store,
  documents: Stream<CorpusDocument>,
  options: TagOptions & StreamOptions = {},
): Promise<TagScores> {
  checkOptions(options, { ...tagRules, onProblem: callback });
  const index = await openIndex(store);
  const tagger = await createTagger(index, options);
  const sums = { documents: 0, tags: 0, found: 0, allFound: 0, firstRight: 0 };
  const answers = answerEach(withTags(documents), options, async (document) => ({
    truth: new Set(document.tags),
    suggested: await tagger(document),
  }));
  for await (const { truth, suggested } of answers) {
    const found = suggested.filter(({ tag }) => truth.has(tag)).length;
    sums.documents++;
    sums.tags += truth.size;
    sums.found += found;
    if (found === truth.size) sums.allFound++;
    if (truth.has(suggested[0]?.tag)) sums.firstRight++;
  }
  if (sums.documents === 0) throw new InputError("no document to score has tags; name their column with --tags-field");
  return {
    documents: sums.documents,
    k: options.top ?? DEFAULT_TOP,
    recall: sums.found / sums.tags,
    allFound: sums.allFound / sums.documents,
    precisionAt1: sums.firstRight / sums.documents,
  };
}

async function* withTags(documents: Stream<CorpusDocument>): AsyncGenerator<CorpusDocument> {
  for await (const document of documents) if (document.tags?.length) yield document;
}
