import { Casing, type Draft, Gap, Role, type Word, WordClass } from "./types.js";
import type { Vocabulary } from "./vocabulary.js";

/**
 * Finds the tokens whose capitals mean something, and turns those that only look like stop words (WHO, Theresa May)
 * into nouns. Capitals are evidence only in a sentence of mixed case, and not on its first word.
 */
export function readCapitals(draft: Draft, vocabulary: Vocabulary): boolean[] {
  const { words, gaps } = draft;
  const isName = new Array<boolean>(words.length).fill(false);
  for (let first = 0, end = 0; first < words.length; first = end) {
    let hasCapitals = false;
    let hasLowerContent = false;
    let hasLowerLetters = false;
    do {
      const { casing, wordClass } = words[end++];
      if (casing !== Casing.Lower) hasCapitals = true;
      if (wordClass === WordClass.Number) continue;
      if (casing !== Casing.Upper) hasLowerLetters = true;
      if (casing === Casing.Lower && (wordClass !== WordClass.Stop || words[end - 1].role === Role.Be))
        hasLowerContent = true;
    } while (end < words.length && gaps[end] !== Gap.Boundary);
    if (!hasCapitals || (!hasLowerLetters && end - first > 1)) continue;

    for (let token = first; token < end; token++) {
      const word = words[token];
      if (word.casing === Casing.Lower) continue;
      const isMarked = word.casing !== Casing.Capital || (hasLowerContent && token > first);
      if (word.wordClass < WordClass.Adverb) isName[token] = isMarked;
      else if (isMarked && isDisguisedName(draft, token, vocabulary)) {
        words[token] = vocabulary.override(word.text, false);
        isName[token] = true;
      }
    }
  }
  return isName;
}

function isDisguisedName({ words, gaps }: Draft, token: number, { language }: Vocabulary): boolean {
  const word = words[token];
  const before = gaps[token] === Gap.None ? words[token - 1] : undefined;
  const after = gaps[token + 1] === Gap.None ? words[token + 1] : undefined;
  if (word.wordClass === WordClass.Number && /^\d/.test(word.text)) return false;
  if (word.casing === Casing.Capital) {
    const mayBeName = word.role >= Role.Other || word.role === Role.Modal;
    return (
      mayBeName &&
      language.tagsWords &&
      !language.isTitle(word.normal) &&
      (isCapitalised(before) || isCapitalised(after))
    );
  }
  if (word.text.length === 1) {
    // Vitamin A and World War I, but neither "Buy A House" nor "the teacher I met".
    if (!language.isStop(word.normal) || (word.normal !== "a" && word.normal !== "i"))
      return language.tagsWords || before !== undefined;
    const followsNoun = before !== undefined && before.wordClass <= WordClass.ProperNoun;
    return (
      followsNoun &&
      (word.normal === "a"
        ? after?.casing !== Casing.Capital
        : isCapitalised(before) && (!after || after.role === Role.Preposition))
    );
  }
  if (
    word.casing !== Casing.Upper ||
    word.text.length > 4 ||
    word.text[0] === "'" ||
    isShouted(before) ||
    isShouted(after)
  )
    return false;
  return before?.role === Role.Article
    ? word.normal !== "only" && word.normal !== "same" && word.normal !== "very"
    : language.mayBeAcronym(word.normal);
}

function isCapitalised(word: Word | undefined): boolean {
  return word?.casing === Casing.Capital && word.wordClass <= WordClass.Participle;
}

function isShouted(word: Word | undefined): boolean {
  return word?.casing === Casing.Upper && word.wordClass === WordClass.Stop && word.text.length > 1;
}
