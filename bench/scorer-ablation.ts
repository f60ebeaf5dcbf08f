// What the learned scorer depends on: the PageRank values, and each training set. It trains a model for each.
import { join } from "node:path";
import { type ExtractOptions, extract, type Model } from "phraserank";
import { evaluateKeyphrases, type GoldSet, readGold } from "phraserank/evaluation";
import { LONG_PHRASES_ONLY, toExampleSets, trainEnglish } from "../scripts/train/scorer.js";
import { englishSets } from "../scripts/train/sets.js";
import { dataFolder } from "./support/arguments.js";
import { mean } from "./support/statistics.js";
import { printTable } from "./support/table.js";

const SCORED_DOCUMENTS = 600;
const data = dataFolder();

async function f1(sets: GoldSet[], options: ExtractOptions): Promise<number[]> {
  const predict = ({ documents }: GoldSet): string[][] =>
    documents.map(({ title, text }) => extract({ title, text }, options).map(({ phrase }) => phrase));
  const scores = [];
  for await (const row of evaluateKeyphrases(sets, predict, { at: [10] })) scores.push(100 * row.f1);
  return scores;
}

function modelOf(examples: ReturnType<typeof toExampleSets>): Model {
  const model = trainEnglish(examples);
  return { ...model, neutral: model.english };
}

const cells = (scores: number[]): string[] => [...scores, mean(scores)].map((score) => score.toFixed(2));
const training = await englishSets(data);

const examples = toExampleSets(training);
const scored = training
  .filter(({ name }) => name !== LONG_PHRASES_ONLY)
  .map(({ name, documents }) => ({ name, documents: documents.slice(0, SCORED_DOCUMENTS) }));
const leftOut: number[] = [];
for (const set of scored) {
  const others = new Map([...examples].filter(([name]) => name !== set.name));
  leftOut.push(...(await f1([set], { model: modelOf(others) })));
}
printTable(
  "F1@10 on a training set, %",
  ["Scorer", ...scored.map(({ name }) => name), "Mean"],
  [
    ["learned, with that set left out", ...cells(leftOut)],
    ["pagerank", ...cells(await f1(scored, { scorer: "pagerank" }))],
  ],
);
examples.clear();

const test: GoldSet[] = [];
for await (const set of readGold([join(data, "keyphrases/test")], { language: "en" })) test.push(set);
// With no damping every word has the same rank, so the graph tells the scorer nothing.
const flat = modelOf(toExampleSets(training, { damping: 0 }));
printTable(
  "F1@10 on the test sets, %",
  ["Scorer", ...test.map(({ name }) => name), "Mean"],
  [
    ["Shipped", ...cells(await f1(test, {}))],
    ["Trained and run without PageRank", ...cells(await f1(test, { damping: 0, model: flat }))],
  ],
);
