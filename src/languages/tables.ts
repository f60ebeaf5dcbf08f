import type { FunctionWords } from "./roles.js";

/** A linear model: a packed table from the hash of a feature to its row, and the rows' weights as base64 bytes. */
export interface PackedWeights {
  rowOf: string;
  rows: string;
}

/** What training learns of one language. */
export interface LanguageTables {
  /** Whose labels the weights come from, and under which licence. */
  credit: string;
  /** The tagger's three models: a word's class from its letters, from its neighbours, and where phrases and clitics part. */
  letters: PackedWeights;
  context: PackedWeights;
  cuts: PackedWeights;
  /** A packed table from stems to their rarity, in quarters of a bit. */
  rarity: string;
  /** The names of days and months, which the build adds. */
  dates?: string;
}

/** As much of the eld package as detection uses. */
export interface Detector {
  detect(text: string): { language: string; getScores(): Record<string, number> };
}

export interface Snowball {
  newStemmer(algorithm: string): { stem(word: string): string };
}

/** What `phraserank/languages` exports, whole or in part: tables by language code, and the detector. */
export type LanguageData = { detector?: Detector } & { [code: string]: LanguageTables | Detector | undefined };

/** What loads on first use. Each loader gives `undefined` where that is not possible. */
export interface Loaders {
  stopLists(): Record<string, FunctionWords>;
  tables(code: string): LanguageTables | undefined;
  detector(): Detector | undefined;
  snowball(): Snowball | undefined;
  compromise(): unknown;
}
