/** From a lower-case word to its stem. */
export type Stemmer = (word: string) => string;

/** Log-odds added to a phrase that is one word, is long, is joined by a word like "of", is a name, and is repeated. */
export type Habits = [oneWord: number, long: number, looseLink: number, name: number, repeated: number];

/** English mostly names a thing with two nouns in a row. Other families use a preposition, a compound or a case. */
export const ROMANCE: Habits = [0.5, 0, 1, 0.5, 0];
export const COMPOUNDING: Habits = [1.5, -1, 0, 0, 0.5];
export const INFLECTING: Habits = [1.5, -0.5, 0, 0.5, 0.5];

/** All that is particular to a language, beyond what training learns of it. Word lists are parted by spaces. */
export interface LanguageRules {
  /** The Universal Dependencies treebanks that its tagger learns from. */
  treebanks?: string;
  /** Its Snowball algorithm, or a stemmer of its own where Snowball has none. */
  snowball?: string;
  stemmer?: Stemmer;
  /** Stop words that the library's list and the treebank lack, and nouns that the library's list or the calendar would lose. */
  stopWords?: string;
  notStopWords?: string;
  /** Function words that may stand inside a phrase, as "of" does. */
  linkers?: string;
  /** Function words that are written as part of the next word, or of the last. The tagger learns where to cut them off. */
  prefixes?: string;
  suffixes?: string;
  /** Whether a phrase starts with its noun, and may end in an adjective. */
  headFirst?: boolean;
  /** Whether an apostrophe ends a short function word (l'eau). */
  elides?: boolean;
  /** What an apostrophe parts from a word, in a language that does not elide. By default, s. */
  clitic?: RegExp;
  capitalisesNouns?: boolean;
  /** Whether its script is not Latin. Latin words in it are then mostly English. */
  hasOwnScript?: boolean;
  /** How many Latin letters one of its characters is worth. */
  letterWeight?: number;
  /** Also makes two ways to type a letter one. */
  lowerCase?(text: string): string;
  /** Makes two accepted spellings of a lemma one. */
  respell?(lemma: string): string;
  /** Stop words that stand before a name without being part of it, and those that are well-known acronyms. */
  titles?: string;
  acronyms?: string;
  /** Pairs of words that are no topic where they end a clause. */
  greeting?: RegExp;
  habits?: Habits;
}

/** What a dictionary knows of a word beyond its class. */
export const Sense = { None: 0, Unit: 1, Abbreviation: 2, Filler: 3, Place: 4, GivenName: 5, Date: 6 } as const;
export type Sense = (typeof Sense)[keyof typeof Sense];

export const Inflection = { None: 0, S: 1, Ing: 2, Ed: 3 } as const;
export type Inflection = (typeof Inflection)[keyof typeof Inflection];

export interface Reading {
  lemma: string;
  stem: string;
  sense: Sense;
  inflection: Inflection;
  /** Whether it is listed as something other than a name. */
  isOrdinary: boolean;
  /** Small integers for the tagger to learn from: the word's listed class, that of its base form, and how it is used. */
  entry: number;
  baseEntry: number;
  usage: number;
}

/** A dictionary. Words arrive in NFKC and lower case. */
export interface Lexicon {
  read(word: string): Reading;
  knows(word: string): boolean;
}

export function wordsOf(list = ""): string[] {
  return list.split(/\s+/).filter((word) => word !== "");
}
