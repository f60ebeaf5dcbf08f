import { commonVocabularies } from "../analysis/tokenize.js";
import type { TextInput } from "../analysis/types.js";
import { Vocabularies } from "../analysis/vocabulary.js";
import { PhraseFinder } from "./extractor.js";
import type { ExtractOptions } from "./options.js";
import type { Analysis, Keyphrase } from "./types.js";

export interface Extractor {
  /** The key phrases of a document, best first. */
  extract(input: TextInput): Keyphrase[];
  /** Like `extract`, with the language, the tokens and every candidate phrase. */
  analyze(input: TextInput): Analysis;
}

/** Checks and prepares the options once. The extractor has word caches of its own, which go when it does. */
export function createExtractor(options: ExtractOptions = {}): Extractor {
  const finder = new PhraseFinder(options, new Vocabularies());
  return { extract: (input) => finder.extract(input), analyze: (input) => finder.analyze(input) };
}

/** The key phrases of a document, best first. */
export function extract(input: TextInput, options: ExtractOptions = {}): Keyphrase[] {
  return new PhraseFinder(options, commonVocabularies).extract(input);
}

/** Like `extract`, with the language, the tokens and every candidate phrase. */
export function analyze(input: TextInput, options: ExtractOptions = {}): Analysis {
  return new PhraseFinder(options, commonVocabularies).analyze(input);
}
