// Everyday queries: the share of small cases whose right document comes first, and Russian in an index that began in English.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { indexDocuments, type Store, search } from "phraserank/corpus";
import { dataFolder } from "./support/arguments.js";
import { loadDocuments, scratchIndex } from "./support/collections.js";
import { printTable } from "./support/table.js";

const data = dataFolder();
const percent = (count: number, all: number): string => ((100 * count) / all).toFixed(1);

const rows: string[][] = [];
for (const name of ["search-cases", "more-search-cases"]) {
  const lines = readFileSync(new URL(`../test/corpus/fixtures/${name}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n");
  let right = 0;
  for (const { documents, query, first } of lines.map((line) => JSON.parse(line))) {
    const { hits } = await search(await scratchIndex(documents), query);
    if (hits[0]?.id === first) right++;
  }
  rows.push([name, String(lines.length), percent(right, lines.length)]);
}
printTable("Small cases", ["File", "Cases", "Right document first, %"], rows);

const russian = await loadDocuments(join(data, "keyphrases", "languages", "ru-news.jsonl.gz"));
const english = (await loadDocuments(join(data, "tags", "cooking-test.jsonl.gz"))).slice(0, 300);

/** Each gold key phrase is a query for its own document. */
async function foundShare(store: Store): Promise<string> {
  let [found, queries] = [0, 0];
  for (const { id, fields } of russian) {
    for (const phrase of fields.keyphrases as string[]) {
      queries++;
      if ((await search(store, phrase)).hits.some((hit) => hit.id === id)) found++;
    }
  }
  return percent(found, queries);
}

const mixed = await scratchIndex(english);
await indexDocuments(mixed, russian);
printTable(
  "Russian news found in the top 10 by their key phrases",
  ["Index", "%"],
  [
    ["Russian alone", await foundShare(await scratchIndex(russian))],
    ["Russian added after English", await foundShare(mixed)],
  ],
);
