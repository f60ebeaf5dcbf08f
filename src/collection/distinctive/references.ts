import { tokenize } from "../../analysis/tokenize.js";
import { generalFrequency, UNSEEN_RARITY } from "../../analysis/word-statistics.js";
import type { CountedPhrase, Group, PhraseCounts } from "../counts/phrase-counts.js";
import { usualSpelling } from "../counts/spellings.js";
import { FULL_POINTS, type Tally } from "../counts/tallies.js";

/** What a group is compared with. */
export interface Reference {
  kind: "rest" | "counts" | "general";
  words: number;
  /** A phrase's use in the reference. `own` is its tally in the group. */
  usage(phrase: CountedPhrase, own: Tally): Usage;
}

export interface Usage {
  count: number;
  evidence: number;
  /** Where `count` is a guess: what is known instead. It is the most that the count can be, or 0 if nothing is known. */
  bound?: number;
}

/** The weight that the general word statistics have as evidence, in words of text. */
const GENERAL_WORDS = 4e6;
/** What `generalFrequency` answers for a word that the statistics lack. */
const UNSEEN_FREQUENCY = 2 ** -UNSEEN_RARITY;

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
  const known = new Map<CountedPhrase, Usage>();
  return {
    kind: "general",
    words: GENERAL_WORDS,
    usage(phrase) {
      // Not the key: that is a lemma already, and `purpos` has another stem than `purpose`.
      const usage = known.get(phrase) ?? generalUsageOf(usualSpelling(phrase));
      known.set(phrase, usage);
      return usage;
    },
  };
}

/**
 * Only words have statistics. A phrase is at most as frequent as its rarest word, and seldom as rare as the chance
 * meeting of its words, so the estimate lies midway between the two on a log scale.
 */
function generalUsageOf(spelling: string): Usage {
  const { words } = tokenize(spelling, { language: "en" });
  const terms = words.flatMap((word) => word.terms);
  const frequencies = terms.length > 0 ? terms.map(generalFrequency) : [UNSEEN_FREQUENCY];
  const rarest = Math.min(...frequencies);
  const count = GENERAL_WORDS * Math.sqrt(rarest * frequencies.reduce((product, frequency) => product * frequency));
  if (rarest <= UNSEEN_FREQUENCY) return { count, evidence: count, bound: 0 };
  const isOneWord = words.length === 1 && words[0].stem === terms[0];
  return { count, evidence: count, bound: isOneWord ? undefined : GENERAL_WORDS * rarest };
}
