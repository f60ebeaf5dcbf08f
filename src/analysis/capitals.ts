import { wordsOf } from "../languages/language.js";
import type { Language } from "../languages/open.js";
import { isAuxiliary, isFunctionWord, isPreposition, Role } from "../languages/roles.js";
import type { Draft } from "./draft.js";
import { Casing, hasInnerCapital } from "./spelling.js";
import { Gap, isContent, WordClass } from "./types.js";
import type { Vocabulary } from "./vocabulary.js";
import type { CachedWord } from "./word.js";

/** What a token's capitals tell, given its sentence. They mean something only where the sentence is of mixed case. */
export const Capitals = {
  None: 0,
  /** None in the whole sentence, as in chat or a script without case. */
  Absent: 1,
  SentenceStart: 2,
  TitleCase: 3,
  Shouted: 4,
  Name: 5,
  Acronym: 6,
} as const;
export type Capitals = (typeof Capitals)[keyof typeof Capitals];

export function isLowerCase(capitals: number): boolean {
  return capitals <= Capitals.Absent;
}

export function marksName(capitals: number): boolean {
  return capitals >= Capitals.Name;
}

/** Reads each token's capitals, and turns the names that only look like stop words (WHO, Theresa May) into nouns. */
export function readCapitals(draft: Draft, vocabulary: Vocabulary): Uint8Array {
  const { words, gaps } = draft;
  const capitals = new Uint8Array(words.length);
  for (let first = 0, end = 0; first < words.length; first = end) {
    let hasCapitals = false;
    let hasLowerContent = false;
    let hasLowerLetters = false;
    do {
      const { casing, role, guess } = words[end++];
      if (casing !== Casing.Lower) hasCapitals = true;
      else if (guess.wordClass === WordClass.Number) continue;
      else if (!isFunctionWord(role) || isAuxiliary(role)) hasLowerContent = true;
      if (casing !== Casing.Upper) hasLowerLetters = true;
    } while (gaps[end] !== Gap.Boundary);
    if (!hasCapitals) capitals.fill(Capitals.Absent, first, end);
    else if (!hasLowerLetters && end - first > 1) capitals.fill(Capitals.Shouted, first, end);
    else {
      for (let token = first; token < end; token++) {
        const { casing, guess, text } = words[token];
        if (casing === Casing.Lower) continue;
        if (hasInnerCapital(casing)) capitals[token] = Capitals.Acronym;
        else if (!hasLowerContent) capitals[token] = Capitals.TitleCase;
        else capitals[token] = token > first ? Capitals.Name : Capitals.SentenceStart;
        if (!marksName(capitals[token]) || !guess.isFixed || isContent(guess.wordClass)) continue;
        if (isDisguisedName(draft, token, vocabulary.language)) words[token] = vocabulary.override(text, false);
      }
    }
  }
  return capitals;
}

/** A capital that opens a sentence or stands in a heading marks a name if the word mostly has one elsewhere. */
export function spreadNames(
  words: readonly CachedWord[],
  capitals: Uint8Array,
  lemmas: Int32Array,
  size: number,
): void {
  const votes = new Int32Array(size);
  for (let token = 0; token < words.length; token++) {
    if (capitals[token] === Capitals.Name) votes[lemmas[token]]++;
    else if (capitals[token] === Capitals.None) votes[lemmas[token]]--;
  }
  for (let token = 0; token < words.length; token++) {
    const isForced = capitals[token] === Capitals.SentenceStart || capitals[token] === Capitals.TitleCase;
    if (isForced && votes[lemmas[token]] > 0) capitals[token] = Capitals.Name;
  }
}

function isDisguisedName({ words, gaps, ends, starts }: Draft, token: number, { rules, lexicon }: Language): boolean {
  const word = words[token];
  const before = gaps[token] === Gap.None ? words[token - 1] : undefined;
  const after = gaps[token + 1] === Gap.None ? words[token + 1] : undefined;
  if (/^\d/.test(word.text)) return false;
  if (word.casing === Casing.Capital) {
    const mayBeName = !isFunctionWord(word.role) || word.role === Role.Other || word.role === Role.Modal;
    const isBesideName = isCapitalised(before) || isCapitalised(after);
    // Inside a clause, and before an ordinary word, nothing but a name explains the capital: with Down syndrome.
    const isModifier = before?.casing === Casing.Lower && after?.casing === Casing.Lower && !after.guess.isFixed;
    const isName = (mayBeName && isBesideName) || (isModifier && isPreposition(word.role));
    return lexicon !== undefined && isName && !wordsOf(rules.titles).includes(word.normal);
  }
  if (word.text.length === 1) {
    const isInitial = after !== undefined && starts[token + 1] > ends[token] + 1;
    if (isInitial || !lexicon) return isInitial || (before !== undefined && !isFunctionWord(before.role) && !after);
    // Vitamin A and World War I, but neither "Buy A House" nor "the teacher I met".
    if (word.normal === "i") return isCapitalised(before) && (!after || isPreposition(after.role));
    if (word.normal !== "a") return true;
    return before !== undefined && isContent(before.guess.wordClass) && after?.casing !== Casing.Capital;
  }
  if (word.casing !== Casing.Upper || word.text.length > 4 || word.text[0] === "'") return false;
  if (isShouted(before) || isShouted(after)) return false;
  if (before?.role === Role.Article) return word.role !== Role.Adverb && word.normal !== "same";
  return rules.acronyms ? wordsOf(rules.acronyms).includes(word.normal) : word.text.length <= 3;
}

function isCapitalised(word: CachedWord | undefined): boolean {
  return word?.casing === Casing.Capital && isContent(word.guess.wordClass);
}

function isShouted(word: CachedWord | undefined): boolean {
  return word?.casing === Casing.Upper && isFunctionWord(word.role) && word.text.length > 1;
}
