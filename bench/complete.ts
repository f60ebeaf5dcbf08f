// The time of one completion from a loaded list, over every prefix of a sample of its phrases.
import { join } from "node:path";
import { countPhrases, createCompleter, suggest } from "phraserank/collection";
import { readDocuments } from "phraserank/documents";
import { dataFolder, sizeArgument } from "./support/arguments.js";
import { median } from "./support/statistics.js";
import { printTable } from "./support/table.js";

const data = dataFolder("[PHRASES=100000]");
const counts = await countPhrases(readDocuments([join(data, "tags", "physics-titles.jsonl.gz")]));
const suggestions = suggest(counts, { method: "frequency", top: sizeArgument(0, 100_000) });

function milliseconds(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

const loading = milliseconds(() => createCompleter(suggestions));
const completer = createCompleter(suggestions);
const sample = suggestions.filter((_, at) => at % 50 === 0).map(({ phrase }) => phrase);
const rows = [1, 2, 4, 8].map((length) => {
  const times = sample.map((phrase) => milliseconds(() => completer(phrase.slice(0, length)))).sort((a, b) => a - b);
  return [`${length} characters`, median(times).toFixed(3), times[Math.floor(0.99 * times.length)].toFixed(3)];
});
printTable(
  `${suggestions.length} phrases, loaded in ${loading.toFixed(0)} ms`,
  ["Prefix", "Median, ms", "99th percentile, ms"],
  rows,
);
