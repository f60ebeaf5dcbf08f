// Queries and opening, beside MiniSearch, on the same documents in one run. MiniSearch is timed as it comes and with
// this package's stop words and stems, which make it faster; the ratios are against the faster of the two.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import MiniSearch from "minisearch";
import { search } from "phraserank/corpus";
import { openStore } from "phraserank/stores";
import { openIndex } from "../dist/corpus/open-index.js";
import { tellingTerms } from "../dist/corpus/telling-terms.js";
import { textTerms } from "../dist/corpus/text-terms.js";
import { dataFolder, sizeArgument } from "./support/arguments.js";
import { loadDocuments, scratchIndex } from "./support/collections.js";
import { scratchFolder } from "./support/process.js";
import { median } from "./support/statistics.js";
import { printTable } from "./support/table.js";

const data = dataFolder("[DOCUMENTS] [QUERIES]");
const all = await loadDocuments(join(data, "tags", "cooking-train.jsonl.gz"));
const documents = all.slice(0, sizeArgument(0, all.length));
const queryCount = sizeArgument(1, 300);
const unseen = await loadDocuments(join(data, "tags", "cooking-test.jsonl.gz"));

const store = await scratchIndex(documents);
const index = await openIndex(store);
const titles = unseen.map(({ title = "" }) => title);
const neighbourQueries = await Promise.all(
  unseen.map(async ({ title, text }) =>
    (await tellingTerms(index, textTerms({ title, text }, index.settings))).slice(0, 25),
  ),
);

/** Other work on the machine would swamp the wall-clock time of a query this short. */
function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Mean milliseconds of a query. The warm-up takes its queries from the other end of the list. */
async function perQuery<Query>(queries: Query[], run: (query: Query) => unknown): Promise<number> {
  for (const query of queries.slice(-queryCount)) await run(query);
  const start = cpuMilliseconds();
  for (const query of queries.slice(0, queryCount)) await run(query);
  return (cpuMilliseconds() - start) / Math.min(queryCount, queries.length);
}

async function perOpening(open: () => unknown): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < 11; run++) {
    const start = cpuMilliseconds();
    await open();
    times.push(cpuMilliseconds() - start);
  }
  return median(times);
}

async function timeMiniSearch(extra: object): Promise<number[]> {
  const options = { fields: ["title", "text"], storeFields: ["title", "tags"], ...extra };
  const engine = new MiniSearch(options);
  engine.addAll(documents);
  const path = join(scratchFolder(), "minisearch.json");
  writeFileSync(path, JSON.stringify(engine));
  const keywords = await perQuery(titles, (title) => engine.search(title).slice(0, 10));
  return [
    keywords,
    keywords,
    await perQuery(neighbourQueries, (terms) => engine.search(terms.map(({ word }) => word).join(" ")).slice(0, 30)),
    await perOpening(() => MiniSearch.loadJSON(readFileSync(path, "utf8"), options).search("bread")),
  ];
}

const own = [
  await perQuery(titles, (title) => search(store, title, { mode: "bm25" })),
  await perQuery(titles, (title) => search(store, title)),
  await perQuery(neighbourQueries, (terms) => store.nearest({ terms, limit: 30 })),
  await perOpening(async () => search(await openStore(store.place), "bread", { mode: "bm25" })),
];
const plain = await timeMiniSearch({});
const stemmed = await timeMiniSearch({
  tokenize: (text: string) =>
    [...textTerms(text, index.settings).values()].flatMap(({ term, count }) => Array(count).fill(term)),
});

const jobs = ["Keyword query, bm25", "Keyword query, blend", "25-term neighbour query", "Open and answer one query"];
printTable(
  `CPU milliseconds on ${documents.length} documents`,
  ["Job", "phraserank", "MiniSearch", "MiniSearch, stemmed", "Times faster"],
  jobs.map((job, row) => [
    job,
    ...[own, plain, stemmed].map((times) => times[row].toFixed(2)),
    (Math.min(plain[row], stemmed[row]) / own[row]).toFixed(1),
  ]),
);
