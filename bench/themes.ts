// Themes against known topics, by normalised mutual information, and the labels of the airline tweets.
import { join } from "node:path";
import { findThemes } from "phraserank/collection";
import type { SourceDocument } from "phraserank/documents";
import { dataFolder } from "./support/arguments.js";
import { loadDocuments } from "./support/collections.js";
import { printTable } from "./support/table.js";

const data = dataFolder();
const load = (path: string) => loadDocuments(join(data, `${path}.jsonl.gz`));

function countsOf(values: unknown[]): Map<unknown, number> {
  const counts = new Map<unknown, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

function entropy(values: unknown[]): number {
  const shares = [...countsOf(values).values()].map((count) => count / values.length);
  return -shares.reduce((sum, share) => sum + share * Math.log(share), 0);
}

function nmi(first: unknown[], second: unknown[]): number {
  const apart = entropy(first) + entropy(second);
  return (2 * (apart - entropy(first.map((value, at) => `${value}|${second[at]}`)))) / apart;
}

/** The documents that have just one of the twenty commonest values of a field, which is then their topic. */
function withOneTopic(documents: SourceDocument[], field: string): SourceDocument[] {
  const valuesOf = ({ fields }: SourceDocument) => fields[field] as string[];
  const commonest = [...countsOf(documents.flatMap(valuesOf))].sort((a, b) => b[1] - a[1]).slice(0, 20);
  return documents.flatMap((document) => {
    const topics = valuesOf(document).filter((value) => commonest.some(([topic]) => topic === value));
    return topics.length === 1 ? [{ ...document, fields: { topic: topics[0] } }] : [];
  });
}

const sets = {
  banking: await load("themes/banking"),
  cooking: await load("themes/cooking"),
  crypto: withOneTopic(await load("tags/crypto-train"), "tags"),
  guardian: withOneTopic(await load("keyphrases/train/guardian"), "keyphrases"),
};
const rows: (string | number)[][] = [];
for (const [set, documents] of Object.entries(sets)) {
  const topics = documents.map(({ fields }) => fields.topic);
  const top = new Set(topics).size;
  const { membership } = await findThemes(
    documents.map(({ id, title, text }) => ({ id, title, text })),
    { top },
  );
  rows.push([set, documents.length, top, nmi(topics, membership).toFixed(3)]);
}
printTable("Themes", ["Set", "Documents", "Topics", "NMI"], rows);

const { themes } = await findThemes(await load("themes/airline-tweets"), { dateField: "created" });
printTable(
  `Airline tweets: the largest of ${themes.length} themes`,
  ["Label", "Documents", "Rising"],
  themes.slice(0, 10).map(({ label, documents, rising }) => [label, documents, rising ? "yes" : ""]),
);
