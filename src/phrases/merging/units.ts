import type { AnalysedText } from "../../analysis/analyser.js";
import { Capitals } from "../../analysis/capitals.js";
import type { Repeat } from "../../analysis/repeats.js";
import { Gap, isContent, isHead, WordClass } from "../../analysis/types.js";
import { isAuxiliary, isConnective, isFunctionWord, Role } from "../../languages/roles.js";

/** A repeated sequence that is one term, though word classes alone would cut it. */
export interface Unit {
  repeat: Repeat;
  /** Whether its parts stand mostly in it, so that no phrase may cut it. */
  isTight: boolean;
}

const TIGHT_SHARE = 0.6;
const LOOSE_SHARE = 0.5;
/** A sequence with this many more words in common at all its places is a copied passage, not a term. */
const COPIED_CONTEXT = 3;
const SAMPLED_PLACES = 8;

/**
 * Finds the sequences that recur with differing neighbours on both sides, whatever function words, numbers or dots they
 * hold. This is accessor variety (Feng et al. 2004), and it is the same in every language.
 */
export function findUnits(tokens: AnalysedText, maxWords: number): Unit[] {
  const units: Unit[] = [];
  for (const repeat of tokens.repeats.all) {
    const { first, last, length, count } = repeat;
    if (length < 2 || length > maxWords) continue;
    if (isPlainPhrase(tokens, first, length)) continue;
    if (!hasShapeOfTerm(tokens, repeat, first) && !hasShapeOfTerm(tokens, repeat, last)) continue;
    const context = sharedContext(tokens, repeat);
    if (context >= COPIED_CONTEXT) continue;
    const { left, right, isStrong } = partsOf(tokens, repeat);
    const isTight = Math.min(left, right) >= TIGHT_SHARE && (count > 2 || (isStrong && context < 2));
    if (isTight || Math.max(left, right) >= LOOSE_SHARE) units.push({ repeat, isTight });
  }
  return units;
}

function isPlainPhrase({ classes, gaps }: AnalysedText, first: number, length: number): boolean {
  for (let token = first; token < first + length; token++) {
    if (!isContent(classes[token]) || (token > first && gaps[token] !== Gap.None)) return false;
  }
  return true;
}

/** Whether, at one of its places, it starts and ends as a term does and has no verb that is not part of a name. */
function hasShapeOfTerm(tokens: AnalysedText, repeat: Repeat, first: number): boolean {
  const { words, classes, capitals, gaps, vocabulary } = tokens;
  const last = first + repeat.length - 1;
  const isNamed = (token: number): boolean => capitals[token] === Capitals.Name;
  const isWord = (token: number): boolean => isContent(classes[token]) || isNamed(token);

  // "The" belongs to The Who, and not to the Guardian.
  if (words[first].role === Role.Article && !(repeat.length === 2 && isFunctionWord(words[last].role))) return false;
  const isNumberedName = classes[first] === WordClass.Number && isNamed(first + 1) && repeat.count > 2;
  if (!isWord(first) && !isNumberedName && !opensWithPreposition(tokens, repeat)) return false;
  for (let token = first + 1; token < last; token++) {
    const { role, text } = words[token];
    if (!isWord(token) && !isConnective(role) && classes[token] !== WordClass.Number && text.length > 1) return false;
  }

  if (isHead(classes[last]) || (isNamed(last) && repeat.mostExtended < repeat.count)) return true;
  if (isContent(classes[last])) return vocabulary.language.rules.headFirst === true;
  if (classes[last] === WordClass.Number) {
    const counts = gaps[last + 1] === Gap.None && classes[last + 1] === WordClass.Number;
    return isHead(classes[last - 1]) && /^\d[\d.]*$/.test(words[last].normal) && !counts;
  }
  if (repeat.count < 3 || repeat.mostExtended === repeat.count || vocabulary.language.rules.hasOwnScript) return false;
  // An infinitive can name a purpose (machine à laver), and a preposition can end a subject (single sign on is).
  const { role } = words[last - 1];
  if (classes[last] === WordClass.Verb)
    return (
      repeat.length === 3 &&
      (role === Role.Preposition || role === Role.Particle) &&
      isHead(classes[first]) &&
      standsAsSubject(tokens, repeat)
    );
  return words[last].role === Role.Preposition && isHead(classes[last - 1]) && standsAsSubject(tokens, repeat);
}

