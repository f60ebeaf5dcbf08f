// What a byte costs in each language, and with long lists of options, against a byte of English news.
import { join } from "node:path";
import { type ExtractOptions, extract } from "phraserank";
import { readGold } from "phraserank/evaluation";
import { dataFolder } from "./support/arguments.js";
import { printTable } from "./support/table.js";

const WARM_UP_SHARE = 0.3;
const LIST_SIZE = 20_000;
const folder = join(dataFolder(), "keyphrases");

async function textsIn(input: string): Promise<Map<string, string[]>> {
  const sets = new Map<string, string[]>();
  for await (const { name, documents } of readGold([join(folder, input)]))
    sets.set(
      name,
      documents.map(({ title = "", text }) => `${title}\n\n${text}`),
    );
  return sets;
}

/** Nanoseconds a byte. Each timed text is new to the process. */
function cost(texts: string[], options: ExtractOptions = {}): number {
  const split = Math.ceil(WARM_UP_SHARE * texts.length);
  for (const text of texts.slice(0, split)) extract(text, options);
  const timed = texts.slice(split);
  const start = performance.now();
  for (const text of timed) extract(text, options);
  return (1e6 * (performance.now() - start)) / Buffer.byteLength(timed.join(""));
}

const [news] = (await textsIn("train/guardian.jsonl.gz")).values();
const slice = (part: number): string[] => news.slice(500 * part, 500 * (part + 1));
const words = [
  ...new Set(
    news
      .slice(3000)
      .join(" ")
      .match(/[a-z]{5,}/g),
  ),
].slice(0, LIST_SIZE);
const synonyms = Object.fromEntries(words.map((word, at) => [`${word} ${words[(7 * at) % words.length]}`, word]));

// The compiler warms up on another language's words, so that English meets its own as the others do.
const languages = await textsIn("languages");
cost((await textsIn("languages/dev/es-cacic.jsonl.gz")).get("es-cacic") as string[], { language: "ca" });
const english = cost(slice(0));
const lists: [string, number][] = [
  ["20,000 synonyms", cost(slice(1), { synonyms }) / cost(slice(2))],
  ["20,000 focus words", cost(slice(3), { focus: words }) / cost(slice(4))],
];
printTable(
  `Times the cost of a byte of English news, which is ${english.toFixed(0)} ns`,
  ["Input", "Times"],
  [...[...languages].map(([name, texts]): [string, number] => [name, cost(texts) / english]), ...lists].map(
    ([name, times]) => [name, times.toFixed(2)],
  ),
);
