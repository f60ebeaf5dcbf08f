// F1@10 of both scorers, with default options, beside two baselines. These are test sets: choose nothing by them.
import { join } from "node:path";
import { type ExtractOptions, extract } from "phraserank";
import { evaluateKeyphrases, type GoldSet, type Predictor, readGold } from "phraserank/evaluation";
import { dataFolder, sizeArgument } from "./support/arguments.js";
import { firstPhrases, tfIdf } from "./support/baselines.js";
import { mean } from "./support/statistics.js";
import { printTable } from "./support/table.js";

const ENGLISH_SETS = ["inspec", "semeval2017", "duc2001", "semeval2010", "nus", "krapivin"];

const folder = join(dataFolder("[DOCUMENTS_PER_SET]"), "keyphrases");
const mostDocuments = sizeArgument(0, Infinity);

function withScorer(scorer: ExtractOptions["scorer"]): Predictor {
  return ({ documents }, top) =>
    documents.map(({ title, text }) => extract({ title, text }, { scorer, top }).map(({ phrase }) => phrase));
}

const extractors: Record<string, Predictor> = {
  "phraserank, learned": withScorer("learned"),
  "phraserank, pagerank": withScorer("pagerank"),
  "First phrases": firstPhrases,
  "TF-IDF": tfIdf,
};

async function compare(title: string, inputs: string[]): Promise<void> {
  const sets: GoldSet[] = [];
  for await (const { name, documents } of readGold(inputs))
    sets.push({ name, documents: documents.slice(0, mostDocuments) });
  const rows = [];
  for (const [name, predict] of Object.entries(extractors)) {
    const scores = [];
    for await (const { f1 } of evaluateKeyphrases(sets, predict, { at: [10] })) scores.push(100 * f1);
    rows.push([name, ...[...scores, mean(scores)].map((score) => score.toFixed(2))]);
  }
  printTable(title, ["Extractor", ...sets.map(({ name }) => name), "Mean"], rows);
}

await compare(
  "F1@10 in English, %",
  ENGLISH_SETS.map((name) => join(folder, "test", `${name}.jsonl.gz`)),
);
await compare("F1@10 in other languages, detected for each document, %", [join(folder, "languages")]);
