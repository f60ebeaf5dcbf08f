export type TextInput = string | { title?: string; text: string };

/** The classes up to Participle are content words. */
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

export function isContent(wordClass: number): boolean {
  return wordClass <= WordClass.Participle;
}

/** Whether a word of this class can be the noun of a phrase. */
export function isHead(wordClass: number): boolean {
  return wordClass <= WordClass.ProperNoun || wordClass === WordClass.Gerund;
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

/** One distinct spelling. */
export interface Word {
  /** As written, less soft hyphens and a line-end break. */
  readonly text: string;
  /** NFKC and lower case. */
  readonly normal: string;
  /** Shared by the word's case, number and Unicode variants. The parts of a hyphenated word are joined by spaces. */
  readonly lemma: string;
  /** Shared by related words too (connect, connection); parts joined as in `lemma`. Graph nodes are stems. */
  readonly stem: string;
  /** The stem of each part; none for a stop word. */
  readonly terms: readonly string[];
  /** Bits of surprise at meeting the word in its language. */
  readonly rarity: number;
}

/** A document's tokens as parallel lists: the title's first, then the text's. */
export interface TokenLists<Item extends Word = Word> {
  readonly language: string;
  readonly title: string;
  readonly text: string;
  /** How many tokens belong to the title. Their offsets point into `title`. */
  readonly titleLength: number;
  readonly words: readonly Item[];
  readonly classes: ArrayLike<number>;
  readonly gaps: ArrayLike<number>;
  readonly starts: ArrayLike<number>;
  readonly ends: ArrayLike<number>;
}

/** Tokens as a caller gets them: plain data, shared with nothing. */
export interface Tokens extends TokenLists {
  readonly classes: readonly WordClass[];
  readonly gaps: readonly Gap[];
  readonly starts: readonly number[];
  readonly ends: readonly number[];
}

/** Gives a class for every token. `tokens.classes` holds the built-in choice; stop words stay stop words. */
export type Tagger = (tokens: Tokens) => ArrayLike<WordClass>;
