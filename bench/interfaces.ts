// Every command and the functions behind them, on a small and a large input, listed by distance from what the job needs.
// That need is a floor: the same process reading the same bytes and counting their words. bench/formats.ts has the readers.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import * as core from "phraserank";
import * as batch from "phraserank/batch";
import * as collection from "phraserank/collection";
import * as corpus from "phraserank/corpus";
import { readDocuments } from "phraserank/documents";
import * as evaluation from "phraserank/evaluation";
import { plotPage, reportPage } from "phraserank/report";
import { collectionStatistics, openStore } from "phraserank/stores";
import { trainScorer } from "phraserank/training";
import { dataFolder, sizeArgument } from "./support/arguments.js";
import { CLI, runNode, scratchFolder } from "./support/process.js";
import { printTable } from "./support/table.js";

const data = dataFolder("[LARGE_DOCUMENTS=5000]");
const SIZES = [10, sizeArgument(0, 5000)];
const unzipped = (path: string): string[] =>
  gunzipSync(readFileSync(join(data, path)))
    .toString()
    .trim()
    .split("\n");
const questions = unzipped("tags/crypto-train.jsonl.gz").map((line) => JSON.parse(line));

function countWords(text: string): number {
  const counts = new Map<string, number>();
  for (const word of text.toLowerCase().split(/\s+/)) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts.size;
}

async function seconds(job: () => unknown): Promise<number> {
  const start = performance.now();
  const result = await job();
  if (typeof result === "object" && result !== null && (Symbol.asyncIterator in result || "next" in result)) {
    for await (const _ of result as AsyncIterable<unknown>);
  }
  return (performance.now() - start) / 1000;
}

function inputsOf(size: number) {
  const folder = scratchFolder();
  const posts = questions.slice(0, size).map((post) => ({ ...post, language: "en", keyphrases: post.tags }));
  const file = (name: string, lines: string[]): string => {
    writeFileSync(join(folder, name), `${lines.join("\n")}\n`);
    return join(folder, name);
  };
  const jsonLines = (name: string, records: object[]): string =>
    file(
      name,
      records.map((record) => JSON.stringify(record)),
    );
  const queries = posts.slice(0, Math.ceil(size / 5)).map(({ id, title }) => ({ id, text: title }));
  const labels = [...new Set<string>(posts.flatMap(({ tags }) => tags))].map((phrase, at) => ({
    phrase,
    good: at % 2 === 0,
  }));
  const ratings = posts.map(({ id, title }, at) => ({
    document: id,
    digest: "0".repeat(16),
    phrase: title,
    rank: 1,
    rating: 1 + (at % 5),
  }));
  return {
    posts,
    queries,
    labels,
    at: (name: string): string => join(folder, name),
    input: jsonLines("posts.jsonl", posts),
    book: file(
      "book.txt",
      posts.map(({ text }) => `${text}\n`),
    ),
    queryFile: jsonLines("queries.jsonl", queries),
    qrels: file(
      "qrels.txt",
      queries.map(({ id }) => `${id} 0 ${id} 1`),
    ),
    labelFile: jsonLines(
      "labels.jsonl",
      labels.map(({ phrase, good }) => ({ phrase, label: good })),
    ),
    ratingFile: jsonLines("ratings.json", [
      { format: "phraserank-ratings", version: 1, rater: "A", saved: new Date(), ratings },
    ]),
  };
}
type Inputs = ReturnType<typeof inputsOf>;
type Timings = Map<string, number>;

function timeCommands({ at, input, book, queryFile, qrels, labelFile, ratingFile }: Inputs): Timings {
  const index = ["--index", at("cli.idx")];
  const commands: Record<string, string[]> = {
    extract: [input],
    "extract --scorer pagerank": [input],
    "extract --tagger context": [input],
    graph: [book],
    report: [input, "--out", at("report.html")],
    evaluate: [input],
    train: [input, "--out", at("scorer.json")],
    index: [input, ...index],
    "extract --index": [index[1], input],
    "search --queries": [queryFile, ...index],
    search: ["block cipher", ...index],
    similar: [queryFile, ...index],
    tag: [queryFile, ...index],
    "evaluate search": ["--queries", queryFile, "--qrels", qrels, ...index],
    "evaluate tags": [input, ...index],
    count: [input],
    "distinctive --by tags": [input],
    suggest: [input, "--out", at("list.jsonl")],
    complete: ["ke", "--from", at("list.jsonl")],
    "evaluate suggestions": [at("list.jsonl"), "--labels", labelFile],
    "evaluate ratings": [ratingFile],
  };
  const floor = `(${countWords})(require("node:fs").readFileSync(process.argv[1], "utf8"))`;
  const timings: Timings = new Map([["floor", runNode(["-e", floor, input]).seconds]]);
  for (const [name, rest] of Object.entries(commands))
    timings.set(name, runNode([CLI, ...name.split(" "), ...rest]).seconds);
  return timings;
}

