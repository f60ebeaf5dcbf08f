import { type TokenizeOptions, tokenizeRules } from "../analysis/options.js";
import { OptionError } from "../support/errors.js";
import {
  callback,
  checkOptions,
  flag,
  numberBetween,
  oneOf,
  type Rules,
  record,
  strings,
  wholeNumber,
} from "../support/rules.js";
import { checkModel, type Model } from "./scoring/model.js";
import type { CollectionStatistics } from "./types.js";

export const SCORERS = ["learned", "pagerank", "textrank"] as const;

export interface ExtractOptions extends TokenizeOptions {
  /** The most phrases to return. Default 10. */
  top?: number;
  /** How many tokens ahead an edge reaches. Default 2. */
  window?: number;
  /** PageRank's damping factor. Default 0.85. */
  damping?: number;
  /** The least and most words in a phrase. Defaults 1 and 6. */
  minWords?: number;
  maxWords?: number;
  /** `learned` (the default), `pagerank`, which is a fixed formula, or `textrank`, the method as published. */
  scorer?: (typeof SCORERS)[number];
  /** A trained scorer to use in place of the shipped one. The options that it was trained with apply, unless given here. */
  model?: Model;
  /** Terms that steer the ranking towards a topic. */
  focus?: readonly string[];
  /** Adds an `explanation` to each result. */
  explain?: boolean;
  /** Lets phrases sink that most of a collection has. */
  collection?: CollectionStatistics;
}

export const DEFAULTS = { top: 10, window: 2, damping: 0.85, minWords: 1, maxWords: 6 } as const;

export const extractRules: Rules<ExtractOptions> = {
  top: wholeNumber(1),
  window: wholeNumber(1, 20),
  damping: numberBetween(0, 0.99),
  minWords: wholeNumber(1, 12),
  maxWords: wholeNumber(1, 12),
  scorer: oneOf(SCORERS),
  model: { ...record, expected: "a trained model" },
  focus: strings,
  explain: flag,
  collection: {
    expected: "an object with documents and documentFrequency()",
    accepts: (value) => {
      const statistics = value as CollectionStatistics | null;
      return wholeNumber(0).accepts(statistics?.documents) && callback.accepts(statistics?.documentFrequency);
    },
  },
  ...tokenizeRules,
};

export type Settings = ExtractOptions & Record<keyof typeof DEFAULTS, number>;

export function checkExtractOptions(options: ExtractOptions): void {
  settingsOf(options);
}

/** Checks the options, and fills in those that the model was trained with, then the defaults. */
export function settingsOf(given: ExtractOptions): Settings {
  checkOptions(given, extractRules);
  const { model, scorer = "learned" } = given;
  if (model && scorer !== "learned") throw new OptionError(`model must be left out with the ${scorer} scorer`);
  if (model) checkModel(model, extractRules);
  const options: ExtractOptions = { ...DEFAULTS, maxWords: undefined, ...model?.options };
  for (const [name, value] of Object.entries(given)) if (value !== undefined) Object.assign(options, { [name]: value });
  const { minWords, maxWords } = options;
  if (minWords && maxWords && minWords > maxWords) {
    throw new OptionError(`minWords must be at most ${maxWords}, the most words in a phrase, not ${minWords}`);
  }
  options.maxWords ??= Math.max(minWords ?? 0, DEFAULTS.maxWords);
  return options as Settings;
}
