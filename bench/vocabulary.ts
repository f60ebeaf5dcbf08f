// Tagging without tagged examples: F1 of the best three tags, with the list of every tag's name and with no list.
// With "train" after the folder it scores train documents that fit-vocabulary.ts leaves out, for choosing settings.
import { join } from "node:path";
import { type TaggedDocument, tagCollection } from "phraserank/collection";
import type { SourceDocument } from "phraserank/documents";
import { matchKey } from "phraserank/evaluation";
import { dataFolder } from "./support/arguments.js";
import { loadDocuments } from "./support/collections.js";
import { printTable } from "./support/table.js";

const data = dataFolder("[train]");
const keysOf = (tags: string[]): Set<string> => new Set(tags.map((tag) => matchKey(tag, "en")));

function f1(tagged: TaggedDocument[], gold: SourceDocument[]): string {
  let [matches, total] = [0, 0];
  for (const [at, { tags }] of tagged.entries()) {
    const [given, wanted] = [keysOf(tags.map(({ tag }) => tag)), keysOf(gold[at].tags ?? [])];
    matches += [...given].filter((key) => wanted.has(key)).length;
    total += given.size + wanted.size;
  }
  return ((200 * matches) / total).toFixed(1);
}

const rows: (string | number)[][] = [];
for (const set of ["cooking", "crypto"]) {
  const train = await loadDocuments(join(data, "tags", `${set}-train.jsonl.gz`));
  const gold =
    process.argv[3] === "train"
      ? train.filter((_, at) => at % 2 === 1).slice(0, 1000)
      : await loadDocuments(join(data, "tags", `${set}-test.jsonl.gz`));
  const documents = gold.map(({ id, title, text }) => ({ id, title, text }));
  const vocabulary = [...new Set([...train, ...gold].flatMap(({ tags = [] }) => tags))].sort();
  const [listed, found] = [await tagCollection(documents, { vocabulary }), await tagCollection(documents)];
  const used = new Set(found.documents.flatMap(({ tags }) => tags.map(({ tag }) => tag)));
  rows.push([set, f1(listed.documents, gold), f1(found.documents, gold), used.size]);
}
printTable("F1@3", ["Set", "With the list", "With none", "Tags found"], rows);
