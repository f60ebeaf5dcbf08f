import { stem } from "porter2";
import { fixedReading, type Language, NEVER_A_VERB, NOUN, STOP, wordsOf } from "../languages/language.js";
import { stopWordsOf } from "../languages/stop-lists.js";
import { hashText } from "../packed-table.js";
import { Casing, Inflection, type Reading, Role, WordClass } from "../types.js";
import { generalUsage, Heading, UNSEEN_RARITY, type Usage } from "../word-statistics.js";
import { ACRONYM_LOOKALIKES, FUNCTION_WORDS, NOUN_LOOKALIKES, TITLES } from "./function-words.js";
import { Lexicon } from "./lexicon.js";
import { Entry } from "./lexicon-entry.js";
import { tagByNeighbours } from "./neighbour-tagger.js";

const CLITIC = /^(?:s|d|m|ll|re|ve)$/i;
const MODIFIER = fixedReading(WordClass.Adjective, Role.Adjective);
const MODIFIER_OR_NOUN = fixedReading(WordClass.Adjective, Role.Adjective, true);

let shared: Language | undefined;

export function english(): Language {
  shared ??= createEnglish(generalUsage);
  return shared;
}

export function createEnglish({ useOf, rarityOf }: Usage): Language {
  const lexicon = new Lexicon();
  const titles = new Set(wordsOf(TITLES));
  const acronyms = new Set(wordsOf(ACRONYM_LOOKALIKES));
  const functionWords = new Map([...stopWordsOf("en"), ...titles].map((word) => [word, STOP]));
  for (const [role, list] of FUNCTION_WORDS) {
    const reading = fixedReading(WordClass.Stop, role);
    for (const word of wordsOf(list)) functionWords.set(word, reading);
  }
  for (const word of wordsOf(NOUN_LOOKALIKES))
    functionWords.set(word, { ...(functionWords.get(word) ?? STOP), mayBeNoun: true });

  function read(word: string, casing: Casing): Reading {
    const known = functionWords.get(word);
    if (known) return known;
    if (
      word[0] === "'" ||
      (word[word.length - 2] === "'" && word.endsWith("n't")) ||
      (word.length === 1 && casing === Casing.Lower)
    )
      return STOP;
    if (word.indexOf("-") > 0) return readCompound(word.slice(word.lastIndexOf("-") + 1));
    const reading = lexicon.read(word);
    if (reading.wordClass === WordClass.ProperNoun && casing === Casing.Lower) return NOUN;
    // Lower-case "march" and "august" are no months.
    if (reading.role === Role.Number && casing === Casing.Lower && /^(?:mar|aug|sat$|sun$|wed$|second)/.test(word))
      return MODIFIER_OR_NOUN;
    return reading.wordClass < WordClass.Adverb ? withUse(word, reading) : reading;
  }

  function withUse(word: string, reading: Reading): Reading {
    const use = useOf(hashText(word));
    const { wordClass, role, inflection } = reading;
    if (use?.heading === Heading.Never && wordClass === WordClass.Noun) return MODIFIER;
    let verbOdds = use === undefined || reading.verbOdds === NEVER_A_VERB ? reading.verbOdds : use.verbOdds;
    if (inflection === Inflection.S) {
      // An -s form is rare in training, and a verb if its plain form clearly is.
      const plainOdds = useOf(hashText(lexicon.singular(word)))?.verbOdds ?? 0;
      if (plainOdds > 2) verbOdds = Math.max(verbOdds, plainOdds - 1.5);
    }
    // The training sets are mostly technical, where "vanilla" only modifies: they overrule a guess, but not the lexicon.
    const isOverruled = use?.heading === Heading.Never && lexicon.entry(word) !== Entry.AdjectiveOrNoun;
    const mayBeNoun = use?.heading === Heading.Often || (reading.mayBeNoun && !isOverruled);
    return { wordClass, role, inflection, verbOdds, mayBeNoun };
  }

  function readCompound(lastPart: string): Reading {
    const last = lexicon.read(lastPart);
    if (last.inflection === Inflection.Ed) return MODIFIER;
    if (last.inflection === Inflection.Ing && last.verbOdds >= 0) return MODIFIER_OR_NOUN;
    if (last.wordClass === WordClass.Adjective || last.wordClass === WordClass.Adverb) return MODIFIER_OR_NOUN;
    return last.wordClass <= WordClass.Gerund ? { ...last, verbOdds: NEVER_A_VERB } : NOUN;
  }

  function keys(word: string): { lemma: string; stem: string } {
    const unaccented = /^[ -~]*$/.test(word) ? word : word.normalize("NFD").replace(/(?<=[a-z])[\u0300-\u036f]+/g, "");
    const singular = lexicon.singular(unaccented);
    // A plural hides whether its singular ends in -e (caches, batches) or -ie (pies, flies), so the lemma does too.
    const hasOpenEnd =
      singular.length > 4 && singular[singular.length - 1] === "e" && /(?:[osxzi]|[cs]h)e$/.test(singular);
    const lemma = hasOpenEnd ? singular.slice(0, -1).replace(/i$/, "y") : singular;
    return { lemma, stem: stem(singular) || singular };
  }

  return {
    tagsWords: true,
    elides: false,
    lowerCase: (text) => text.toLowerCase(),
    splitsAtApostrophe: (before, after) => CLITIC.test(after) && before.toLowerCase() !== "let",
    isStop: (word) => functionWords.has(word),
    isCommon: () => false,
    isTitle: (word) => titles.has(word),
    mayBeAcronym: (word) => acronyms.has(word),
    knows: (word) =>
      functionWords.has(word) || lexicon.entry(word) !== 0 || rarityOf(hashText(keys(word).stem)) < UNSEEN_RARITY - 3,
    read,
    keys,
    rarity: rarityOf,
    classify: tagByNeighbours,
  };
}
