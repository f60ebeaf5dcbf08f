import { LANGUAGES } from "../languages/index.js";
import type { LanguageSources } from "../languages/open.js";
import { callback, oneOf, type Rules, record, string, strings, valuesOf } from "../support/rules.js";
import type { Tagger } from "./types.js";
import { isKnownLargeObject, type UserWords } from "./user-words.js";

export interface TokenizeOptions extends UserWords, LanguageSources {
  /** A code from `LANGUAGES`. By default it is detected. */
  language?: string;
  /** The title of a text given as a string. */
  title?: string;
  /** `lexicon` (the default) is the built-in tagger; `context` runs compromise on English sentences. */
  tagger?: "lexicon" | "context" | Tagger;
}

const synonyms = valuesOf(
  "an object of strings or lists of strings",
  (value) => string.accepts(value) || strings.accepts(value),
);

export const tokenizeRules: Rules<TokenizeOptions> = {
  language: oneOf(LANGUAGES),
  title: string,
  tagger: {
    expected: "lexicon, context or a function",
    accepts: (value) => value === "lexicon" || value === "context" || callback.accepts(value),
  },
  stemmers: valuesOf("an object of functions", callback.accepts),
  languages: valuesOf(
    "an object of exports of phraserank/languages",
    (value) => record.accepts(value) && ("letters" in (value as object) || "detect" in (value as object)),
  ),
  stopWords: strings,
  keepWords: strings,
  terms: strings,
  synonyms: { ...synonyms, accepts: (value) => isKnownLargeObject(value) || synonyms.accepts(value) },
};
