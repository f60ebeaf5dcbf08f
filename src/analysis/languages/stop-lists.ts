import lists from "../../generated/stop-lists.js";
import { MORE_STOP_WORDS, NOT_STOP_WORDS } from "./function-words.js";
import { wordsOf } from "./language.js";

/** Every language with a stop list, the unsupported ones too. */
export const LISTED_LANGUAGES: readonly string[] = Object.keys(lists.stop);

export function stopWordsOf(language: string): string[] {
  const nouns = wordsOf(NOT_STOP_WORDS[language]);
  const listed = wordsOf(lists.stop[language]).filter((word) => !nouns.includes(word));
  return [...listed, ...wordsOf(MORE_STOP_WORDS[language])];
}

/** A broader list, with everyday nouns and verbs: too broad to stop words by, but a sign of how common a word is. */
export function commonWordsOf(language: string): string[] {
  return wordsOf(lists.common[language]);
}
