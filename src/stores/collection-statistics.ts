import { missingIndex } from "../corpus/settings.js";
import { FORMAT_ONE, type IndexSettings } from "../corpus/store.js";
import { fold } from "../corpus/terms/fold.js";
import { joined, wordsOf } from "../corpus/terms/split.js";
import type { CollectionStatistics } from "../phrases/types.js";
import { OptionError } from "../support/errors.js";
import { checkValue, string } from "../support/rules.js";
import { inMemory, openIndexFile } from "./embedded/index-file.js";
import { rowOf } from "./embedded/names.js";
import { countsOf } from "./embedded/postings.js";
import { isUrl } from "./open-store.js";

export interface IndexStatistics extends CollectionStatistics {
  settings: Omit<IndexSettings, "detectsLanguage">;
  /** Whether the index analyses each document in its own language, and not all in that of the settings. */
  detectsLanguage: boolean;
}

/**
 * For the `collection` option of `extract`, which should also be given these settings.
 * Reads only the vocabulary, so each worker thread can afford its own call.
 */
export async function collectionStatistics(path: string): Promise<IndexStatistics> {
  checkValue("path", path, string);
  if (isUrl(path)) throw new OptionError("extraction takes its statistics from an index file, not from a server");
  const file = await openIndexFile(path);
  if (!file) throw missingIndex(path);
  try {
    const { terms, lengths, languages } = file.contents;
    const { detectsLanguage = false, ...settings } = file.contents.settings;
    const { starts } = terms;
    const { names } = inMemory<{ names: string[] }>({ names: terms.names });
    return {
      settings,
      detectsLanguage: detectsLanguage && countsOf(languages).some(([language]) => language !== FORMAT_ONE),
      documents: lengths.length,
      documentFrequency(term) {
        const row = rowOf(names, fold(/^[a-z]*$/.test(term) ? term : joined(wordsOf(term))));
        return row < 0 ? 0 : starts[row + 1] - starts[row];
      },
    };
  } finally {
    file.close();
  }
}
