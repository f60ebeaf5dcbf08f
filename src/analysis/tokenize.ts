import { loadStemmer } from "#on-demand";
import { LimitError, OptionError } from "../support/errors.js";
import { MAX_TEXT_LENGTH } from "../support/limits.js";
import {
  callback,
  checkOptions,
  checkValue,
  oneOf,
  type Rule,
  type Rules,
  record,
  string,
  strings,
} from "../support/rules.js";
import { mendBrokenWords } from "./broken-words.js";
import { readCapitals } from "./capitals.js";
import { detectLanguage } from "./detect-language.js";
import { english } from "./english/english.js";
import { LANGUAGES } from "./languages/codes.js";
import { otherLanguage } from "./languages/other-language.js";
import { settleLineBreaks } from "./lines.js";
import { Scanner } from "./scanner.js";
import { applyTagger } from "./tagger-hook.js";
import type { Draft, Stemmer, Tagger, TextInput, Tokens } from "./types.js";
import { type UserLexicon, type UserWords, userLexicon } from "./user-words.js";
import { Vocabulary } from "./vocabulary.js";

export interface TokenizeOptions extends UserWords {
  /** A code from `LANGUAGES`. By default it is detected. */
  language?: string;
  /** The title of a text given as a string. */
  title?: string;
  /** `lexicon` (the default) looks each word up once; `context` runs compromise on English sentences. */
  tagger?: "lexicon" | "context" | Tagger;
  /** Stemmers by language code, for where they cannot load on demand. */
  stemmers?: Record<string, Stemmer>;
}

const valuesOf = (expected: string, accepts: Rule["accepts"]): Rule => ({
  expected,
  accepts: (value) => record.accepts(value) && !(value instanceof Map) && Object.values(value as object).every(accepts),
});

export const tokenizeRules: Rules<TokenizeOptions> = {
  language: oneOf(LANGUAGES),
  title: string,
  tagger: {
    expected: "lexicon, context or a function",
    accepts: (value) => value === "lexicon" || value === "context" || callback.accepts(value),
  },
  stemmers: valuesOf("an object of functions", callback.accepts),
  stopWords: strings,
  keepWords: strings,
  terms: strings,
  synonyms: valuesOf(
    "an object of strings or lists of strings",
    (value) => string.accepts(value) || strings.accepts(value),
  ),
};

const vocabularies = new Map<string, { stemmer?: Stemmer; vocabulary: Vocabulary }>();

function vocabularyFor(code: string, stemmer: Stemmer | undefined): Vocabulary {
  let cached = vocabularies.get(code);
  if (cached === undefined || cached.stemmer !== stemmer) {
    const language = code === "en" ? english() : otherLanguage(code, stemmer ?? loadStemmer(code));
    cached = { stemmer, vocabulary: new Vocabulary(language) };
    vocabularies.set(code, cached);
  }
  return cached.vocabulary;
}

function fieldsOf(input: TextInput, givenTitle: string | undefined): { title: string; text: string } {
  if (typeof input !== "string" && !record.accepts(input)) {
    throw new OptionError(
      `the input must be a string or { title, text }, not ${input === null ? "null" : typeof input}`,
    );
  }
  const text = typeof input === "string" ? input : input.text;
  const title = (typeof input === "string" ? undefined : input.title) ?? givenTitle ?? "";
  checkValue("text", text, string);
  checkValue("title", title, string);
  if (title.length + text.length > MAX_TEXT_LENGTH) {
    throw new LimitError(`the document is longer than ${MAX_TEXT_LENGTH.toLocaleString("en")} characters`);
  }
  return { title, text };
}

/** Finds the words of a document, with their offsets, keys and classes. */
export function tokenize(input: TextInput, options: TokenizeOptions = {}): Tokens {
  checkOptions(options, tokenizeRules);
  return runAnalysis(input, options);
}

/** The analysis chain, for callers that have checked the options. */
export function runAnalysis(input: TextInput, options: TokenizeOptions): Tokens {
  const { title, text } = fieldsOf(input, options.title);
  const language = options.language ?? detectLanguage(text, title);
  return analyseWith(vocabularyFor(language, options.stemmers?.[language]), language, title, text, options);
}

export function analyseWith(
  vocabulary: Vocabulary,
  language: string,
  title: string,
  text: string,
  options: TokenizeOptions,
): Tokens {
  vocabulary.startDocument(title.length + text.length);

  const own = userLexicon(vocabulary, options);
  const draft: Draft = { words: [], gaps: [], starts: [], ends: [] };
  const titleIsBroken = scanField(title, draft, vocabulary, own);
  const titleLength = draft.words.length;
  const textIsBroken = scanField(text, draft, vocabulary, own);
  if (titleIsBroken || textIsBroken)
    mendBrokenWords(draft, (token) => (token < titleLength ? title : text), vocabulary);
  const isName = readCapitals(draft, vocabulary);
  own?.applyStopWords(draft.words);

  const { words, gaps, starts, ends } = draft;
  const classes = vocabulary.language.classify(draft, isName);
  return applyTagger({ language, title, text, titleLength, words, classes, gaps, starts, ends }, options.tagger);
}

/** Returns whether a word in it runs over a line end. */
function scanField(text: string, draft: Draft, vocabulary: Vocabulary, own: UserLexicon | undefined): boolean {
  if (text === "") return false;
  const firstToken = draft.words.length;
  const scanner = new Scanner(text, vocabulary, draft);
  if (own) own.scan(text, scanner);
  else scanner.scan(0, text.length);
  settleLineBreaks(text, scanner.lineBreaks, draft, firstToken);
  return scanner.hasBrokenWords;
}
