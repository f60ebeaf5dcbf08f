// What the learned scorer depends on: each training set, and the PageRank values. It trains six models.
import { join } from "node:path";
import { type ExtractOptions, extract } from "phraserank";
import { evaluateKeyphrases, type GoldSet, readGold } from "phraserank/evaluation";
import { fitShippedModel, LONG_PHRASES_ONLY } from "../dist/training/shipped-model.js";
import { dataFolder } from "./support/arguments.js";
import { mean } from "./support/statistics.js";
import { printTable } from "./support/table.js";

const folder = join(dataFolder(), "keyphrases");

async function setsIn(name: string): Promise<GoldSet[]> {
  const sets: GoldSet[] = [];
  for await (const set of readGold([join(folder, name)], { language: "en" })) sets.push(set);
  return sets;
}

async function f1(sets: GoldSet[], options: ExtractOptions): Promise<number[]> {
  const predict = ({ documents }: GoldSet): string[][] =>
    documents.map(({ title, text }) => extract({ title, text }, options).map(({ phrase }) => phrase));
  const scores = [];
  for await (const row of evaluateKeyphrases(sets, predict, { at: [10] })) scores.push(100 * row.f1);
  return scores;
}

const cells = (scores: number[]): string[] => [...scores, mean(scores)].map((score) => score.toFixed(2));
const training = await setsIn("train");
const test = await setsIn("test");

// With no damping every word has the same rank, so the graph tells the scorer nothing.
printTable(
  "F1@10 on the test sets, %",
  ["Scorer", ...test.map(({ name }) => name), "Mean"],
  [
    ["Shipped", ...cells(await f1(test, {}))],
    [
      "Trained and run without PageRank",
      ...cells(await f1(test, { damping: 0, model: fitShippedModel(training, { damping: 0 }) })),
    ],
  ],
);

const scored = training.filter(({ name }) => name !== LONG_PHRASES_ONLY);
const leftOut: number[] = [];
for (const set of scored)
  leftOut.push(...(await f1([set], { model: fitShippedModel(training.filter((other) => other !== set)) })));
printTable(
  "F1@10 on a training set, %",
  ["Scorer", ...scored.map(({ name }) => name), "Mean"],
  [
    ["learned, with that set left out", ...cells(leftOut)],
    ["pagerank", ...cells(await f1(scored, { scorer: "pagerank" }))],
  ],
);
