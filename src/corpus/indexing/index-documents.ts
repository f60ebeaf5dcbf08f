import { type BatchOptions, batchRules, mapDocuments } from "../../batch/map.js";
import type { Reading } from "../../documents/types.js";
import { detectLanguage } from "../../languages/detect.js";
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
import { type Identified, Intake } from "../identity/intake.js";
import { differingSetting, missingIndex } from "../settings.js";
import type { AnalysedDocument, ChangeSummary, DocumentId, IndexSettings, SpaceChange, Store } from "../store.js";
import { analyseTask, unpackLists } from "./analyse-task.js";
import { readWordVectors } from "./word-vectors.js";

const LANGUAGE_SAMPLE = { documents: 200, characters: 1 << 22, charactersEach: 300 };

export interface IndexOptions
  extends Partial<Omit<IndexSettings, "detectsLanguage">>,
    Omit<SpaceChange, "termVectors">,
    BatchOptions {
  /** Ids to take out, in the same write. */
  remove?: DocumentId[];
  /** The path of a word2vec or GloVe text file, for the `vectors` mode. The index keeps a copy. */
  vectors?: string;
  /** Keeps the files that have gone from a folder since it was indexed. */
  keepMissing?: boolean;
  /** Keeps a record whose id an earlier one of this run has, under its id and place. By default it is a problem. */
  keepDuplicates?: boolean;
}

export interface IndexSummary extends Omit<ChangeSummary, "outdated"> {
  /** Those of the written documents that took the place of another with the same id. */
  replaced: number;
  /** Files that had gone from their folders. Their documents are among the removed. */
  missingFiles: number;
  /** Ids of `remove` that were not in the index. */
  unknownIds: number;
  /** That of most of the first documents. */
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
  keepMissing: flag,
  keepDuplicates: flag,
};

/**
 * Adds documents to an index, creating it if need be, and replaces those with the same ids. Given the stream of
 * `readDocuments` itself, it also removes the files and the rows without ids that have gone since they were indexed.
 */
export async function indexDocuments(
  store: Store,
  documents: Stream<CorpusDocument> & { reading?: Reading },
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

  const intake = await Intake.open(store, before, documents.reading, options);
  const input = intake.identify(checked(documents));
  const sample = before ? [] : await takeSample(input);
  if (!before && sample.length === 0) {
    if (remove?.length || vectors !== undefined || refit) throw missingIndex(store.place);
    throw new InputError(`there are no documents to index, so ${store.place} was not created`);
  }
  const settings = before?.settings ?? newSettings(given, sample);
  const termVectors = vectors === undefined ? undefined : await readWordVectors(vectors, settings);

  async function* all(): AsyncGenerator<Identified> {
    yield* sample.splice(0);
    yield* input;
  }
  const analysis = given.language ? { ...settings, detectsLanguage: false } : settings;
  const put = analysed(all(), analysis, { workers, chunkSize, smallJobSize, onProblem }, intake);
  const { outdated = 0, ...summary } = await store.write({
    ...{ settings, put, dimensions, refit, termVectors },
    remove: intake.idsToRemove,
    outdated: () => intake.outdated(),
  });
  // Another writer may have changed the count meanwhile.
  const growth = summary.documents - (before?.documents ?? 0) + summary.removed;
  return {
    ...summary,
    replaced: Math.min(summary.written, Math.max(0, summary.written - growth)),
    missingFiles: intake.missingFiles,
    unknownIds: Math.max(0, intake.idsToRemove.length - (summary.removed - outdated)),
    language: settings.language,
  };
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

async function takeSample(input: AsyncIterator<Identified>): Promise<Identified[]> {
  const sample: Identified[] = [];
  for (let size = 0; sample.length < LANGUAGE_SAMPLE.documents && size < LANGUAGE_SAMPLE.characters; ) {
    const { done, value } = await input.next();
    if (done) break;
    sample.push(value);
    size += value.text.length;
  }
  return sample;
}

function newSettings({ language, ...words }: Partial<IndexSettings>, sample: CorpusDocument[]): IndexSettings {
  return language ? { language, ...words } : { language: languageOf(sample), detectsLanguage: true, ...words };
}

/** The language of most of the text; an equal slice of each document keeps a long one from deciding alone. */
function languageOf(sample: CorpusDocument[]): string {
  const each = (LANGUAGE_SAMPLE.charactersEach * LANGUAGE_SAMPLE.documents) / sample.length;
  return detectLanguage(sample.map(({ title = "", text }) => `${title}\n\n${text.slice(0, each)}`).join("\n\n"));
}

async function* analysed(
  documents: Stream<Identified>,
  settings: IndexSettings,
  options: BatchOptions,
  intake: Intake,
): AsyncGenerator<AnalysedDocument> {
  for await (const { document, result } of mapDocuments(documents, analyseTask, settings, options)) {
    const { id, key, origin, file, title } = document;
    const { language, snippet, keyphrases } = result;
    const tags = [...new Set(document.tags)];
    intake.noteStored(document);
    yield { id, key, origin, file, title, tags, language, snippet, keyphrases, ...unpackLists(result.lists) };
  }
}
