import { type LanguageRules, wordsOf } from "../../languages/language.js";
import type { Language } from "../../languages/open.js";
import { hashText } from "../../support/packed-table.js";
import type { Features, TaggerModel } from "./weights.js";

/** A listed clitic at one end of a word, and the rest. */
export interface Cut {
  isPrefix: boolean;
  clitic: string;
  rest: string;
}

const listed = new WeakMap<LanguageRules, [prefixes: Set<string>, suffixes: Set<string>]>();
const LONGEST_CLITIC = 4;

export function possibleCuts(word: string, rules: LanguageRules, isPrefix: boolean): Cut[] {
  const lists = listed.get(rules) ?? [new Set(wordsOf(rules.prefixes)), new Set(wordsOf(rules.suffixes))];
  listed.set(rules, lists);
  const cuts: Cut[] = [];
  for (let length = 1; length <= LONGEST_CLITIC && length < word.length; length++) {
    const clitic = isPrefix ? word.slice(0, length) : word.slice(-length);
    if (lists[isPrefix ? 0 : 1].has(clitic))
      cuts.push({ isPrefix, clitic, rest: isPrefix ? word.slice(length) : word.slice(0, -length) });
  }
  return cuts;
}

export function cutFeatures(features: Features, { isPrefix, clitic, rest }: Cut): void {
  const cut = features.add(40, hashText(clitic), Number(isPrefix), 0);
  const letter = (inwards: number): number => rest.charCodeAt(isPrefix ? inwards : rest.length - 1 - inwards) || 0;
  features.add(41, cut, Math.min(rest.length, 5), 0);
  features.add(42, Math.min(rest.length, 5), clitic.length, Number(isPrefix));
  features.add(43, cut, letter(0), 0);
  features.add(44, letter(0), Number(isPrefix), 0);
  features.add(45, letter(0), letter(1), Number(isPrefix));
  features.add(46, hashText(rest), Number(isPrefix), 0);
  features.add(47, cut, letter(0), letter(1));
  // Particles agree with whether the syllable before them is closed, and follow a foreign word as they do a noun.
  const isSyllable = letter(0) >= 0xac00 && letter(0) <= 0xd7a3;
  features.add(48, cut, isSyllable ? Number((letter(0) - 0xac00) % 28 === 0) : letter(0) < 0x370 ? 2 : 3, 0);
}

/** The pieces of a word that has a function word written into it, as Korean particles and Arabic clitics are. */
export function cutClitics(
  word: string,
  { rules, roles }: Language,
  { cuts, features }: TaggerModel,
): string[] | undefined {
  if (!rules.suffixes || roles.has(word)) return undefined;
  const bestCut = (text: string, isPrefix: boolean): Cut | undefined => {
    let best: Cut | undefined;
    let bestOdds = 0;
    for (const cut of possibleCuts(text, rules, isPrefix)) {
      cutFeatures(features.cleared(), cut);
      const odds = cuts.sum(features);
      if (odds > bestOdds) [best, bestOdds] = [cut, odds];
    }
    return best;
  };
  const prefix = bestCut(word, true);
  const rest = prefix?.rest ?? word;
  const suffix = roles.has(rest) ? undefined : bestCut(rest, false);
  if (!prefix && !suffix) return undefined;
  return [prefix?.clitic, suffix?.rest ?? rest, suffix?.clitic].filter((piece) => piece !== undefined);
}
