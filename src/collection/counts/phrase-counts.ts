import type { Rule } from "../../support/rules.js";
import type { CountSettings } from "./settings.js";
import { type Spelled, usualSpelling } from "./spellings.js";
import type { Tally } from "./tallies.js";
import { TallyTable } from "./tally-table.js";

/** A phrase with its case and number variants, or a content word. */
export interface CountedPhrase extends Tally, Spelled {
  /** Its place in `PhraseCounts.phrases`. */
  readonly id: number;
  readonly key: string;
  /** The occurrences in which every word is a noun or a gerund. */
  nouns: number;
  /** The occurrences of a single word as a verb or an adverb. */
  verbs: number;
}

/** The documents that share a field's value, or one document. */
export interface Group {
  /** The value as the documents give it, and how many give it so. */
  readonly names: [name: string | number, documents: number][];
  documents: number;
  words: number;
  readonly tallies: TallyTable;
}

/** A value of a structured field, such as an author. Its spellings are counted once a document. */
export type CountedValue = Spelled;

/** The phrases of a collection. Make it with `countPhrases` or `readCounts`. */
export interface PhraseCounts {
  settings: CountSettings;
  documents: number;
  words: number;
  /** Documents in each language. */
  readonly languages: Map<string, number>;
  readonly phrases: CountedPhrase[];
  readonly phrasesByKey: Map<string, CountedPhrase>;
  /** By shared value; by place in the input where each document is a group. */
  readonly groups: Map<string | number, Group>;
  readonly values: Map<string, CountedValue>;
}

export function emptyCounts(settings: CountSettings = {}): PhraseCounts {
  return {
    settings,
    documents: 0,
    words: 0,
    languages: new Map(),
    phrases: [],
    phrasesByKey: new Map(),
    groups: new Map(),
    values: new Map(),
  };
}

export function phraseOf(counts: PhraseCounts, key: string): CountedPhrase {
  let phrase = counts.phrasesByKey.get(key);
  if (!phrase) {
    phrase = {
      id: counts.phrases.length,
      key,
      count: 0,
      documents: 0,
      passages: 0,
      whole: 0,
      points: 0,
      titles: 0,
      nouns: 0,
      verbs: 0,
      spelling: "",
      spellingCount: 0,
      otherSpellings: undefined,
    };
    counts.phrases.push(phrase);
    counts.phrasesByKey.set(key, phrase);
  }
  return phrase;
}

export function fieldValueOf(counts: PhraseCounts, key: string): CountedValue {
  const value = counts.values.get(key) ?? { spelling: "", spellingCount: 0, otherSpellings: undefined };
  counts.values.set(key, value);
  return value;
}

export function groupOf(counts: PhraseCounts, key: string | number): Group {
  const group = counts.groups.get(key) ?? { names: [], documents: 0, words: 0, tallies: new TallyTable() };
  counts.groups.set(key, group);
  return group;
}

export function addName(group: Group, name: string | number, documents: number): void {
  const known = group.names.find((entry) => entry[0] === name);
  if (known) known[1] += documents;
  else group.names.push([name, documents]);
  group.documents += documents;
}

export function addLanguage({ languages }: PhraseCounts, language: string, documents: number): void {
  languages.set(language, (languages.get(language) ?? 0) + documents);
}

export function mainLanguage({ languages }: PhraseCounts): string {
  const [commonest] = [...languages].sort().sort((first, second) => second[1] - first[1]);
  return commonest?.[0] ?? "en";
}

/** The entries of a phrase's content words; a word that was never counted alone has none. */
export function wordsOf({ phrasesByKey }: PhraseCounts, { key }: CountedPhrase): CountedPhrase[] {
  return key.split(" ").flatMap((word) => phrasesByKey.get(word) ?? []);
}

/** Single words are always counted, so a least length is applied afterwards. The parts of a hyphenated word count. */
export function hasWords({ key }: CountedPhrase, least: number): boolean {
  return least === 1 || key.split(" ").length >= least;
}

/** A phrase's usual spelling. Capitals on ordinary words, seen only once or twice, come from a headline and go. */
export function shownSpelling(counts: PhraseCounts, phrase: CountedPhrase): string {
  const spelling = usualSpelling(phrase);
  if (phrase.passages > 2 || spelling === spelling.toLowerCase()) return spelling;
  const words = wordsOf(counts, phrase).map(usualSpelling);
  const areOrdinary = words.length > 1 && words.every((word) => word === word.toLowerCase());
  return areOrdinary ? spelling.toLowerCase() : spelling;
}

export const countsRule: Rule = {
  expected: "the result of countPhrases or readCounts",
  accepts: (value) => (value as PhraseCounts | null)?.phrasesByKey instanceof Map,
};
