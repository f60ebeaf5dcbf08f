// Fits the weights of src/collection/vocabulary/weights.ts on the train files alone, and prints them.
// Collections of several sizes are cut from each file, so that the weights suit a handful of documents as well as thousands.
import { join } from "node:path";
import type { SourceDocument } from "phraserank/documents";
import { matchKey } from "phraserank/evaluation";
import { evidenceFinder, neighboursIn } from "../dist/collection/vocabulary/tag-evidence.js";
import { topicsOf } from "../dist/collection/vocabulary/topics.js";
import type { TagFeatures, TopicFeatures } from "../dist/collection/vocabulary/weights.js";
import { collectWords } from "../dist/collection/words/collection-words.js";
import { dataFolder } from "./support/arguments.js";
import { loadDocuments } from "./support/collections.js";
import { type Example, fitLogistic } from "./support/logistic.js";

const data = dataFolder();
const FILES = {
  "tags/cooking-train": [2500, 1000, 1000, 150, 150, 150, 30, 30, 30, 5, 5],
  "tags/crypto-train": [2500, 1000, 1000, 150, 150, 150, 30, 30, 30, 5, 5],
  "keyphrases/train/guardian": [600, 150, 150, 30],
};
const tagsOf = ({ tags, fields }: SourceDocument): string[] => tags ?? (fields.keyphrases as string[]);
const keyOf = (tag: string): string => matchKey(tag, "en");

const tagExamples: Example<TagFeatures>[] = [];
const topicExamples: Example<TopicFeatures>[] = [];
for (const [file, sizes] of Object.entries(FILES)) {
  const all = await loadDocuments(join(data, `${file}.jsonl.gz`));
  const list = [...new Set(all.flatMap(tagsOf))];
  // Every other document of the first quarter is left for choosing settings.
  const unused = all.filter((_, at) => at % 2 === 0 || at > all.length / 4);
  for (const size of sizes) {
    const documents = unused.splice(0, size);
    const words = await collectWords(documents, {}, () => {});
    const neighboursOf = neighboursIn(words);
    const evidenceOf = evidenceFinder(
      words,
      neighboursOf,
      list.map((tag) => [tag]),
      {},
    );
    for (const [row, document] of documents.entries()) {
      for (const { tag, features } of evidenceOf(row)) {
        tagExamples.push({ features, outcome: Number(tagsOf(document).includes(list[tag])), weight: 1 });
      }
    }
    const keys = documents.map((document) => tagsOf(document).map(keyOf));
    for (const { spelling, rows, features } of topicsOf(words, neighboursOf)) {
      const key = keyOf(spelling);
      const outcome = rows.filter((row) => keys[row].includes(key)).length / rows.length;
      topicExamples.push({ features, outcome, weight: Math.sqrt(rows.length) });
    }
  }
}
console.log(
  JSON.stringify({ TAG_WEIGHTS: fitLogistic(tagExamples, 1), TOPIC_WEIGHTS: fitLogistic(topicExamples, 1) }, null, 2),
);
