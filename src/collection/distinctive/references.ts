import { tokenize } from "../../analysis/tokenize.js";
import { generalFrequency } from "../../analysis/word-statistics.js";
import type { CountedPhrase, Group, PhraseCounts } from "../counts/phrase-counts.js";
import { FULL_POINTS, type Tally } from "../counts/tallies.js";

/** What a group is compared with. */
export interface Reference {
  kind: "rest" | "counts" | "general";
  words: number;
  /** A phrase's use in the reference. `own` is its tally in the group. */
  usage(phrase: CountedPhrase, own: Tally): { count: number; evidence: number };
}

/** The weight that the general word statistics have as evidence, in words of text. */
const GENERAL_WORDS = 4e6;

/** The passages that hold a phrase, and more for the documents that are about it. */
export function evidenceOf({ passages, points, titles }: Tally): number {
  return passages + points / FULL_POINTS + titles;
}

export function restOf(counts: PhraseCounts, group: Group): Reference {
  return {
    kind: "rest",
    words: counts.words - group.words,
    usage: (phrase, own) => ({
      count: phrase.count - own.count,
      evidence: Math.max(0, evidenceOf(phrase) - evidenceOf(own)),
    }),
  };
}

export function otherCounts({ words, phrasesByKey }: PhraseCounts): Reference {
  return {
    kind: "counts",
    words,
    usage({ key }) {
      const phrase = phrasesByKey.get(key);
      return phrase ? { count: phrase.count, evidence: evidenceOf(phrase) } : { count: 0, evidence: 0 };
    },
  };
}

export function generalEnglish(): Reference {
  const known = new Map<CountedPhrase, number>();
  return {
    kind: "general",
    words: GENERAL_WORDS,
    usage(phrase) {
      const count = known.get(phrase) ?? GENERAL_WORDS * generalPhraseFrequency(phrase.key);
      known.set(phrase, count);
      return { count, evidence: count };
    },
  };
}

/**
 * Only words have statistics. A phrase is at most as frequent as its rarest word, and seldom as rare as the chance
 * meeting of its words, so the estimate lies midway between the two on a log scale.
 */
function generalPhraseFrequency(key: string): number {
  const terms = tokenize(key, { language: "en" }).words.flatMap((word) => word.terms);
  const frequencies = (terms.length > 0 ? terms : [key]).map(generalFrequency);
  return Math.sqrt(Math.min(...frequencies) * frequencies.reduce((product, frequency) => product * frequency));
}
