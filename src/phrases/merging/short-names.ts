import type { AnalysedText } from "../../analysis/analyser.js";
import { Capitals } from "../../analysis/capitals.js";
import { Casing } from "../../analysis/spelling.js";
import { Gap, isContent, WordClass } from "../../analysis/types.js";
import type { CachedWord } from "../../analysis/word.js";
import { UNSEEN_RARITY } from "../../analysis/word-statistics.js";
import { Sense } from "../../languages/language.js";
import { absorb, Link, positionsOf, type Span } from "./span.js";

/** Names such as "Donald Trump", whose last word alone means the same, unlike "South Africa" or "Trump Tower". */
export function isPersonalName(
  { words, classes, gaps, vocabulary }: AnalysedText,
  { start, length, link }: Span,
): boolean {
  const end = start + length;
  const first = words[start];
  const last = words[end - 1];
  if (link === Link.Loose || last.casing === Casing.Lower || first.casing !== Casing.Capital) return false;
  if (classes[end - 1] !== WordClass.ProperNoun || last.sense === Sense.Place) return false;
  if (gaps[end] === Gap.None && classes[end] === WordClass.ProperNoun) return false;
  if (gaps[start] === Gap.None && words[start - 1].sense === Sense.GivenName) return false;
  if (first.sense === Sense.GivenName) return true;
  const isOnlyName = ({ guess, rarity, isOrdinary }: CachedWord): boolean =>
    !isOrdinary &&
    (guess.wordClass === WordClass.ProperNoun || (!vocabulary.language.lexicon && rarity > UNSEEN_RARITY - 6));
  return length === 2 && first.sense === Sense.None && isOnlyName(first) && isOnlyName(last);
}

/** A surname joins the commonest full name that ends in it, and a given name the only one that starts with it. */
export function mergeShortNames(tokens: AnalysedText, singleNames: Span[], fullNames: Span[]): void {
  const { words, lemmas, repeats } = tokens;
  const owners = new Map<number, Span[]>();
  for (const name of fullNames) {
    const ends = [name.start + name.length - 1, ...(words[name.start].sense === Sense.GivenName ? [name.start] : [])];
    for (const token of ends) if (!owners.get(lemmas[token])?.push(name)) owners.set(lemmas[token], [name]);
  }
  const own = (span: Span): number => span.repeat?.count ?? 1;
  for (const single of singleNames) {
    const rivals = owners.get(lemmas[single.start])?.filter((name) => !name.isAbsorbed);
    if (single.isAbsorbed || !rivals?.length) continue;
    const [name, second] = rivals.sort((a, b) => own(b) - own(a));
    const isGiven = lemmas[name.start] === lemmas[single.start];
    // Of equals, a bare surname means the one that the title names.
    if (second && (isGiven || (own(second) === own(name) && name.first >= tokens.titleLength))) continue;
    const inFullNames = new Set(
      rivals.flatMap((rival) => positionsOf(rival, repeats).flatMap((first) => [first, first + rival.length - 1])),
    );
    const elsewhere = positionsOf(single, repeats).filter((token) => !inFullNames.has(token));
    const alone = elsewhere.filter((token) => standsAlone(tokens, token));
    if (alone.length > 0 && 2 * alone.length > elsewhere.length) absorb(repeats, name, single, alone);
  }
}

/** Whether a word is no part of another name here. A title may precede a surname, but not a word such as "College". */
function standsAlone({ words, classes, gaps, capitals }: AnalysedText, token: number): boolean {
  if (words[token].casing === Casing.Lower) return false;
  if (gaps[token + 1] === Gap.None && classes[token + 1] === WordClass.ProperNoun) return false;
  const followsName =
    gaps[token] === Gap.None && isContent(classes[token - 1]) && capitals[token - 1] === Capitals.Name;
  return !followsName || (words[token - 1].isOrdinary && !words[token].isOrdinary);
}
