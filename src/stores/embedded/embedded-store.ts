import { missingIndex } from "../../corpus/settings.js";
import type { Store } from "../../corpus/store.js";
import { readIndexFile } from "./index-file.js";
import { IndexReader } from "./index-reader.js";

/** An index in one file. It answers from the file as it was at its first question, or at its own last write. */
export function openEmbeddedStore(path: string): Store {
  let loading: Promise<IndexReader | undefined> | undefined;

  async function load(): Promise<IndexReader | undefined> {
    let reader: IndexReader | undefined;
    try {
      const contents = await readIndexFile(path, (header) => header);
      reader = contents && new IndexReader(contents);
      return reader;
    } finally {
      // A file that is missing or unreadable may be there at the next question.
      if (!reader) loading = undefined;
    }
  }

  function current(): Promise<IndexReader | undefined> {
    loading ??= load();
    return loading;
  }

  async function existing(): Promise<IndexReader> {
    const reader = await current();
    if (!reader) throw missingIndex(path);
    return reader;
  }

  return {
    place: path,
    describe: async () => (await current())?.describe(),
    async write(change) {
      const { writeChange } = await import("./write-change.js");
      loading = undefined;
      const summary = await writeChange(path, change);
      loading = undefined;
      return summary;
    },
    nearest: async (query) => (await existing()).nearest(query),
    closest: async (query) => (await existing()).closest(query),
    async documentFrequencies(terms) {
      const reader = await existing();
      return terms.map(({ term }) => reader.documentFrequency(term));
    },
    tagCounts: async (limit) => (await existing()).tagCounts(limit),
    async tagNameCounts(names) {
      const reader = await existing();
      return names.map((name) => reader.tagNameCount(name));
    },
    async close() {
      loading = undefined;
    },
  };
}