async function timeFunctions({ posts, queries, labels, at, input, qrels }: Inputs): Promise<Timings> {
  const store = await openStore(at("library.idx"));
  const counts = await collection.countPhrases(posts, { by: "tags" });
  const list = collection.suggest(counts);
  const groups = [...collection.distinctive(counts, { points: true })];
  const lines = [...collection.countsLines(counts)];
  const gold = [{ name: "posts", documents: posts }];
  const each = (call: (post: (typeof posts)[number]) => unknown) => () => posts.map(call);
  const jobs: Record<string, () => unknown> = {
    floor: each(({ text }) => countWords(text)),
    detectLanguage: each(({ text }) => core.detectLanguage(text)),
    tokenize: each((post) => core.tokenize(post)),
    extract: each((post) => core.extract(post)),
    "analyze, labelledGraph": each((post) => core.labelledGraph(core.analyze(post))),
    rankedGraph: each((post) => core.rankedGraph(post)),
    rankWords: each((post) => core.rankWords(post)),
    readDocuments: () => readDocuments([input]),
    extractDocuments: () => batch.extractDocuments(posts),
    readGold: () => evaluation.readGold([input]),
    evaluateKeyphrases: () => evaluation.evaluateKeyphrases(gold, () => posts.map(({ title }) => title.split(" "))),
    trainScorer: () => trainScorer(posts),
    reportPage: () => reportPage(posts),
    indexDocuments: () => corpus.indexDocuments(store, posts),
    collectionStatistics: () => collectionStatistics(at("library.idx")),
    searchQueries: () => corpus.searchQueries(store, queries),
    similarDocuments: () => corpus.similarDocuments(store, queries),
    tagDocuments: () => corpus.tagDocuments(store, queries),
    evaluateSearch: async () => corpus.evaluateSearch(store, queries, await corpus.readJudgements(qrels)),
    evaluateTags: () => corpus.evaluateTags(store, posts),
    removeDocuments: () => corpus.removeDocuments(store, [posts[0].id]),
    countPhrases: () => collection.countPhrases(posts, { by: "tags" }),
    countsLines: () => collection.countsLines(counts),
    readCounts: () => collection.readCounts(lines.map((line) => ({ place: "counts", fields: JSON.parse(line) }))),
    distinctive: () => collection.distinctive(counts),
    plotPage: () => plotPage(groups.map(({ id, points = [] }) => ({ id, points }))),
    suggest: () => collection.suggest(counts),
    complete: () => collection.complete("ke", list),
    evaluateSuggestions: () =>
      collection.evaluateSuggestions(
        list.map(({ phrase }) => phrase),
        labels,
      ),
  };
  const timings: Timings = new Map();
  for (const [name, job] of Object.entries(jobs)) timings.set(name, await seconds(job));
  await store.close();
  return timings;
}

/** No gold is at hand for most languages, but their rules and stemmers cost the same on any text in their script. */
async function timeLanguages(size: number): Promise<Timings> {
  const sets: Record<string, string> = { ru: "dev/ru-news", zh: "dev/zh-csl", ja: "dev/zh-csl" };
  const textsOf = (language: string): string[] => {
    const texts =
      language === "en"
        ? questions.slice(-SIZES[1])
        : unzipped(`keyphrases/languages/${sets[language] ?? "dev/es-cacic"}.jsonl.gz`).map((line) => JSON.parse(line));
    return (
      texts
        .map(({ text }) => text)
        .join("\n\n")
        .match(/[\s\S]{1,200}/g)
        ?.slice(0, size) ?? []
    );
  };
  const english = textsOf("en");
  const timings: Timings = new Map([["floor", await seconds(() => english.map(countWords))]]);
  for (const language of core.LANGUAGES) {
    const texts = textsOf(language);
    timings.set(
      language,
      ((await seconds(() => texts.map((text) => core.extract(text, { language })))) * size) / texts.length,
    );
  }
  return timings;
}

function print(title: string, [small, large]: Timings[]): void {
  const floor = large.get("floor") ?? 1;
  const rows = [...large]
    .sort(([, a], [, b]) => b - a)
    .map(([name, time]) => [
      name,
      (1000 * (small.get(name) ?? 0)).toFixed(1),
      (1000 * time).toFixed(0),
      (time / floor).toFixed(1),
    ]);
  printTable(title, ["Job", ...SIZES.map((size) => `${size}: ms`), "Times the floor"], rows);
}

const [small, large] = SIZES.map(inputsOf);
print("Commands, by questions read; those that take queries get a fifth as many", [
  timeCommands(small),
  timeCommands(large),
]);
print("Functions, the small input first and so cold", [await timeFunctions(small), await timeFunctions(large)]);
print("extract() by language, by texts of 200 characters", [
  await timeLanguages(SIZES[0]),
  await timeLanguages(SIZES[1]),
]);
