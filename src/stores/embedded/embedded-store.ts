import { missingIndex } from "../../corpus/settings.js";
import type { Store } from "../../corpus/store.js";
import { readIndexFile } from "./index-file.js";
import { IndexReader } from "./index-reader.js";

/** An index in one file. It answers from the file as it was at its first question, or at its own last write. */
export function openEmbeddedStore(path: string): Store {
  let loaded: IndexReader | undefined;

  function current(): IndexReader | undefined {
    if (!loaded) {
      const contents = readIndexFile(path, (header) => header);
      loaded = contents && new IndexReader(contents);
    }
    return loaded;
  }

  function existing(): IndexReader {
    const reader = current();
    if (!reader) throw missingIndex(path);
    return reader;
  }

  return {
    place: path,
    describe: async () => current()?.describe(),
    async write(change) {
      const { writeChange } = await import("./write-change.js");
      // The write reads the file afresh; two copies of a large index need not be held.
      loaded = undefined;
      const summary = await writeChange(path, change);
      loaded = undefined;
      return summary;
    },
    nearest: async (query) => existing().nearest(query),
    closest: async (query) => existing().closest(query),
    async documentFrequencies(terms) {
      const reader = existing();
      return terms.map(({ term }) => reader.documentFrequency(term));
    },
    tagCounts: async (limit) => existing().tagCounts(limit),
    async tagNameCounts(names) {
      const reader = existing();
      return names.map((name) => reader.tagNameCount(name));
    },
    async close() {
      loaded = undefined;
    },
  };
}
