export type TextInput = string | { title?: string; text: string };

/** The classes up to Participle are content words. Outside English they are guessed from endings and capitals. */
export const WordClass = {
  Noun: 0,
  ProperNoun: 1,
  Adjective: 2,
  Gerund: 3,
  Participle: 4,
  Verb: 5,
  Adverb: 6,
  Number: 7,
  Stop: 8,
} as const;
export type WordClass = (typeof WordClass)[keyof typeof WordClass];

export function isContent(wordClass: WordClass): boolean {
  return wordClass <= WordClass.Participle;
}

/** Whether a phrase may end in a word of this class. */
export function isHead(wordClass: WordClass): boolean {
  return wordClass <= WordClass.ProperNoun || wordClass === WordClass.Gerund;
}

/** What a word tells about its neighbours. Function words have fine roles; the last six are for all other words. */
export const Role = {
  Article: 0,
  Quantifier: 1,
  That: 2,
  Preposition: 3,
  Of: 4,
  To: 5,
  Subject: 6,
  SingularSubject: 7,
  Object: 8,
  Modal: 9,
  Be: 10,
  Have: 11,
  Relative: 12,
  And: 13,
  Possessive: 14,
  Other: 15,
  Punctuation: 16,
  Boundary: 17,
  Noun: 18,
  Plural: 19,
  Adjective: 20,
  Adverb: 21,
  Verb: 22,
  Number: 23,
} as const;
export type Role = (typeof Role)[keyof typeof Role];

export const Inflection = { None: 0, S: 1, Ing: 2, Ed: 3 } as const;
export type Inflection = (typeof Inflection)[keyof typeof Inflection];

/** `Mixed` has a capital after its first letter (iPhone); words of scripts without case are `Lower`. */
export const Casing = { Lower: 0, Capital: 1, Mixed: 2, Upper: 3 } as const;
export type Casing = (typeof Casing)[keyof typeof Casing];

/** What a word can be, before its neighbours are known. */
export interface Reading {
  /** Its class where it is not a verb. */
  readonly wordClass: WordClass;
  readonly role: Role;
  readonly inflection: Inflection;
  /** Log-odds that it is a verb. */
  readonly verbOdds: number;
  /** True for an adjective that also serves as a noun (a variable). */
  readonly mayBeNoun: boolean;
}

/** What separates a token from the one before it. */
export const Gap = {
  /** Only space: a phrase may run on. */
  None: 0,
  /** A comma, bracket, quote or the like: phrases end, graph edges pass. */
  Punctuation: 1,
  /** A new sentence, block or field: nothing passes. */
  Boundary: 2,
} as const;
export type Gap = (typeof Gap)[keyof typeof Gap];

/** One distinct spelling, analysed once. */
export interface Word extends Reading {
  /** As written, less soft hyphens and a line-end break. */
  readonly text: string;
  /** NFKC and lower case. */
  readonly normal: string;
  /** Shared by the word's case, number and Unicode variants. The parts of a hyphenated word are joined by spaces. */
  readonly lemma: string;
  /** Shared by related words too (connect, connection); parts joined as in `lemma`. Graph nodes are stems. */
  readonly stem: string;
  /** What an index stores for this word: the stem of each part, none for a stop word. */
  readonly terms: readonly string[];
  readonly casing: Casing;
  /** Its parts between hyphens or spaces. */
  readonly parts: number;
  /** Its parts between spaces: more than one only for a term kept whole. */
  readonly size: number;
  /** Small integers that stand for `lemma` and `stem` within one document. */
  readonly lemmaId: number;
  readonly stemId: number;
  /** A hash of `stem`, the same in every process. */
  readonly hash: number;
  /** Bits of surprise in general English, 0 in other languages. */
  readonly rarity: number;
  /** True for the commonest words of a language other than English. */
  readonly isCommon: boolean;
}

/** A document's tokens as parallel lists: the title's first, then the text's. */
export interface Tokens {
  readonly language: string;
  readonly title: string;
  readonly text: string;
  /** How many tokens belong to the title. Their offsets point into `title`. */
  readonly titleLength: number;
  readonly words: readonly Word[];
  readonly classes: readonly WordClass[];
  readonly gaps: readonly Gap[];
  readonly starts: readonly number[];
  readonly ends: readonly number[];
}

/** Tokens while the analysis chain is still filling them in. */
export interface Draft {
  words: Word[];
  gaps: Gap[];
  starts: number[];
  ends: number[];
}

/** Gives a class for every token. `tokens.classes` holds the built-in choice; stop words stay stop words. */
export type Tagger = (tokens: Tokens) => ArrayLike<WordClass>;

/** From a lower-case word to its stem. */
export type Stemmer = (word: string) => string;
