import { english as englishLanguage } from "../analysis/english/english.js";
import { FUNCTION_WORDS } from "../analysis/english/function-words.js";
import { otherLanguage } from "../analysis/languages/other-language.js";
import { analyseWith } from "../analysis/tokenize.js";
import { Vocabulary } from "../analysis/vocabulary.js";
import type { GoldDocument } from "../evaluation/compare.js";
import type { GoldSet } from "../evaluation/gold.js";
import { FEATURES, type FeatureName, NEUTRAL_FEATURES } from "../phrases/learned/feature-names.js";
import { Memory } from "../phrases/learned/memory.js";
import { MODEL_FORMAT, MODEL_VERSION, type Model, type Network } from "../phrases/learned/model.js";
import type { ExtractOptions } from "../phrases/options.js";
import { WEIGHTS } from "../phrases/pagerank-scorer.js";
import { mergePhrases, type RankedDocument, rankDocument } from "../phrases/ranked-document.js";
import { type Example, type ExampleSet, toExample } from "./examples.js";
import { fitNetwork, rounded } from "./fit-network.js";
import { heldOutMemories, remember } from "./remember.js";
import { toRows } from "./rows.js";

/** Inspec weighs most because its gold is whole phrases, which is what readers accept. */
const SET_WEIGHTS: Record<string, number> = {
  inspec: 2.2,
  kp20k: 0.7,
  kpcrowd: 0.4,
  krapivin: 0.8,
  semeval2010: 0.8,
  stackexchange: 0.15,
};
/** This set marks nearly every noun as gold, so only its longer phrases say anything. */
export const LONG_PHRASES_ONLY = "kpcrowd";
/** The untrained formula's share of the score. It costs nothing on familiar text and helps on a genre left out. */
const FORMULA_SHARE = 0.2;
/** A code of no language, so that no language's habits apply. */
const UNTAGGED_ENGLISH = "en-x-untagged";
/** More units gained nothing in cross-validation. */
const HIDDEN_UNITS = 7;
const SETTINGS = { seed: 1, samples: 1_500_000, learningRate: 0.006, decay: 6e-4 };

/** Fits the shipped scorer to the public training sets. `options` reach the analysis, for experiments. */
export function fitShippedModel(sets: readonly GoldSet[], options: ExtractOptions = {}): Model {
  const tagged = toExampleSets(sets, (document) => rankDocument(document, { ...options, language: "en" }));
  const examples = tagged.flatMap((set) => set.examples);
  const english = fitNetwork(toRows(tagged, [...FEATURES], heldOutMemories(examples)), {
    ...SETTINGS,
    start: HIDDEN_UNITS,
  });

  // Other languages have no gold to ship, so their network learns from English read the way that they are read.
  const tagging = englishLanguage();
  const stopWords = FUNCTION_WORDS.map(([, words]) => words).join(" ");
  const vocabulary = new Vocabulary(
    otherLanguage("en", (word) => tagging.keys(word).stem, { stopWords, linkers: "of", verb: /..(?:ed|ly|ize)$/ }),
  );
  const untagged = toExampleSets(sets, ({ title = "", text }) =>
    mergePhrases(analyseWith(vocabulary, UNTAGGED_ENGLISH, title, text, {}), options),
  );
  const nothing = new Memory("");
  const neutral = fitNetwork(toRows(untagged, NEUTRAL_FEATURES, { get: () => nothing }), {
    ...SETTINGS,
    start: HIDDEN_UNITS,
  });

  return {
    format: MODEL_FORMAT,
    version: MODEL_VERSION,
    memory: remember(examples),
    english: withFormula(english),
    neutral: withFormula(neutral),
  };
}

function toExampleSets(sets: readonly GoldSet[], rank: (document: GoldDocument) => RankedDocument): ExampleSet[] {
  return sets.map(({ name, documents }) => {
    const examples = documents.map((document) => toExample(document, rank(document)));
    return {
      weight: SET_WEIGHTS[name] ?? 1,
      examples: name === LONG_PHRASES_ONLY ? examples.map(withoutSingleWords) : examples,
    };
  });
}

function withoutSingleWords({ document, spans, isGold }: Example): Example {
  const isLong = (_: unknown, at: number): boolean => document.spans.lengths[spans[at]] > 1;
  return { document, spans: spans.filter(isLong), isGold: isGold.filter(isLong) };
}

/** The formula is linear in features that the network reads, so it mixes into the direct path. */
function withFormula(network: Network): Network {
  const weights: Partial<Record<FeatureName, number>> = WEIGHTS;
  const direct = network.rows[network.outputs.length].map((weight, at) => {
    if (at === network.features.length) return weight;
    const formula = (weights[network.features[at]] ?? 0) * network.deviations[at];
    return rounded((1 - FORMULA_SHARE) * weight + FORMULA_SHARE * formula);
  });
  const outputs = network.outputs.map((weight) => rounded((1 - FORMULA_SHARE) * weight));
  return { ...network, rows: network.rows.with(-1, direct), outputs };
}
