import { detectLanguage } from "../../analysis/detect-language.js";
import { type BatchOptions, batchRules, mapDocuments } from "../../batch/map.js";
import { extractRules } from "../../phrases/options.js";
import { InputError, OptionError } from "../../support/errors.js";
import {
  checkOptions,
  checkValue,
  flag,
  listOf,
  type Rule,
  type Rules,
  string,
  strings,
  wholeNumber,
} from "../../support/rules.js";
import type { CorpusDocument, Stream } from "../answer-each.js";
import { differingSetting, missingIndex } from "../settings.js";
import type { AnalysedDocument, ChangeSummary, DocumentId, IndexSettings, SpaceChange, Store } from "../store.js";
import { analyseTask, TERM_SEPARATOR } from "./analyse-task.js";
import { readWordVectors } from "./word-vectors.js";

const LANGUAGE_SAMPLE = { documents: 200, characters: 1 << 22, charactersEach: 300 };

export interface IndexOptions extends Partial<IndexSettings>, Omit<SpaceChange, "termVectors">, BatchOptions {
  /** Ids to take out, in the same write. */
  remove?: DocumentId[];
  /** The path of a word2vec or GloVe text file, for the `vectors` mode. The index keeps a copy. */
  vectors?: string;
}

export interface IndexSummary extends ChangeSummary {
  /** Those of the written documents that took the place of another with the same id. */
  replaced: number;
  language?: string;
}

const documentId: Rule = {
  expected: "a string or a number",
  accepts: (value) => typeof value === "string" || Number.isFinite(value),
};

const indexRules: Rules<IndexOptions> = {
  ...batchRules,
  language: extractRules.language,
  stopWords: extractRules.stopWords,
  keepWords: extractRules.keepWords,
  terms: extractRules.terms,
  dimensions: wholeNumber(0, 1000),
  refit: flag,
  remove: listOf(documentId, "a list of ids"),
  vectors: string,
};

/** Adds documents to an index, creating it if need be, and replaces those with the same ids. */
export async function indexDocuments(
  store: Store,
  documents: Stream<CorpusDocument>,
  options: IndexOptions = {},
): Promise<IndexSummary> {
  checkOptions(options, indexRules);
  const { remove, vectors, dimensions, refit, workers, chunkSize, smallJobSize, onProblem } = options;
  const given = givenSettings(options);
  if (!store.closest && (vectors !== undefined || dimensions || refit)) {
    throw new OptionError("a server keeps no LSA space or word vectors; they need an index file");
  }
  const before = await store.describe();
  if (before) refuseOtherSettings(store, given, before.settings);

  const input = checked(documents);
  const sample = before ? [] : await takeSample(input);
  if (!before && sample.length === 0) {
    if (remove?.length || vectors !== undefined || refit) throw missingIndex(store.place);
    throw new InputError(`there are no documents to index, so ${store.place} was not created`);
  }
  const settings = before?.settings ?? { language: given.language ?? languageOf(sample), ...given };
  const termVectors = vectors === undefined ? undefined : await readWordVectors(vectors, settings);

  async function* all(): AsyncGenerator<CorpusDocument> {
    yield* sample.splice(0);
    yield* input;
  }
  const put = analysed(all(), settings, { workers, chunkSize, smallJobSize, onProblem });
  const summary = await store.write({ settings, remove, put, dimensions, refit, termVectors });
  // Another writer may have changed the count meanwhile.
  const growth = summary.documents - (before?.documents ?? 0) + summary.removed;
  const replaced = Math.min(summary.written, Math.max(0, summary.written - growth));
  return { ...summary, replaced, language: settings.language };
}

export function removeDocuments(store: Store, ids: DocumentId[]): Promise<IndexSummary> {
  return indexDocuments(store, [], { remove: ids });
}

function givenSettings({ language, stopWords, keepWords, terms }: IndexOptions): Partial<IndexSettings> {
  const entries = Object.entries({ language, stopWords, keepWords, terms });
  return Object.fromEntries(entries.filter(([, value]) => value?.length));
}

function refuseOtherSettings(store: Store, given: Partial<IndexSettings>, stored: IndexSettings): void {
  const name = differingSetting(given, stored);
  if (!name) return;
  const value = [stored[name] ?? "none"].flat().join(", ").slice(0, 200);
  throw new OptionError(
    `${name} cannot change: ${store.place} was built with ${value}. Leave it out, or build a new index`,
  );
}

async function* checked(documents: Stream<CorpusDocument>): AsyncGenerator<CorpusDocument> {
  for await (const document of documents) {
    checkValue("a document's id", document?.id, documentId);
    checkValue("a document's text", document.text, string);
    checkValue("a document's tags", document.tags ?? [], strings);
    yield document;
  }
}

async function takeSample(input: AsyncIterator<CorpusDocument>): Promise<CorpusDocument[]> {
  const sample: CorpusDocument[] = [];
  for (let size = 0; sample.length < LANGUAGE_SAMPLE.documents && size < LANGUAGE_SAMPLE.characters; ) {
    const { done, value } = await input.next();
    if (done) break;
    sample.push(value);
    size += value.text.length;
  }
  return sample;
}

/** The language of most of the text; an equal slice of each document keeps a long one from deciding alone. */
function languageOf(sample: CorpusDocument[]): string {
  const each = (LANGUAGE_SAMPLE.charactersEach * LANGUAGE_SAMPLE.documents) / sample.length;
  return detectLanguage(sample.map(({ title = "", text }) => `${title}\n\n${text.slice(0, each)}`).join("\n\n"));
}

async function* analysed(
  documents: Stream<CorpusDocument>,
  settings: IndexSettings,
  options: BatchOptions,
): AsyncGenerator<AnalysedDocument> {
  const split = (terms: string): string[] => (terms === "" ? [] : terms.split(TERM_SEPARATOR));
  for await (const { document, result } of mapDocuments(documents, analyseTask, settings, options)) {
    yield {
      id: document.id,
      title: document.title,
      tags: [...new Set(document.tags)],
      keyphrases: result.keyphrases,
      titleTerms: split(result.titleTerms),
      textTerms: split(result.textTerms),
    };
  }
}
