import type { AnalysedText } from "../../analysis/analyser.js";
import { Capitals } from "../../analysis/capitals.js";
import { Casing, hasInnerCapital } from "../../analysis/spelling.js";
import { Gap, WordClass } from "../../analysis/types.js";
import type { CachedWord } from "../../analysis/word.js";
import { UNSEEN_RARITY } from "../../analysis/word-statistics.js";
import { Sense } from "../../languages/language.js";
import { isFunctionWord, Role } from "../../languages/roles.js";
import { PairNumbering } from "../../support/pair-numbering.js";
import { Link, positionsOf, type Span } from "./span.js";

const LONGEST_ACRONYM = 6;

/** Makes one span of all the forms that name one thing, and returns the spans that remain. */
export function mergeAliases(tokens: AnalysedText, spans: Span[]): Span[] {
  const { words, capitals, classes } = tokens;
  const sums = new PairNumbering(spans.length);
  const bySum: Span[] = [];
  const acronyms: Span[] = [];
  const singleNames: Span[] = [];
  const fullNames: Span[] = [];
  for (const span of spans) {
    const { start, length } = span;
    const slot = sums.numberOf(letterSum(words, start, length), 0);
    if (slot === bySum.length) bySum.push(span);
    else if (skeleton(tokens, span) === skeleton(tokens, bySum[slot])) {
      const other = bySum[slot];
      const leads = span.count > other.count || (span.count === other.count && span.link < other.link);
      bySum[slot] = leads ? absorb(tokens, span, other) : absorb(tokens, other, span);
    }
    if (length === 1 && capitals[start] === Capitals.Acronym) acronyms.push(span);
    else if (classes[start] !== WordClass.ProperNoun) continue;
    else if (length === 1) singleNames.push(span);
    else if (length <= 3 && isPersonalName(tokens, span)) fullNames.push(span);
  }
  if (acronyms.length > 0) mergeAcronyms(tokens, acronyms, spans);
  if (fullNames.length > 0) mergeShortNames(tokens, singleNames, fullNames);
  return spans.filter((span) => !span.isAbsorbed);
}

/** Adds the places of `alias` to `main`. `positions` are those that count, where not all do. */
function absorb({ repeats }: AnalysedText, main: Span, alias: Span, positions = positionsOf(alias, repeats)): Span {
  const aliases = [{ span: alias, positions }, ...(alias.aliases ?? [])];
  main.aliases = [...(main.aliases ?? []), ...aliases];
  alias.isAbsorbed = true;
  const added = aliases.reduce((sum, other) => sum + other.positions.length, 0);
  const share = added / alias.count;
  main.count += added;
  main.formed += Math.round(share * alias.formed);
  main.inOpening += Math.round(share * alias.inOpening);
  main.whole += alias.whole;
  main.wholeAsAlias += alias.whole;
  main.first = Math.min(main.first, positions[0] ?? main.first);
  main.last = Math.max(main.last, positions.at(-1) ?? main.last);
  return main;
}

const isSilent = ({ role }: CachedWord): boolean => role === Role.Of || role === Role.Possessive;

function letterSum(words: readonly CachedWord[], start: number, length: number): number {
  let sum = 0;
  for (let token = start; token < start + length; token++) if (!isSilent(words[token])) sum += words[token].letterSum;
  return sum | 0;
}

/** One string for "health care" and "healthcare", "colour" and "color", "erosion of soil" and "soil erosion". */
function skeleton({ words, vocabulary }: AnalysedText, { start, length }: Span): string {
  let before = "";
  let after = "";
  for (const word of words.slice(start, start + length)) {
    if (word.role === Role.Of && !vocabulary.language.rules.headFirst) [before, after] = ["", before + after];
    else if (!isSilent(word)) before += word.skeleton;
  }
  return before + after;
}

