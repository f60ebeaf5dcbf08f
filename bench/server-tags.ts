// Tagging through OpenSearch beside the embedded index, on our own layout and on indexes built without phraserank.
import { join } from "node:path";
import { evaluateTags, indexDocuments } from "phraserank/corpus";
import { readDocuments } from "phraserank/documents";
import { openStore, type ServerOptions } from "phraserank/stores";
import { dataFolder } from "./support/arguments.js";
import { rest, startOpenSearch } from "./support/opensearch.js";
import { scratchFolder } from "./support/process.js";
import { printTable } from "./support/table.js";

const data = dataFolder();
const server = startOpenSearch();
const english = { type: "text", analyzer: "english" };
const FOREIGN_MAPPINGS = {
  english: { properties: { title: english, text: english, tags: { type: "keyword" } } },
  dynamic: {},
};
const FOREIGN_FIELDS = { indexTitleField: "title", indexTextFields: ["text"], indexTagsField: "tags" };

const questions = (set: string, part: string) => readDocuments([join(data, "tags", `${set}-${part}.jsonl.gz`)]);

async function buildOwn(set: string, place: string): Promise<void> {
  const store = await openStore(place);
  await indexDocuments(store, questions(set, "train"), { dimensions: 0 });
  await store.close();
}

async function buildForeign(set: string, url: string, mappings: object): Promise<void> {
  await rest("PUT", url, { mappings });
  let lines = "";
  for await (const { id, title, text, tags } of questions(set, "train")) {
    lines += `${JSON.stringify({ index: { _id: String(id) } })}\n${JSON.stringify({ title, text, tags })}\n`;
  }
  await rest("POST", `${url}/_bulk?refresh=true`, lines);
}

async function score(set: string, place: string, options?: ServerOptions): Promise<string[]> {
  const store = await openStore(place, options);
  const start = performance.now();
  const { documents, recall, precisionAt1 } = await evaluateTags(store, questions(set, "test"));
  const perSecond = documents / ((performance.now() - start) / 1000);
  await store.close();
  return [(100 * recall).toFixed(1), (100 * precisionAt1).toFixed(1), perSecond.toFixed(0)];
}

for (const set of ["cooking", "crypto"]) {
  const rows = [];
  const places = { Embedded: join(scratchFolder(), set), OpenSearch: `${server.url}/${set}` };
  for (const [name, place] of Object.entries(places)) {
    await buildOwn(set, place);
    rows.push([name, ...(await score(set, place))]);
  }
  for (const [name, mappings] of Object.entries(FOREIGN_MAPPINGS)) {
    const url = `${server.url}/${set}-${name}`;
    await buildForeign(set, url, mappings);
    rows.push([`OpenSearch, existing index (${name})`, ...(await score(set, url, FOREIGN_FIELDS))]);
  }
  printTable(set, ["Store", "True tags in the top 10, %", "Precision at 1, %", "Documents a second"], rows);
}
