import { OptionError } from "../support/errors.js";
import type { Stemmer, Tagger } from "./types.js";

// What "#on-demand" means outside Node, where nothing loads synchronously and a bundle should hold only what it imports.

export function loadStemmer(_language: string): Stemmer | undefined {
  return undefined;
}

export function loadContextTagger(): Tagger {
  throw new OptionError(
    'tagger "context" loads by name only in Node; pass contextTagger from phraserank/context-tagger',
  );
}