/** An acronym joins the phrase whose initials it is, where brackets pair them or that phrase is a name or is repeated. */
function mergeAcronyms(tokens: AnalysedText, acronyms: Span[], spans: Span[]): void {
  const { words, capitals } = tokens;
  const byLetters = new Map<string, { acronym: Span; long?: Span; isDefined?: boolean }>();
  let firstLetters = 0;
  for (const acronym of acronyms) {
    const letters = words[acronym.start].text.replace(/s$|[.&]/g, "").toLowerCase();
    if (acronym.isAbsorbed || letters.length < 2 || letters.length > LONGEST_ACRONYM) continue;
    byLetters.set(letters, { acronym });
    firstLetters |= 1 << letters.charCodeAt(0);
  }
  for (const span of spans) {
    const { start, length } = span;
    const first = words[start];
    if ((firstLetters & (1 << first.normal.charCodeAt(0))) === 0 || span.isAbsorbed) continue;
    if ((length === 1 && first.parts === 1) || hasInnerCapital(first.casing)) continue;
    const match = byLetters.get(initials(words, span, false)) ?? byLetters.get(initials(words, span, true));
    if (match === undefined || match.isDefined) continue;
    const { acronym } = match;
    match.isDefined = isDefinedBy(tokens, span, acronym);
    const isName =
      capitals[start] === Capitals.Name && capitals[start + length - 1] === Capitals.Name && span.whole > 0;
    const isLikely =
      words[acronym.start].text.length > 2
        ? isName || span.whole > 1
        : isName && first.sense !== Sense.GivenName && span.count > 1;
    if (match.isDefined || (isLikely && span.count > (match.long?.count ?? 0))) match.long = span;
  }
  for (const { acronym, long } of byLetters.values()) {
    if (long?.isAbsorbed === false) absorb(tokens, long, acronym);
  }
}

function initials(words: readonly CachedWord[], { start, length }: Span, withFunctionWords: boolean): string {
  let letters = "";
  for (let token = start; token < start + length; token++) {
    const { role, normal, parts, lemma } = words[token];
    if (isFunctionWord(role) && (!withFunctionWords || role === Role.Possessive)) continue;
    if (parts === 1) letters += normal[0];
    else for (const part of lemma.split(" ")) letters += part[0];
  }
  return letters;
}

/** Whether one of the two follows the other, after a bracket or the like. */
function isDefinedBy({ repeats, gaps, lemmas }: AnalysedText, long: Span, acronym: Span): boolean {
  const isAcronym = (token: number): boolean => lemmas[token] === lemmas[acronym.start];
  return positionsOf(long, repeats).some((first) => {
    const next = first + long.length;
    return (
      (gaps[next] === Gap.Punctuation && isAcronym(next)) || (gaps[first] === Gap.Punctuation && isAcronym(first - 1))
    );
  });
}

/** Names such as "Donald Trump", whose last word alone means the same, unlike "South Africa" or "Trump Tower". */
function isPersonalName({ words, classes, gaps, vocabulary }: AnalysedText, { start, length, link }: Span): boolean {
  const end = start + length;
  const first = words[start];
  const last = words[end - 1];
  if (link === Link.Loose || last.casing === Casing.Lower || first.casing !== Casing.Capital) return false;
  if (classes[end - 1] !== WordClass.ProperNoun || last.sense === Sense.Place) return false;
  if (gaps[end] === Gap.None && classes[end] === WordClass.ProperNoun) return false;
  if (gaps[start] === Gap.None && words[start - 1].sense === Sense.GivenName) return false;
  if (first.sense === Sense.GivenName) return true;
  const isOnlyName = ({ guess, rarity }: CachedWord): boolean =>
    guess.wordClass === WordClass.ProperNoun || (!vocabulary.language.lexicon && rarity > UNSEEN_RARITY - 6);
  return length === 2 && first.sense === Sense.None && isOnlyName(first) && isOnlyName(last);
}

/** A surname joins the commonest full name that ends in it, and a given name the only one that starts with it. */
function mergeShortNames(tokens: AnalysedText, singleNames: Span[], fullNames: Span[]): void {
  const { words, lemmas, classes, gaps, repeats } = tokens;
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
    // Of equals, a bare surname means the one that the text opens with.
    if (second && (isGiven || (own(second) === own(name) && name.first > 50))) continue;
    const inFullNames = new Set(
      rivals.flatMap((rival) => {
        const offset = lemmas[rival.start] === lemmas[single.start] ? 0 : rival.length - 1;
        return positionsOf(rival, repeats).map((first) => first + offset);
      }),
    );
    const elsewhere = positionsOf(single, repeats).filter((token) => !inFullNames.has(token));
    const alone = elsewhere.filter(
      (token) =>
        words[token].casing !== Casing.Lower &&
        !(gaps[token + 1] === Gap.None && classes[token + 1] === WordClass.ProperNoun),
    );
    if (alone.length > 0 && 2 * alone.length > elsewhere.length) absorb(tokens, name, single, alone);
  }
}
