import type { TokenizeOptions } from "../../analysis/options.js";
import { splitBatchOptions } from "../../batch/extract.js";
import type { Stream } from "../../batch/map.js";
import { checkOptions, numberBetween, type Rules, wholeNumber } from "../../support/rules.js";
import type { CollectionDocument } from "../counts/field-values.js";
import {
  type CollectionWords,
  collectWords,
  sampleOf,
  type WordOptions,
  wordRules,
} from "../words/collection-words.js";
import type { Neighbours } from "../words/neighbours.js";
import { findVocabulary } from "./find-vocabulary.js";
import { evidenceFinder, neighboursIn } from "./tag-evidence.js";
import { FEW_DOCUMENTS, topicsOf } from "./topics.js";
import { namesByTag, type Vocabulary, vocabularyRule } from "./vocabulary.js";
import { chance, TAG_WEIGHTS } from "./weights.js";

export interface TagCollectionOptions extends WordOptions {
  /** The tags that may be given. By default they are found in the documents. */
  vocabulary?: Vocabulary;
  /** The most tags a document. Default 3. */
  top?: number;
  /** Tags that score less are left out. By default, unlikely ones are. */
  minScore?: number;
}

export interface TaggedDocument {
  id: CollectionDocument["id"];
  /** Best first. The score, from 0 to 1, estimates the chance that a person would choose the tag. */
  tags: { tag: string; score: number }[];
}

export interface TaggedCollection {
  /** The list that was given or found. Giving it again gives the same tags. */
  vocabulary: Vocabulary;
  /** In input order, without those that failed. */
  documents: TaggedDocument[];
}

const rules: Rules<TagCollectionOptions> = {
  vocabulary: vocabularyRule,
  top: wholeNumber(1),
  minScore: numberBetween(0, 1),
  ...wordRules,
};

const DEFAULT_TOP = 3;
const DEFAULT_MIN_SCORE = 0.2;
/** In a document of so few words, no mention is in passing. */
const SHORT_DOCUMENT = 40;
/** A vocabulary is sought in a sample of this size. */
const SAMPLE = 10_000;

/** Tags documents without any tagged examples. Their own tags play no part, and like documents lend each other evidence. */
export async function tagCollection(
  input: Stream<CollectionDocument>,
  options: TagCollectionOptions = {},
): Promise<TaggedCollection> {
  checkOptions(options, rules);
  const { vocabulary: given, top, minScore, ...reading } = options;
  const { settings } = splitBatchOptions(reading);
  const ids: TaggedDocument["id"][] = [];
  const words = await collectWords(input, reading, ({ id }) => ids.push(id));
  const sample = given ? undefined : sampleWithNeighbours(words);
  const vocabulary = sample ? ownVocabulary(sample, settings) : (given as Vocabulary);
  const neighboursOf = sample?.documents === words.documents ? sample.neighboursOf : neighboursIn(words);
  const tagsOf = tagger(words, neighboursOf, namesByTag(vocabulary), settings, { top, minScore });
  return { vocabulary, documents: ids.map((id, row) => ({ id, tags: tagsOf(row) })) };
}

interface Sample extends CollectionWords {
  neighboursOf(row: number): Neighbours;
}

/** A small collection is its own sample, so these neighbours serve for tagging it too. */
function sampleWithNeighbours({ forms, documents: all }: CollectionWords): Sample {
  const documents = sampleOf(all, SAMPLE);
  const nearest = neighboursIn({ forms, documents });
  const neighbours = documents.map((_, row) => nearest(row));
  return { forms, documents, neighboursOf: (row) => neighbours[row] };
}

/** The found tags, less those that a trial gives to fewer than two documents. */
function ownVocabulary(sample: Sample, settings: TokenizeOptions): Vocabulary {
  const { documents, neighboursOf } = sample;
  const found = findVocabulary(topicsOf(sample, neighboursOf), documents.length);
  const tagsOf = tagger(sample, neighboursOf, namesByTag(Object.fromEntries(found)), settings, {});
  const uses = new Map<string, number>();
  for (const row of documents.keys()) for (const { tag } of tagsOf(row)) uses.set(tag, (uses.get(tag) ?? 0) + 1);
  const least = documents.length < FEW_DOCUMENTS ? 1 : 2;
  return Object.fromEntries([...found].filter(([tag]) => (uses.get(tag) ?? 0) >= least));
}

function tagger(
  words: CollectionWords,
  neighboursOf: (row: number) => Neighbours,
  names: Map<string, string[]>,
  settings: TokenizeOptions,
  { top = DEFAULT_TOP, minScore }: TagCollectionOptions,
): (row: number) => TaggedDocument["tags"] {
  const tags = [...names.keys()];
  const evidenceOf = evidenceFinder(words, neighboursOf, [...names.values()], settings);
  return (row) => {
    const isShort = words.documents[row].tokens.length <= SHORT_DOCUMENT;
    const scored = evidenceOf(row).map((evidence) => ({ evidence, score: chance(evidence.features, TAG_WEIGHTS) }));
    const chosen = new Map<number | undefined, TaggedDocument["tags"][number]>();
    for (const { evidence, score } of scored.sort((a, b) => b.score - a.score || a.evidence.tag - b.evidence.tag)) {
      const isKept = evidence.isNamed && (isShort || chosen.size === 0);
      if (score < (minScore ?? (isKept ? 0 : DEFAULT_MIN_SCORE))) continue;
      if (chosen.has(evidence.within)) continue;
      chosen.set(evidence.tag, { tag: tags[evidence.tag], score: Number(score.toPrecision(4)) });
      if (chosen.size === top) break;
    }
    return [...chosen.values()];
  };
}
