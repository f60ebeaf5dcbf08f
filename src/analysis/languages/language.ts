import { type Casing, type Draft, Inflection, type Reading, Role, WordClass } from "../types.js";

/** All that the analysis chain asks of a language. Words arrive normalised: NFKC and lower case. */
export interface Language {
  /** Whether classes come from a lexicon, not from guesses. */
  readonly tagsWords: boolean;
  /** Whether an apostrophe ends a short word (l'eau) rather than starts an ending (John's). */
  readonly elides: boolean;
  lowerCase(text: string): string;
  splitsAtApostrophe(before: string, after: string): boolean;
  isStop(word: string): boolean;
  isCommon(word: string): boolean;
  /** Whether it is a form of address, which stands before a name without being part of it. */
  isTitle(word: string): boolean;
  /** Whether this stop word, in capitals, is more likely an acronym than emphasis. */
  mayBeAcronym(word: string): boolean;
  knows(word: string): boolean;
  read(word: string, casing: Casing): Reading;
  keys(word: string): { lemma: string; stem: string };
  rarity(stemHash: number): number;
  classify(draft: Draft, isName: readonly boolean[]): WordClass[];
}

export const NEVER_A_VERB = -20;

export function fixedReading(wordClass: WordClass, role: Role, mayBeNoun = false): Reading {
  return { wordClass, role, inflection: Inflection.None, verbOdds: NEVER_A_VERB, mayBeNoun };
}

export const NOUN: Reading = fixedReading(WordClass.Noun, Role.Noun);
export const NUMBER: Reading = fixedReading(WordClass.Number, Role.Number);
export const STOP: Reading = fixedReading(WordClass.Stop, Role.Other);

export function wordsOf(list = ""): string[] {
  return list.split(/\s+/).filter((word) => word !== "");
}
