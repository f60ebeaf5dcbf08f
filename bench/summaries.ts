// ROUGE-1 of summaries against people's, beside the first sentences, and time at a tenth of a book and at all of it.
import { join } from "node:path";
import { summarize, tokenize } from "phraserank";
import { matchKey } from "phraserank/evaluation";
import { sentencesOf } from "../dist/summary/sentences.js";
import { dataFolder } from "./support/arguments.js";
import { loadDocuments } from "./support/collections.js";
import { mean, sharedCount } from "./support/statistics.js";
import { printTable } from "./support/table.js";

const data = dataFolder();

/** The F1 of shared Porter stems. */
function rouge1(summary: string, reference: string): number {
  const [found, wanted] = [summary, reference].map((text) => matchKey(text, "en").split(" "));
  return (2 * sharedCount(found, wanted)) / (found.length + wanted.length);
}

const rows: string[][] = [];
for (const [set, sentences] of Object.entries({ news: 3, papers: 8 })) {
  const documents = await loadDocuments(join(data, "summaries", `${set}.jsonl.gz`));
  const methods = [
    (title: string | undefined, text: string) => summarize({ title, text }, { sentences }),
    (_: string | undefined, text: string) => sentencesOf(tokenize(text)).slice(0, sentences),
  ];
  const scores = methods.map((method) =>
    documents.map(({ title, text, fields }) => {
      const summary = method(title, text).map(({ start, end }) => text.slice(start, end));
      return mean((fields.summaries as string[]).map((reference) => rouge1(summary.join(" "), reference)));
    }),
  );
  rows.push([`${set}, ${sentences} sentences`, ...scores.map((each) => (100 * mean(each)).toFixed(1))]);
}
printTable("ROUGE-1", ["Set", "summarize", "First sentences"], rows);

const [{ text: book }] = await loadDocuments(join(data, "books", "war-and-peace.txt.gz"));
const times = [0.1, 0.3, 1].map((share) => {
  const before = process.cpuUsage();
  summarize(book.slice(0, share * book.length), { sentences: 10 });
  const { user, system } = process.cpuUsage(before);
  return [((share * book.length) / 1e6).toFixed(2), ((user + system) / 1e6).toFixed(2)];
});
printTable("War and Peace", ["Million characters", "CPU seconds"], times);
