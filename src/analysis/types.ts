export type TextInput = string | { title?: string; text: string };

/** Outside English there is no tagger: every word that is not a stop word or a number counts as a noun. */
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
export interface Word {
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
