import { allowedTypos, mayBeInside, nearnessTo } from "../../corpus/search/nearness.js";
import { FORMAT_ONE, type IndexedFile, type StoreDescription, type Term } from "../../corpus/store.js";
import { fold } from "../../corpus/terms/fold.js";
import type { Connection } from "./connection.js";
import { ServerError } from "./retry.js";
import { search, searchAll } from "./searches.js";

const MOST_LANGUAGES = 200;
const PAGE_SIZE = 5000;
const SAMPLED_DOCUMENTS = 20;

export async function languageCounts(
  connection: Connection,
): Promise<Pick<StoreDescription, "documents" | "languages" | "documentsWithWords">> {
  const { hits, aggregations } = await search(connection, {
    size: 0,
    track_total_hits: true,
    aggs: { languages: { terms: { field: "language", size: MOST_LANGUAGES } } },
  });
  const buckets = aggregations?.languages.buckets ?? [];
  const documents = hits.total.value;
  const documentsWithWords = buckets.reduce((sum, { doc_count }) => sum + doc_count, 0);
  const languages = buckets.map(({ key }) => String(key));
  if (documentsWithWords >= documents) return { documents, languages };
  return { documents, languages: [...languages, FORMAT_ONE], documentsWithWords };
}

export async function indexedFiles(connection: Connection): Promise<IndexedFile[]> {
  const files: IndexedFile[] = [];
  for (let after: object | undefined; ; ) {
    const composite = { size: PAGE_SIZE, sources: [{ file: { terms: { field: "file" } } }], after };
    const { aggregations } = await search(connection, { size: 0, aggs: { files: { composite } } });
    const keys = (aggregations?.files.buckets ?? []).map(({ key }) => key as { file: string });
    for (const { file } of keys) files.push(JSON.parse(file));
    if (keys.length < PAGE_SIZE) return files;
    after = keys.at(-1);
  }
}

/** The `_id` of every document that passes a filter. Those of more than a page must have a `key`. */
export async function keysWhere(connection: Connection, filter: object): Promise<string[]> {
  const keys: string[] = [];
  for (let after: string[] | undefined; ; ) {
    const sort = [{ key: "asc" }];
    const body = { size: PAGE_SIZE, _source: false, query: { bool: { filter } }, sort, search_after: after };
    const { hits } = (await search(connection, body)).hits;
    for (const { _id } of hits) keys.push(_id);
    if (hits.length < PAGE_SIZE) return keys;
    after = keys.slice(-1);
  }
}

/** The engines list no terms of a text field, so they are read from a sample of the documents that match. */
export async function nearTerms(connection: Connection, { term, exact }: Term, anywhere: boolean): Promise<string[]> {
  const field = exact ? "words" : "terms";
  const queries: object[] = [{ prefix: { [field]: term } }];
  for (let fuzziness = 1; fuzziness <= allowedTypos(term); fuzziness++) {
    queries.push({ fuzzy: { [field]: { value: term, fuzziness, prefix_length: anywhere ? 0 : 1 } } });
  }
  if (anywhere && mayBeInside(term)) queries.push({ wildcard: { [field]: `*${term.replace(/[*?\\]/g, "\\$&")}*` } });
  // The stems of format 1 have their accents.
  if (!exact && /^[a-z]+$/.test(term)) queries.push({ regexp: { [field]: term.replace(/./g, "[$&À-ɏ]") } });
  try {
    const answers = await searchAll(
      connection,
      queries.map((query) => ({ query, size: SAMPLED_DOCUMENTS, _source: [field] })),
    );
    const lines = answers.flatMap(({ hits }) =>
      hits.hits.flatMap(({ _source }) => _source?.[field] as string | string[]),
    );
    const nearness = nearnessTo(term);
    return [...new Set(lines.join(" ").split(" "))].filter(
      (known) => nearness(known) || (known !== term && fold(known) === term),
    );
  } catch (error) {
    if (error instanceof ServerError && error.message.includes("allow_expensive_queries")) return [];
    throw error;
  }
}
