import type { Reading } from "../../languages/language.js";
import type { Role } from "../../languages/roles.js";
import { hashText } from "../../support/packed-table.js";
import { isContent, WordClass } from "../types.js";
import { CLASS_COUNT, type Features, feature, type TaggerModel, WEIGHT_SCALE } from "./weights.js";

/** What a word is likely to be, before its neighbours are known. */
export interface Guess {
  /** Its likeliest class, and its likeliest among those of content words. */
  readonly wordClass: WordClass;
  readonly contentClass: WordClass;
  /** Whether a rule gave the class, and whether no neighbour could change it while the word is in lower case. */
  readonly isFixed: boolean;
  readonly isSure: boolean;
  /** A small integer shared by words that leave the same doubt: "a plural noun or a verb". */
  readonly kind: number;
  /** A hash of its last two letters. */
  readonly ending: number;
  /** Log-odds of each class, and against being a content word, in `WEIGHT_SCALE`. */
  readonly odds: readonly number[];
  readonly outsideOdds: number;
}

/** The `outsideOdds` of a word that no evidence can move. */
export const CERTAIN = 127;
const SURE_MARGIN = 5.5 * WEIGHT_SCALE;
const DOUBT_MARGIN = 2.5 * WEIGHT_SCALE;
const CLOSE_MARGIN = 1 * WEIGHT_SCALE;

const EVEN_ODDS: readonly number[] = Array.from({ length: CLASS_COUNT }, () => 0);
const fixedGuesses: Guess[] = [];

export function fixedGuess(wordClass: WordClass, role: Role): Guess {
  const kind = CLASS_COUNT * role + wordClass;
  fixedGuesses[kind] ??= {
    wordClass,
    contentClass: WordClass.Noun,
    isFixed: true,
    isSure: true,
    kind,
    ending: 0,
    odds: EVEN_ODDS,
    outsideOdds: isContent(wordClass) ? -CERTAIN : CERTAIN,
  };
  return fixedGuesses[kind];
}

/** `reading` is that of the word's last part. */
export function letterFeatures(features: Features, word: string, reading: Reading, parts: number): void {
  const { entry, baseEntry, usage, inflection } = reading;
  const isCompound = parts > 1 ? 1 : 0;
  features.add(0, isCompound, Math.min(word.length, 8), Number(/\d/.test(word)));
  if (isCompound) features.add(27, inflection, 0, 0);
  features.add(1, hashText(word), 0, 0);
  features.add(2, hashText(reading.stem), inflection, isCompound);
  // Where the lexicon has a word, its look must not outvote that: "supply" ends as an adverb does.
  const isListed = entry + baseEntry > 0 && !isCompound;
  if (isListed) features.add(39, entry, word.charCodeAt(word.length - 1), word.charCodeAt(word.length - 2));
  for (let length = 1, ending = 0; !isListed && length <= 5 && length < word.length; length++) {
    ending = features.add(3, ending, word.charCodeAt(word.length - length), 0);
  }
  for (let length = 1, start = 0; !isListed && length <= 3 && length < word.length; length++) {
    start = features.add(4, start, word.charCodeAt(length - 1), 0);
  }
  // Scripts tell classes apart in Japanese, and mark foreign names elsewhere.
  features.add(5, scriptOf(word.charCodeAt(0)), scriptOf(word.charCodeAt(word.length - 1)), Math.min(word.length, 3));
  if (entry + baseEntry + usage + inflection === 0) return;
  features.add(6, entry, inflection, isCompound);
  features.add(7, entry, baseEntry, isCompound);
  features.add(8, usage, isCompound, 0);
  features.add(9, usage, inflection, isCompound);
}

function scriptOf(code: number): number {
  return code < 0x370 ? 0 : code < 0x3040 ? 1 : code < 0x30a0 ? 2 : code < 0x3100 ? 3 : 4;
}

export function guessByLetters(
  { letters, features }: TaggerModel,
  word: string,
  reading: Reading,
  parts: number,
): Guess {
  letterFeatures(features.cleared(), word, reading, parts);
  const sums = letters.sum(features, EVEN_ODDS);
  const wordClass = bestClass(sums, 0, CLASS_COUNT);
  // Capitals tell a name from a noun, so that doubt is left out.
  const isNoun = wordClass <= WordClass.ProperNoun;
  const odds = EVEN_ODDS.slice();
  let rival = -1;
  for (let other = 0; other < CLASS_COUNT; other++) {
    odds[other] = sums[other] - sums[wordClass];
    if (other === wordClass || (isNoun && other <= WordClass.ProperNoun)) continue;
    if (rival < 0 || sums[other] > sums[rival]) rival = other;
  }
  const margin = -odds[rival];
  const doubt = margin > DOUBT_MARGIN ? 0 : 2 * rival + (margin > CLOSE_MARGIN ? 1 : 2);
  return {
    wordClass,
    contentClass: bestClass(sums, 0, WordClass.Verb),
    isFixed: false,
    isSure: margin > SURE_MARGIN,
    kind: 256 + ((wordClass * 20 + doubt) * 4 + reading.inflection),
    ending: feature(0, word.charCodeAt(word.length - 1), word.length > 2 ? word.charCodeAt(word.length - 2) : 0, 0),
    odds,
    outsideOdds: outsideOdds(sums),
  };
}

export function bestClass(sums: Int32Array, from: number, to: number): WordClass {
  let best = from;
  for (let other = from + 1; other < to; other++) if (sums[other] > sums[best]) best = other;
  return best as WordClass;
}

export function outsideOdds(sums: Int32Array): number {
  const odds = sums[bestClass(sums, WordClass.Verb, CLASS_COUNT)] - sums[bestClass(sums, 0, WordClass.Verb)];
  return Math.max(1 - CERTAIN, Math.min(CERTAIN - 1, odds));
}
