import { Casing, type Draft, Gap, type Reading, Role, type Stemmer, WordClass } from "../types.js";
import { PHRASE_BREAKERS } from "./function-words.js";
import { fixedReading, type Language, NOUN, STOP, wordsOf } from "./language.js";
import { PROFILES, type Profile } from "./profiles.js";
import { commonWordsOf, stopWordsOf } from "./stop-lists.js";

const LINKER = fixedReading(WordClass.Stop, Role.Of);
const ARTICLE = fixedReading(WordClass.Stop, Role.Article);
const VERB = fixedReading(WordClass.Verb, Role.Verb);
const ADJECTIVE = fixedReading(WordClass.Adjective, Role.Adjective);
/** Lone letters, and the hiragana pieces into which Japanese verb endings fall. */
const FRAGMENT = /^(?:[a-zà-ӿ]|[ぁ-ゟー]+|[一-鿿]{1,2}[ぁ-ゟ]*[うくぐすたつてでなぬぶむるいえし])$/;

/** A language without a lexicon: stop words, a stemmer, and guesses from endings and capitals. */
export function otherLanguage(code: string, stemmer?: Stemmer, profile: Profile = PROFILES[code]): Language {
  const lowerCase = profile.lowerCase ?? ((text: string): string => text.toLowerCase());
  const stem = stemmer ?? profile.stemmer ?? ((word: string): string => word);
  const common = new Set(commonWordsOf(code).map(lowerCase));
  const functionWords = new Map<string, Reading>([
    ...[...stopWordsOf(code), ...wordsOf(profile.stopWords)].map((word) => [lowerCase(word), STOP] as const),
    ...wordsOf(profile.articles).map((word) => [word, ARTICLE] as const),
    ...wordsOf(profile.linkers).map((word) => [word, LINKER] as const),
  ]);
  const breakers = new Set(wordsOf(PHRASE_BREAKERS[code]));
  const elides = profile.elides ?? false;

  function read(word: string, casing: Casing): Reading {
    const known = functionWords.get(word);
    if (known) return known;
    if (breakers.has(word)) return casing === Casing.Lower ? VERB : ADJECTIVE;
    if (word[0] === "'" || word === "&" || FRAGMENT.test(word)) return STOP;
    if (casing !== Casing.Lower) return casing === Casing.Capital && profile.adjective?.test(word) ? ADJECTIVE : NOUN;
    if (profile.adjective?.test(word)) return ADJECTIVE;
    return profile.verb?.test(word) ? VERB : NOUN;
  }

  return {
    tagsWords: false,
    elides,
    lowerCase,
    splitsAtApostrophe: (before, after) =>
      elides ? functionWords.has(lowerCase(before)) : code === "tr" || after === "s",
    isStop: (word) => functionWords.has(word),
    isCommon: (word) => common.has(word),
    isTitle: () => false,
    mayBeAcronym: (word) => word.length <= 3,
    knows: (word) => common.has(word) || (word.length > 3 && functionWords.has(word)),
    read,
    keys(word) {
      const key = stem(word) || word;
      return { lemma: key, stem: key };
    },
    rarity: () => 0,
    classify: profile.capitalisesNouns ? classifyByCapitals : classifyByReading,
  };
}

function classifyByReading({ words }: Draft, isName: readonly boolean[]): WordClass[] {
  return words.map(({ wordClass }, token) =>
    isName[token] && wordClass < WordClass.Number ? WordClass.ProperNoun : wordClass,
  );
}

/** Where nouns have capitals, a word without one is an adjective if it is declined, and else no part of a phrase. */
function classifyByCapitals(draft: Draft, isName: readonly boolean[]): WordClass[] {
  if (!isName.includes(true)) return classifyByReading(draft, isName);
  const { words, gaps } = draft;
  return words.map(({ wordClass, casing, normal }, token) => {
    if (wordClass !== WordClass.Noun || casing === Casing.Capital) return wordClass;
    if (casing !== Casing.Lower) return WordClass.ProperNoun;
    const followsNoun =
      gaps[token] === Gap.None &&
      words[token - 1].casing !== Casing.Lower &&
      words[token - 1].wordClass === WordClass.Noun;
    return !followsNoun && /e[mnrs]?$/.test(normal) ? WordClass.Adjective : WordClass.Verb;
  });
}
