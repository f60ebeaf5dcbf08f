import { type Extraction, type ExtractionSettings, extractionTask } from "../batch/extract.js";
import type { BatchDocument, Task } from "../batch/task.js";
import { collectionStatistics } from "../stores/collection-statistics.js";
import { OptionError } from "../support/errors.js";

/** Extraction with an index's statistics and word settings. Each thread reads them from the file for itself. */
export const indexExtractionTask: Task<
  ExtractionSettings & { index: string },
  BatchDocument,
  (Extraction | undefined)[]
> = {
  module: import.meta.url,
  name: "indexExtractionTask",
  async start({ index, ...options }) {
    const { settings, detectsLanguage, ...collection } = await collectionStatistics(index);
    // Another stemmer would make terms that the index has never seen.
    if (!detectsLanguage && options.language && options.language !== settings.language) {
      throw new OptionError(`language must be ${settings.language}, the language of ${index}, not ${options.language}`);
    }
    const { stopWords = [], keepWords = [], terms = [] } = settings;
    return extractionTask.start({
      ...options,
      language: detectsLanguage ? options.language : settings.language,
      stopWords: [...stopWords, ...(options.stopWords ?? [])],
      keepWords: [...keepWords, ...(options.keepWords ?? [])],
      terms: [...terms, ...(options.terms ?? [])],
      collection,
    });
  },
};
