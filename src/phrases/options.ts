import { type TokenizeOptions, tokenizeRules } from "../analysis/tokenize.js";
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
import { checkModel, type Model } from "./learned/model.js";
import type { CollectionStatistics } from "./types.js";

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
  /** `learned` (the default) or `pagerank`, which uses no trained weights. */
  scorer?: "learned" | "pagerank";
  /** A trained scorer to use in place of the shipped one. */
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
  scorer: oneOf(["learned", "pagerank"]),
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

export function checkExtractOptions(options: ExtractOptions): void {
  checkOptions(options, extractRules);
  const { minWords, maxWords, model, scorer } = options;
  if (minWords && maxWords && minWords > maxWords) {
    throw new OptionError(`minWords must be at most ${maxWords}, the most words in a phrase, not ${minWords}`);
  }
  if (model && scorer === "pagerank") throw new OptionError("model must be left out with the pagerank scorer");
  if (model) checkModel(model);
}
