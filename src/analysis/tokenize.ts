import { checkOptions } from "../support/rules.js";
import { Analyser, copyTokens } from "./analyser.js";
import { type TokenizeOptions, tokenizeRules } from "./options.js";
import type { TextInput, Tokens } from "./types.js";
import { Vocabularies } from "./vocabulary.js";

/** The caches behind the functions that take their options with each call. */
export const commonVocabularies = new Vocabularies();

/** Finds the words of a document, with their offsets, keys and classes. */
export function tokenize(input: TextInput, options: TokenizeOptions = {}): Tokens {
  checkOptions(options, tokenizeRules);
  return new Analyser(options, commonVocabularies).read(input, copyTokens);
}
