// extract() beside two other npm packages, on one thread. Each document is timed once, and never during the warm-up.
import { createRequire } from "node:module";
import { join } from "node:path";
import { toString as textOf } from "nlcst-to-string";
import { extract } from "phraserank";
import { type GoldDocument, readGold } from "phraserank/evaluation";
import { retext } from "retext";
import retextKeywords from "retext-keywords";
import retextPos from "retext-pos";
import { dataFolder, sizeArgument } from "./support/arguments.js";
import { geometricMean } from "./support/statistics.js";
import { printTable } from "./support/table.js";

const SETS = ["inspec", "duc2001", "nus"];
const WARM_UP_SHARE = 0.3;
/** The tools take turns after this many documents, so that a change in the machine's load hits all alike. */
const TURN_DOCUMENTS = 10;

const data = dataFolder("[DOCUMENTS_PER_SET]");
const mostDocuments = sizeArgument(0, Infinity);

const rake = createRequire(import.meta.url)("rake-modified").default;
const keywordProcessor = retext().use(retextPos).use(retextKeywords, { maximum: 10 }).freeze();

const tools: Record<string, (text: string) => string[]> = {
  phraserank: (text) => extract(text).map(({ phrase }) => phrase),
  "rake-modified": (text) => Object.keys(rake(text)).slice(0, 10),
  "retext-keywords"(text) {
    // Parsing and running, without writing the tree back to text, which the job does not need.
    let phrases: string[] = [];
    keywordProcessor.run(keywordProcessor.parse(text), text, (error, _tree, file) => {
      if (error) throw error;
      phrases = (file?.data.keyphrases ?? []).map(({ matches }) => textOf(matches[0].nodes));
    });
    return phrases;
  },
};
const names = Object.keys(tools);

const wholeText = ({ title, text }: GoldDocument) => (title ? `${title}\n\n${text}` : text);
const sets: { warmUp: string[]; timed: string[] }[] = [];
for await (const { documents } of readGold(SETS.map((name) => join(data, "keyphrases/test", `${name}.jsonl.gz`)))) {
  const texts = documents.slice(0, mostDocuments).map(wholeText);
  const split = Math.ceil(texts.length * WARM_UP_SHARE);
  sets.push({ warmUp: texts.slice(0, split), timed: texts.slice(split) });
}

for (const { warmUp } of sets) secondsOfEachTool(warmUp);
const speeds = sets.map(({ timed }) => {
  const words = timed.reduce((sum, text) => sum + text.split(/\s+/).length, 0);
  return secondsOfEachTool(timed).map((seconds) => words / seconds / 1000);
});

const withMean = (values: number[], digits: number) => [...values, geometricMean(values)].map((x) => x.toFixed(digits));
printTable(
  "Thousand words a second",
  ["Tool", ...SETS, "Geometric mean"],
  names.map((name, tool) => [
    name,
    ...withMean(
      speeds.map((own) => own[tool]),
      0,
    ),
  ]),
);
printTable(
  "phraserank's speed as a multiple of",
  ["Tool", ...SETS, "Geometric mean"],
  names.slice(1).map((name, peer) => [
    name,
    ...withMean(
      speeds.map((own) => own[0] / own[peer + 1]),
      2,
    ),
  ]),
);

function secondsOfEachTool(texts: string[]): number[] {
  const seconds = names.map(() => 0);
  for (let first = 0; first < texts.length; first += TURN_DOCUMENTS) {
    const turn = texts.slice(first, first + TURN_DOCUMENTS);
    for (const offset of names.keys()) {
      // The order alternates, so that no tool always collects the same other tool's garbage.
      const tool = (first / TURN_DOCUMENTS) % 2 === 0 ? offset : names.length - 1 - offset;
      const start = performance.now();
      const phrases = turn.flatMap((text) => tools[names[tool]](text));
      seconds[tool] += (performance.now() - start) / 1000;
      if (phrases.length === 0) throw new Error(`${names[tool]} found nothing`);
    }
  }
  return seconds;
}
