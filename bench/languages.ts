// Noun phrases and language detection, judged by the treebanks' test parts. Choose nothing by them.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { detectLanguage } from "phraserank";
import { readTreebank, write } from "../scripts/train/treebank.js";
import { dataFolder } from "./support/arguments.js";
import { judgePhrases } from "./support/noun-phrases.js";
import { mean } from "./support/statistics.js";
import { printTable } from "./support/table.js";

const DETECTED_SENTENCES = 150;
const SHORTEST_SENTENCE = 40;

const folder = join(dataFolder(), "treebanks/test");
const rows = readdirSync(folder).map((file) => {
  const [code] = file.split(".");
  const sentences = readTreebank(join(folder, file));
  const { share, length } = judgePhrases(sentences);
  const texts = sentences
    .map((sentence) => write(sentence).text.trim())
    .filter((text) => text.length >= SHORTEST_SENTENCE)
    .slice(0, DETECTED_SENTENCES);
  return { code, figures: [100 * share, length, mean(texts.map((text) => (detectLanguage(text) === code ? 100 : 0)))] };
});
const means = [0, 1, 2].map((column) => mean(rows.map(({ figures }) => figures[column])));
printTable(
  "Against the treebanks",
  ["Language", "No noun phrase, %", "Phrases a list", "Sentences detected, %"],
  [...rows, { code: "Mean", figures: means }].map(({ code, figures }) => [
    code,
    ...figures.map((figure) => figure.toFixed(1)),
  ]),
);
