// How well distinctive phrases and suggestions find the tags of Stack Exchange sites, which neither reads as text.
import { join } from "node:path";
import { countPhrases, distinctive, NOUN_PHRASE_PATTERN, type PhraseCounts, suggest } from "phraserank/collection";
import { readDocuments } from "phraserank/documents";
import { matchKey } from "phraserank/evaluation";
import { dataFolder } from "./support/arguments.js";
import { printTable } from "./support/table.js";

const SITES = ["crypto-train", "cooking-train", "physics-titles"];
const LEAST_QUESTIONS = 20;
const LIST_LENGTH = 2000;

const data = dataFolder();
const ownTags = new Map<string, string[]>();
const coverage = new Map<string, string[]>();

function record(table: Map<string, string[]>, row: string, found: boolean[]): void {
  const percent = (100 * found.filter(Boolean).length) / found.length;
  table.set(row, [...(table.get(row) ?? []), percent.toFixed(1)]);
}

for (const site of SITES) {
  const documents = () => readDocuments([join(data, "tags", `${site}.jsonl.gz`)]);
  const byTag = await countPhrases(documents(), { by: "tags" });
  for (const measure of ["log-likelihood", "ratio"] as const) {
    const groups = [...distinctive(byTag, { top: 5, measure })].filter((group) => group.documents >= LEAST_QUESTIONS);
    const found = groups.map(({ id, keyphrases }) =>
      keyphrases.some(({ phrase }) => matchKey(phrase) === matchKey(String(id))),
    );
    record(ownTags, measure, found);
  }

  const tags = [...new Set([...byTag.groups.keys()].map((tag) => matchKey(String(tag))))];
  const cover = (row: string, counts: PhraseCounts, options: Parameters<typeof suggest>[1]): void => {
    const listed = new Set(suggest(counts, { top: LIST_LENGTH, ...options }).map(({ phrase }) => matchKey(phrase)));
    record(
      coverage,
      row,
      tags.map((tag) => listed.has(tag)),
    );
  };
  const counts = await countPhrases(documents(), { perDocument: true });
  for (const method of ["keyphrases", "frequency", "tfidf", "idf", "pmi"] as const) cover(method, counts, { method });
  cover("frequency, nouns only", counts, { method: "frequency", nounsOnly: true });
  cover("chunks", await countPhrases(documents(), { pattern: NOUN_PHRASE_PATTERN }), { method: "chunks" });
}

const rows = (table: Map<string, string[]>) => [...table].map((row) => row.flat());
printTable(
  `Tags with ${LEAST_QUESTIONS} or more questions that are in their own group's top 5, %`,
  ["Measure", ...SITES],
  rows(ownTags),
);
printTable(`Distinct tags among the top ${LIST_LENGTH} suggestions, %`, ["Method", ...SITES], rows(coverage));
