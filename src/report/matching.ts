// How the pages match what a person types. The pages hold no analysis, so this is all they know of language.
import { fold } from "../collection/fold.js";

/** A phrase ready to be searched. Both fields start and end with a space. */
export interface Searchable {
  text: string;
  /** The same for the inflections of its words. */
  key: string;
}

export type Matcher = (phrase: Searchable) => boolean;
export type LemmaOf = (word: string) => string;

/** These scripts do not mark where a word starts. */
const UNSPACED = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

export function foldedWords(text: string): string[] {
  return fold(text).match(/[^ ]+/g) ?? [];
}

/** What a regular English noun shares with its plural, which hides whether it ends in -e (caches, batches, pies). */
export function guessLemma(word: string): string {
  const singular = word.replace(/(?<=..[^s])s$/, "");
  return singular.length > 4 ? singular.replace(/ie$/, "y").replace(/(?<=[osxz]|[cs]h)e$/, "") : singular;
}

export function searchable(phrase: string, lemmaOf: LemmaOf = guessLemma): Searchable {
  const words = foldedWords(phrase);
  // Folding starts a word after the apostrophe of "O'Brien", which people also type without one.
  const joined = /['’]/.test(phrase) ? [...words, "|", ...foldedWords(phrase.replace(/['’]/g, ""))] : words;
  return { text: ` ${joined.join(" ")} `, key: ` ${words.map(lemmaOf).join(" ")} ` };
}

/** Matches a phrase that has the typed words in any form. The last of them may be unfinished. */
export function partMatcher(typed: string, lemmaOf: LemmaOf = guessLemma): Matcher {
  const words = foldedWords(typed);
  if (words.length === 0) return () => false;
  const start = UNSPACED.test(words[0]) ? "" : " ";
  const lemmas = words.map(lemmaOf);
  const asTyped = start + words.join(" ");
  const inflected = ` ${lemmas.join(" ")} `;
  const unfinished = ` ${[...lemmas.slice(0, -1), words.at(-1)].join(" ")}`;
  return ({ text, key }) => text.includes(asTyped) || key.includes(inflected) || key.includes(unfinished);
}

/** Matches a phrase that is the typed one, in any form. */
export function wholeMatcher(typed: string, lemmaOf: LemmaOf = guessLemma): Matcher {
  const wanted = searchable(typed, lemmaOf).key;
  return ({ key }) => key === wanted;
}
