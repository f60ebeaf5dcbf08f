/** What the lexicon can say of a word. The build maps compromise's tags and noun/verb switches onto these. */
export const Entry = {
  Noun: 1,
  Plural: 2,
  Name: 3,
  Adjective: 4,
  Adverb: 5,
  Number: 6,
  Verb: 7,
  VerbS: 8,
  VerbIng: 9,
  VerbEd: 10,
  NounOrVerb: 11,
  PluralOrVerb: 12,
  NounOrIng: 13,
  AdjectiveOrNoun: 14,
  AdjectiveOrVerb: 15,
  AdjectiveOrIng: 16,
  AdjectiveOrEd: 17,
  /** A weekday, a month or "tomorrow". */
  Date: 18,
  /** A noun that looks like a plural: news, physics. */
  Uncountable: 19,
  /** A noun that is also an irregular past tense: rose, shot. */
  NounOrPast: 20,
} as const;
export type Entry = (typeof Entry)[keyof typeof Entry];

/** The tables that the build derives from compromise. */
export interface LexiconTables {
  /** A packed table from words to entries. */
  words: string;
  /** Entries for unknown words, by their ending, the longest first. */
  endings: [string, Entry][];
  /** The plurals that no rule turns into their singular. */
  irregularPlurals: [plural: string, singular: string][];
}
