// Tagging quality: the train file is indexed, and the test file tagged.
import { join } from "node:path";
import { evaluateTags } from "phraserank/corpus";
import { dataFolder } from "./support/arguments.js";
import { loadDocuments, scratchIndex } from "./support/collections.js";
import { printTable } from "./support/table.js";

const data = dataFolder();
const rows: string[][] = [];
for (const set of ["cooking", "crypto"]) {
  const store = await scratchIndex(await loadDocuments(join(data, "tags", `${set}-train.jsonl.gz`)), { dimensions: 0 });
  const test = await loadDocuments(join(data, "tags", `${set}-test.jsonl.gz`));
  for (const method of ["weighted", "vote"] as const) {
    const start = performance.now();
    const { recall, allFound, precisionAt1 } = await evaluateTags(store, test, { method });
    const rate = (1000 * test.length) / (performance.now() - start);
    const percentages = [recall, allFound, precisionAt1].map((share) => (100 * share).toFixed(1));
    rows.push([`${set}, ${method}`, ...percentages, rate.toFixed(0)]);
  }
}
printTable("Tagging, %", ["Set, method", "True tags in top 10", "All found", "Precision at 1", "Documents/s"], rows);
