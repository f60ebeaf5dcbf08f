import { missingIndex } from "../../corpus/settings.js";
import type { Store } from "../../corpus/store.js";
import { homeOf, indexedFiles } from "./home.js";
import { type IndexFile, openIndexFile } from "./index-file.js";
import { IndexReader } from "./index-reader.js";

interface Opened extends IndexFile {
  reader: IndexReader;
}

/** An index in one file. It answers from the file as it was at its first question, or at its own last write. */
export function openEmbeddedStore(path: string): Store {
  let opening: Promise<Opened | undefined> | undefined;

  async function current(): Promise<Opened | undefined> {
    opening ??= openIndexFile(path).then((file) => file && { ...file, reader: new IndexReader(file.contents) });
    let opened: Opened | undefined;
    try {
      opened = await opening;
      return opened;
    } finally {
      // A file that is missing or damaged is looked at again.
      if (!opened) opening = undefined;
    }
  }

  async function existing(): Promise<Opened> {
    const opened = await current();
    if (!opened) throw missingIndex(path);
    return opened;
  }

  async function close(): Promise<void> {
    const closing = opening;
    opening = undefined;
    const opened = await closing?.catch(() => undefined);
    // Questions that already have the reader answer first.
    if (opened) await new Promise(setImmediate).then(opened.close);
  }

  return {
    place: path,
    describe: async () => (await current())?.reader.describe(),
    async write(change) {
      const { writeChange } = await import("./write-change.js");
      // The write reads the file afresh; two copies of a large index need not be held.
      await close();
      const summary = await writeChange(path, change);
      await close();
      return summary;
    },
    nearest: async (query) => (await existing()).reader.nearest(query),
    closest: async (query) => (await existing()).reader.closest(query),
    async documentFrequencies(terms) {
      const { reader } = await existing();
      return terms.map((term) => reader.documentFrequency(term));
    },
    nearTerms: async (term, anywhere) => (await existing()).reader.nearTerms(term, anywhere),
    folder: async () => homeOf(path, (await current())?.contents),
    files: async () => indexedFiles((await existing()).contents),
    tagCounts: async (limit) => (await existing()).reader.tagCounts(limit),
    async tagNameCounts(names) {
      const { reader } = await existing();
      return names.map((name) => reader.tagNameCount(name));
    },
    close,
  };
}
