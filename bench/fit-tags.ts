// Fits the weights of src/corpus/tags/tag-model.ts by logistic regression, on the train files alone. Each document is
// tagged on the evidence of the others. One slice is fitted on; another, held out, scores the shipped and new weights.
import { join } from "node:path";
import { openIndex } from "../dist/corpus/open-index.js";
import { DEFAULT_NEIGHBOURS } from "../dist/corpus/tags/tag.js";
import { MOST_TAGS, TagCatalogue } from "../dist/corpus/tags/tag-catalogue.js";
import { findNeighbours, gatherEvidence } from "../dist/corpus/tags/tag-evidence.js";
import { TAG_WEIGHTS, type TagFeatures, tagFeatures, tagProbability } from "../dist/corpus/tags/tag-model.js";
import { textTerms } from "../dist/corpus/text-terms.js";
import { dataFolder, sizeArgument } from "./support/arguments.js";
import { loadDocuments, scratchIndex } from "./support/collections.js";
import { fitLogistic } from "./support/logistic.js";
import { printTable } from "./support/table.js";

const data = dataFolder("[DOCUMENTS_IN_A_SLICE]");
const sliceSize = sizeArgument(0, 2000);
const RIDGE = 0.1;

interface Example {
  trueTags: number;
  candidates: { features: TagFeatures; isTrue: boolean }[];
}

async function examplesOf(set: string): Promise<Example[]> {
  const documents = await loadDocuments(join(data, "tags", `${set}-train.jsonl.gz`));
  const index = await openIndex(await scratchIndex(documents, { dimensions: 0 }));
  const catalogue = new TagCatalogue(await index.store.tagCounts(MOST_TAGS), index.settings, index.settings.language);
  const examples: Example[] = [];
  for (let step = 0; step < 2 * sliceSize; step++) {
    const { id, title, text, tags = [] } = documents[Math.floor((step * documents.length) / (2 * sliceSize))];
    const terms = textTerms({ title, text }, index.settings);
    const neighbourhood = await findNeighbours(index, terms, id, DEFAULT_NEIGHBOURS.weighted);
    const candidates = (await gatherEvidence(index, catalogue, terms, neighbourhood)).map((evidence) => ({
      features: tagFeatures(evidence),
      isTrue: tags.includes(evidence.tag),
    }));
    examples.push({ trueTags: tags.length, candidates });
  }
  return examples;
}

function fitWeights(examples: Example[]): TagFeatures {
  const all = examples.flatMap(({ candidates }) => candidates);
  return fitLogistic(
    all.map(({ features, isTrue }) => ({ features, outcome: Number(isTrue), weight: 1 })),
    RIDGE,
  );
}

function recall(examples: Example[], weights: TagFeatures): string {
  const found = examples.flatMap(({ candidates }) =>
    candidates
      .map(({ features, isTrue }) => ({ score: tagProbability(features, weights), isTrue }))
      .sort((a, b) => b.score - a.score)
      .slice(0, 10)
      .filter(({ isTrue }) => isTrue),
  );
  return ((100 * found.length) / examples.reduce((sum, { trueTags }) => sum + trueTags, 0)).toFixed(1);
}

const sets = [await examplesOf("cooking"), await examplesOf("crypto")];
const [fitting, heldOut] = [0, 1].map((slice) => sets.map((all) => all.filter((_, index) => index % 2 === slice)));
const fitted = fitWeights(fitting.flat());
const rows: [string, TagFeatures][] = [
  ["shipped", TAG_WEIGHTS],
  ["fitted on both", fitted],
  ["fitted on cooking", fitWeights(fitting[0])],
  ["fitted on crypto", fitWeights(fitting[1])],
];
printTable(
  "True tags in the top 10 on the held-out slices, %",
  ["Weights", "cooking", "crypto"],
  rows.map(([name, weights]) => [name, ...heldOut.map((examples) => recall(examples, weights))]),
);
console.log(fitted);
