import { commonVocabularies } from "../analysis/tokenize.js";
import { PhraseFinder } from "../phrases/extractor.js";
import type { ExtractOptions } from "../phrases/options.js";
import type { Keyphrase } from "../phrases/types.js";
import { checkValue, flag, record } from "../support/rules.js";
import { type BatchOptions, mapDocuments, NEVER_LEAVE, type Stream } from "./map.js";
import { type BatchDocument, perDocument, type Task } from "./task.js";

export interface ExtractionSettings extends ExtractOptions {
  /** Whether results carry their offsets, which cost time to send between threads. Default: true. */
  occurrences?: boolean;
}

export interface Extraction {
  language: string;
  keyphrases: (Omit<Keyphrase, "occurrences"> & Partial<Keyphrase>)[];
}

export const extractionTask = {
  module: import.meta.url,
  name: "extractionTask",
  start({ occurrences = true, ...options }: ExtractionSettings) {
    checkValue("occurrences", occurrences, flag);
    const finder = new PhraseFinder(options, commonVocabularies);
    return perDocument(({ title, text }: BatchDocument): Extraction => {
      const { language, keyphrases } = finder.read({ title, text }, (document) => ({
        language: document.tokens.language,
        keyphrases: finder.choose(document).keyphrases,
      }));
      return { language, keyphrases: occurrences ? keyphrases : keyphrases.map(({ occurrences: _, ...rest }) => rest) };
    });
  },
} satisfies Task<ExtractionSettings, BatchDocument, (Extraction | undefined)[]>;

/** Each document with its language and key phrases, in input order, on all cores for a large job. */
export function extractDocuments<Document extends BatchDocument>(
  documents: Stream<Document>,
  options: ExtractionSettings & BatchOptions = {},
): AsyncGenerator<{ document: Document; result: Extraction }> {
  const { settings, batch } = splitBatchOptions(options);
  return mapDocuments(documents, extractionTask, settings, batch);
}

/**
 * Parts a task's settings from the batch's options. Functions cannot cross threads, so with a `tagger` function,
 * `stemmers`, `languages` or `collection` all runs in the calling one.
 */
export function splitBatchOptions<Options extends ExtractOptions & BatchOptions>(
  options: Options,
): { settings: Omit<Options, keyof BatchOptions>; batch: BatchOptions } {
  checkValue("options", options, record);
  const { workers, chunkSize, smallJobSize, onProblem, ...settings } = options;
  const holdsFunctions =
    typeof options.tagger === "function" || options.stemmers || options.languages || options.collection;
  const threads = holdsFunctions ? { workers: 1, smallJobSize: NEVER_LEAVE } : { workers, smallJobSize };
  return { settings, batch: { ...threads, chunkSize, onProblem } };
}
