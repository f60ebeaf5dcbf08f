import { Vocabularies } from "../../dist/analysis/vocabulary.js";
import type { GoldSet } from "../../dist/evaluation/index.js";
import { PhraseFinder } from "../../dist/phrases/extractor.js";
import type { ExtractOptions } from "../../dist/phrases/options.js";
import { CHEAP_FEATURES, FEATURES, type FeatureName } from "../../dist/phrases/scoring/feature-names.js";
import { Memory } from "../../dist/phrases/scoring/memory.js";
import { MODEL_FORMAT, MODEL_VERSION, type Model, type Network } from "../../dist/phrases/scoring/model.js";
import { FORMULA } from "../../dist/phrases/scoring/pagerank-scorer.js";
import { type Example, type ExampleSet, toExample } from "../../dist/training/examples.js";
import { fitNetwork, rounded } from "../../dist/training/fit-network.js";
import { remember } from "../../dist/training/remember.js";
import { toRows } from "../../dist/training/rows.js";

/** Inspec weighs most because its gold is whole phrases, which is what readers accept. A set that is not named has 1. */
const SET_WEIGHTS: Record<string, number> = {
  inspec: 5,
  kp20k: 0.7,
  krapivin: 1.2,
  semeval2010: 1.2,
  kpcrowd: 0.6,
  guardian: 0.5,
  newsmeta: 0.5,
  email: 0.6,
  stackexchange: 0.25,
  "cooking-train": 0.4,
  "crypto-train": 0.25,
};
const FIT = { seed: 1, samples: 3_000_000, learningRate: 0.006, decay: 6e-4 };
/** More units gained nothing on held-out documents. */
const HIDDEN_UNITS = { english: 15, neutral: 7 };
/** The untrained formula costs little on familiar text, and keeps phrases whole on a genre that was left out. */
const FORMULA_SHARE = 0.3;
/** As many entries as the browser bundle has room for. */
const MEMORY_SIZE = 48_000;
/** English examples steady the other languages' network, for the families that have no gold. */
const ENGLISH_SHARE = 0.25;

/** This set marks nearly every noun as gold, so only its longer phrases say anything. */
export const LONG_PHRASES_ONLY = "kpcrowd";
const LANGUAGE_FEATURES: FeatureName[] = ["head first", "compounding", "unspaced", "own script"];
/** These need a lexicon, or English's memory of gold. */
const ENGLISH_ONLY =
  /lift|familiarity|place$|person|plurals|gerund|rarity$|document's (?!names)|sentence length|questions|before of|after an article/;
/** One document in so many is read without its title, as many of users' documents come. */
const UNTITLED = 4;
const NOTHING = new Memory("");
const FLAT: Network = { features: ["count"], means: [0], deviations: [1], rows: [[0, 0]], outputs: [] };

export function toExampleSets(sets: readonly GoldSet[], options: ExtractOptions = {}): Map<string, Example[]> {
  const vocabularies = new Vocabularies();
  return new Map(
    sets.map(({ name, documents }) => {
      const examples = documents.map((gold, at) => {
        const finder = new PhraseFinder({ ...options, language: gold.language }, vocabularies);
        const document = finder.read(at % UNTITLED === 0 ? { text: gold.text } : gold, (ranked) => ranked);
        const spans = name === LONG_PHRASES_ONLY ? document.spans.filter(({ length }) => length > 1) : document.spans;
        return toExample(gold, { ...document, spans });
      });
      return [name, examples];
    }),
  );
}

const weighted = (sets: Map<string, Example[]>, share = 1): ExampleSet[] =>
  [...sets].map(([name, examples]) => ({ examples, weight: share * (SET_WEIGHTS[name] ?? 1) }));

function fitPrior(english: Map<string, Example[]>): Network {
  // A few hundred documents of each set are plenty for a linear model.
  const sample = new Map(
    [...english].map(([name, examples]) => [
      name,
      examples.slice(0, examples[0].document.spans.length > 800 ? 60 : 400),
    ]),
  );
  const rows = toRows(weighted(sample), {
    features: CHEAP_FEATURES,
    prior: FLAT,
    memoryFor: () => NOTHING,
    spansOf: ({ document }) => document.spans,
  });
  return fitNetwork(rows, { ...FIT, learningRate: 0.02, decay: 1e-5, start: 0 });
}

function fitEnglish(english: Map<string, Example[]>, prior: Network, memories: Map<Example, Memory>): Network {
  const features = FEATURES.filter((name) => !LANGUAGE_FEATURES.includes(name));
  const rows = toRows(weighted(english), { features, prior, memoryFor: (example) => memories.get(example) as Memory });
  return fitNetwork(rows, { ...FIT, start: HIDDEN_UNITS.english });
}

/** The formula is linear in features that the network reads, so it mixes into the direct path. */
function withFormula(network: Network, share: number): Network {
  const weights = new Map(FORMULA.map(([name, weight]) => [name, weight]));
  const direct = network.rows[network.outputs.length].map((weight, at) => {
    if (at === network.features.length) return weight;
    const formula = (weights.get(network.features[at]) ?? 0) * network.deviations[at];
    return rounded((1 - share) * weight + share * formula);
  });
  const outputs = network.outputs.map((weight) => rounded((1 - share) * weight));
  return { ...network, rows: network.rows.with(-1, direct), outputs };
}

function fitNeutral(others: Map<string, Example[]>, english: Map<string, Example[]>, prior: Network): Network {
  const features = FEATURES.filter((name) => !ENGLISH_ONLY.test(name));
  const sample = new Map([...english].map(([name, examples]) => [name, examples.slice(0, 500)]));
  const rows = toRows([...weighted(others), ...weighted(sample, ENGLISH_SHARE)], {
    features,
    prior,
    memoryFor: () => NOTHING,
  });
  return fitNetwork(rows, {
    ...FIT,
    samples: 1_500_000,
    start: HIDDEN_UNITS.neutral,
  });
}

export function trainEnglish(english: Map<string, Example[]>): Omit<Model, "neutral"> & { prior: Network } {
  const prior = fitPrior(english);
  const { whole, heldOut } = remember([...english.values()].flat(), { prior, size: MEMORY_SIZE });
  const network = withFormula(fitEnglish(english, prior, heldOut), FORMULA_SHARE);
  return { format: MODEL_FORMAT, version: MODEL_VERSION, memory: whole, prior, english: network };
}

export function trainShippedScorer(englishSets: readonly GoldSet[], otherSets: readonly GoldSet[]): Model {
  const english = toExampleSets(englishSets);
  const model = trainEnglish(english);
  return { ...model, neutral: fitNeutral(toExampleSets(otherSets), english, model.prior) };
}
