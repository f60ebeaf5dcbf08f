import { Vocabularies } from "../analysis/vocabulary.js";
import { comparePhrases, type GoldDocument } from "../evaluation/compare.js";
import { microScores, tallyOf } from "../evaluation/scores.js";
import shipped from "../generated/scorer.js";
import { PhraseFinder } from "../phrases/extractor.js";
import type { ExtractOptions } from "../phrases/options.js";
import { priorOf } from "../phrases/scoring/learned-scorer.js";
import type { Memory } from "../phrases/scoring/memory.js";
import { MODEL_VERSION, type Model, type Network, type TrainedOptions } from "../phrases/scoring/model.js";
import { InputError } from "../support/errors.js";
import { seededRandom, shuffled } from "../support/random.js";
import { checkValue, listOf, record, string, strings, wholeNumber } from "../support/rules.js";
import { type Example, toExample } from "./examples.js";
import { fitNetwork } from "./fit-network.js";
import { remember } from "./remember.js";
import { toRows } from "./rows.js";

/** Extraction options, which the model stores. `model` is the one to start from; `top` is F1's k. */
export interface TrainOptions extends Omit<ExtractOptions, "scorer"> {
  seed?: number;
}

export interface TrainingDocument extends Omit<GoldDocument, "id" | "language"> {
  /** By default it is detected. */
  language?: string;
}

export interface TrainingResult {
  /** Fitted to all documents, once the held-out ones have been measured. */
  model: Model;
  documents: number;
  heldOut: number;
  k: number;
  /** F1 at k on the held-out documents, as fractions of 1. */
  before: number;
  after: number;
}

const LEAST_DOCUMENTS = 5;
const HELD_OUT_SHARE = 0.2;

const documentsRule = listOf(
  {
    expected: "a document",
    accepts: (value) =>
      record.accepts(value) &&
      string.accepts((value as GoldDocument).text) &&
      strings.accepts((value as GoldDocument).keyphrases),
  },
  "a list of { text, keyphrases }",
);

type Labelled = Example & { truth: GoldDocument };

const hasGold = ({ gold }: Example): boolean => gold.size > 0;

/** Fits the scorer to the user's gold phrases, going on from the shipped one. The same input gives the same model. */
export function trainScorer(
  documents: readonly TrainingDocument[],
  { seed = 1, ...options }: TrainOptions = {},
): TrainingResult {
  checkValue("documents", documents, documentsRule);
  checkValue("seed", seed, wholeNumber(0));
  const finder = new PhraseFinder(options, new Vocabularies());
  const { model: start = shipped, top: k } = finder.settings;
  if (documents.length < LEAST_DOCUMENTS) {
    throw new InputError(`training needs at least ${LEAST_DOCUMENTS} documents, and there are ${documents.length}`);
  }
  const examples = shuffled(documents, seededRandom(seed)).map(
    ({ title, text, keyphrases, language }, id): Labelled => {
      const document = finder.read({ title, text }, (ranked) => ranked);
      const truth = { id, text, keyphrases, language: language ?? document.tokens.language };
      return { ...toExample(truth, document), truth };
    },
  );
  if (!examples.some(hasGold)) {
    throw new InputError(
      "none of the gold phrases occurs in its document as a phrase, so there is nothing to learn from",
    );
  }

  const heldOut = examples.slice(0, Math.round(HELD_OUT_SHARE * examples.length));
  const f1 = (model: Model): number => {
    const tallies = heldOut.map(({ truth, document }) => {
      const phrases = finder.choose(document, { model }).keyphrases.map(({ phrase }) => phrase);
      return tallyOf(comparePhrases(truth, phrases, [k])[0]);
    });
    return microScores(tallies).f1;
  };
  const after = f1(adapt(start, examples.slice(heldOut.length), seed));
  return {
    model: { ...adapt(start, examples, seed), options: optionsToStore(start, options) },
    documents: examples.length,
    heldOut: heldOut.length,
    k,
    before: f1(start),
    after,
  };
}

/** A tagger or a stemmer that is a function cannot be stored, and must be given again. */
function optionsToStore(start: Model, options: ExtractOptions): TrainedOptions {
  const { language, tagger, stopWords, keepWords, terms, synonyms, window, damping, minWords, maxWords } = options;
  const given = { language, tagger, stopWords, keepWords, terms, synonyms, window, damping, minWords, maxWords };
  return { ...start.options, ...JSON.parse(JSON.stringify(given)) };
}

function adapt(start: Model, examples: readonly Example[], seed: number): Model {
  const prior = priorOf(start);
  const { whole, heldOut } = remember(examples, { prior, earlier: start.memory });
  const memoryFor = (example: Example): Memory => heldOut.get(example) as Memory;
  const languageOf = (example: Example): string => example.document.tokens.language;
  const refit = (network: Network, own: Example[]): Network => {
    if (!own.some(hasGold)) return network;
    const rows = toRows([{ examples: own, weight: 1 }], { features: network.features, prior, memoryFor });
    // The fewer the rows, the closer the weights are held to where they started.
    const decay = 1e-3 + 20 / rows.labels.length;
    return fitNetwork(rows, {
      seed,
      samples: Math.min(1_000_000, 50_000 + 10 * rows.labels.length),
      learningRate: 0.01,
      decay,
      start: network,
    });
  };
  return {
    ...start,
    version: MODEL_VERSION,
    prior,
    memory: whole,
    english: refit(
      start.english,
      examples.filter((example) => languageOf(example) === "en"),
    ),
    neutral: refit(
      start.neutral,
      examples.filter((example) => languageOf(example) !== "en"),
    ),
  };
}
