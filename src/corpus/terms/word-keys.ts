import { scanText } from "../../analysis/analyser.js";
import { commonVocabularies } from "../../analysis/tokenize.js";
import type { Word } from "../../analysis/types.js";
import { fold } from "./fold.js";

const LETTERS = /^[\p{L}\p{M}']+$/u;
const MOST_CACHED = 100_000;

/** All that the index takes from a language. */
export interface WordKeys {
  /** Folded. Stemmers need the accents, so they go only afterwards. */
  stem: string;
  /** Shared by the word's singular and plural. */
  lemma: string;
  /** A stop word says nothing of a topic, but can still be searched for. `IT` and `WHO` in capitals are none. */
  isStop: boolean;
}

const caches = new Map<string, Map<string, WordKeys>>();

/** A word is judged alone, so it has the same keys in a query as in any sentence. */
export function wordKeys(word: string, language: string): WordKeys {
  let cache = caches.get(language);
  if (!cache || cache.size > MOST_CACHED) {
    cache = new Map();
    caches.set(language, cache);
  }
  let keys = cache.get(word);
  if (!keys) {
    keys = findKeys(word, language);
    cache.set(word, keys);
  }
  return keys;
}

function findKeys(word: string, language: string): WordKeys {
  const words = LETTERS.test(word) ? wordsIn(word, language) : [];
  // A word falls into several where particles or clitics are cut off it.
  const [content] = words.filter(({ terms }) => terms.length > 0).sort((a, b) => b.text.length - a.text.length);
  if (content) return { stem: fold(content.stem), lemma: fold(content.lemma), isStop: false };
  const folded = fold(word);
  return { stem: folded, lemma: folded, isStop: words.length > 0 };
}

/** The term that an index of format 1 holds for a word: it has its accents, and `node.js` is one. */
export function formatOneTerm(word: string, language: string): string | undefined {
  const terms = wordsIn(word, language).flatMap(({ terms }) => terms);
  return terms.length === 1 ? terms[0] : undefined;
}

/** A word's keys do not depend on its class, so nothing is tagged. */
function wordsIn(text: string, language: string): readonly Word[] {
  return scanText(commonVocabularies.forDocument(language, text.length, {}), "", text).words;
}
