import { join } from "node:path";
import { indexDocuments } from "phraserank/corpus";
import { readDocuments, type SourceDocument } from "phraserank/documents";
import { openStore } from "phraserank/stores";
import { scratchFolder } from "./process.js";

export async function loadDocuments(path: string): Promise<SourceDocument[]> {
  const documents: SourceDocument[] = [];
  for await (const document of readDocuments([path])) documents.push(document);
  return documents;
}

let folder: string | undefined;
let indexes = 0;

/** An index file of these documents that goes when the benchmark ends. */
export async function scratchIndex(documents: SourceDocument[], options: Parameters<typeof indexDocuments>[2] = {}) {
  folder ??= scratchFolder();
  const store = await openStore(join(folder, `${indexes++}.idx`));
  await indexDocuments(store, documents, options);
  return store;
}