function somePlace({ repeats }: AnalysedText, { from, count }: Repeat, holds: (first: number) => boolean): boolean {
  for (let at = 0; at < Math.min(count, SAMPLED_PLACES); at++) if (holds(repeats.places[from + at])) return true;
  return false;
}

function isVerbAt({ words, classes, gaps }: AnalysedText, token: number): boolean {
  if (gaps[token] !== Gap.None) return false;
  const { role, guess } = words[token];
  return (
    isAuxiliary(role) ||
    role === Role.Adverb ||
    (classes[token] === WordClass.Verb && !words[token].normal.endsWith("ing") && guess.wordClass === WordClass.Verb)
  );
}

function standsAsSubject(tokens: AnalysedText, repeat: Repeat): boolean {
  return somePlace(tokens, repeat, (first) => isVerbAt(tokens, first + repeat.length));
}

/** Whether a preposition opens it everywhere, and once opens a sentence whose subject it is: in vitro fertilisation. */
function opensWithPreposition(tokens: AnalysedText, repeat: Repeat): boolean {
  const { words, gaps, repeats } = tokens;
  const { first, length, count } = repeat;
  return (
    words[first].role === Role.Preposition &&
    count > 2 &&
    repeats.at(first + 1, 1)?.count === count &&
    somePlace(tokens, repeat, (place) => gaps[place] === Gap.Boundary && isVerbAt(tokens, place + length))
  );
}

/** How many words, before and after together, are the same at all places. */
function sharedContext(tokens: AnalysedText, repeat: Repeat): number {
  const { lemmas, gaps } = tokens;
  const { first, length } = repeat;
  const differs = (offset: number, gapOffset: number): boolean =>
    gaps[first + gapOffset] === Gap.Boundary ||
    somePlace(tokens, repeat, (place) => lemmas[place + offset] !== lemmas[first + offset]);
  let before = 0;
  let after = 0;
  while (before < COPIED_CONTEXT && !differs(-1 - before, -before)) before++;
  while (after < COPIED_CONTEXT && !differs(length + after, length + after)) after++;
  return before + after;
}

/**
 * The share of the first part's places that lie in the sequence, and the last part's. Two places make a tight unit
 * only with a strong link: a number, a dot, "and" or a name's capitals.
 */
function partsOf(tokens: AnalysedText, repeat: Repeat): { left: number; right: number; isStrong: boolean } {
  const { words, classes, gaps, capitals, repeats } = tokens;
  const { first, length, count } = repeat;
  const end = first + length;
  const continues = (token: number): boolean =>
    gaps[token] === Gap.None && isContent(classes[token]) && isContent(classes[token - 1]);
  let leftEnd = first + 1;
  while (leftEnd < end - 1 && continues(leftEnd)) leftEnd++;
  let rightStart = end - 1;
  while (rightStart > leftEnd && continues(rightStart)) rightStart--;
  const shareOf = (start: number, size: number): number =>
    isFunctionWord(words[start].role) ? 1 : count / (repeats.at(start, size)?.count ?? count);
  let isStrong = true;
  const isName =
    capitals[leftEnd - 1] === Capitals.Name &&
    capitals[rightStart] === Capitals.Name &&
    rightStart === leftEnd + 1 &&
    words[leftEnd - 1].guess.wordClass === WordClass.Noun;
  for (let token = first; token < end; token++) {
    const { role, text } = words[token];
    // A text often restates its title, so a pair from there is no fixed one yet.
    const isPair = role === Role.And && length === 3 && first >= tokens.titleLength;
    if (isFunctionWord(role) && !isPair && text.length > 1 && capitals[token] !== Capitals.Name) isStrong = false;
  }
  return {
    left: shareOf(first, leftEnd - first),
    right: shareOf(rightStart, end - rightStart),
    isStrong: isStrong || isName,
  };
}
