import { missingIndex } from "../corpus/settings.js";
import type { IndexSettings } from "../corpus/store.js";
import type { CollectionStatistics } from "../phrases/types.js";
import { OptionError } from "../support/errors.js";
import { checkValue, string } from "../support/rules.js";
import { readIndexFile } from "./embedded/index-file.js";
import { rowsByName } from "./embedded/postings.js";
import { isUrl } from "./open-store.js";

/**
 * For the `collection` option of `extract`, which should also be given these settings.
 * Reads only the vocabulary, so each worker thread can afford its own call.
 */
export async function collectionStatistics(path: string): Promise<CollectionStatistics & { settings: IndexSettings }> {
  checkValue("path", path, string);
  if (isUrl(path)) throw new OptionError("extraction takes its statistics from an index file, not from a server");
  const read = readIndexFile(path, ({ settings, lengths, terms: { names, starts } }) => ({
    settings,
    lengths,
    names,
    starts,
  }));
  if (!read) throw missingIndex(path);
  const { settings, lengths, names, starts } = read;
  const rows = rowsByName(names);
  return {
    settings,
    documents: lengths.length,
    documentFrequency(term) {
      const row = rows.get(term);
      return row === undefined ? 0 : starts[row + 1] - starts[row];
    },
  };
}
