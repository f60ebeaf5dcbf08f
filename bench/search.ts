// Search quality of each mode on the three judged collections, with the default settings.
import { join } from "node:path";
import { evaluateSearch, readJudgements } from "phraserank/corpus";
import { dataFolder } from "./support/arguments.js";
import { loadDocuments, scratchIndex } from "./support/collections.js";
import { mean } from "./support/statistics.js";
import { printTable } from "./support/table.js";

const data = dataFolder();
const SETS = ["cranfield", "scifact", "cacm"];
const RUNS = {
  "blend (default)": {},
  "blend, feedback": { feedback: true },
  bm25: { mode: "bm25" },
  "bm25, feedback": { mode: "bm25", feedback: true },
  lsa: { mode: "lsa" },
} as const;

const scores = Object.keys(RUNS).map(() => ({ ndcg10: [] as number[], map: [] as number[] }));
for (const set of SETS) {
  const folder = join(data, "search", set);
  const store = await scratchIndex(await loadDocuments(join(folder, "docs.jsonl.gz")));
  const queries = await loadDocuments(join(folder, "queries.jsonl.gz"));
  const judgements = await readJudgements(join(folder, "qrels.txt"));
  for (const [run, options] of Object.values(RUNS).entries()) {
    const { ndcg10, map } = await evaluateSearch(store, queries, judgements, options);
    scores[run].ndcg10.push(ndcg10);
    scores[run].map.push(map);
  }
}

for (const [title, measure] of [
  ["nDCG@10", "ndcg10"],
  ["MAP", "map"],
] as const) {
  const rows = Object.keys(RUNS).map((name, run) => {
    const values = scores[run][measure];
    return [name, ...[...values, mean(values)].map((value) => value.toFixed(3))];
  });
  printTable(title, ["Mode", ...SETS, "Mean"], rows);
}
