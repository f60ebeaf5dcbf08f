import { createRequire } from "node:module";
import { compromiseTagger } from "./english/compromise-tagger.js";
import { snowballStemmer } from "./languages/snowball.js";
import type { Stemmer, Tagger } from "./types.js";

const require = createRequire(import.meta.url);

export function loadStemmer(language: string): Stemmer | undefined {
  return snowballStemmer(language, () => require("snowball-stemmers"));
}

export function loadContextTagger(): Tagger {
  return compromiseTagger(require("compromise/two"));
}
