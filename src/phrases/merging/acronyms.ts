import type { AnalysedText } from "../../analysis/analyser.js";
import { Capitals } from "../../analysis/capitals.js";
import { sourceOf } from "../../analysis/spans.js";
import { hasInnerCapital } from "../../analysis/spelling.js";
import { Gap } from "../../analysis/types.js";
import type { CachedWord } from "../../analysis/word.js";
import { Sense } from "../../languages/language.js";
import { isFunctionWord, Role } from "../../languages/roles.js";
import { absorb, positionsOf, type Span } from "./span.js";

const LONGEST_ACRONYM = 6;

/** How well a phrase is shown to be an acronym's long form. */
const Proof = { None: 0, NameWithInitials: 1, BracketsAndLetters: 2, BracketsAndInitials: 3 } as const;

interface Acronym {
  span: Span;
  letters: string;
  /** Whether it stands in brackets somewhere, so that the text itself says what it means. */
  isDefined: boolean;
  long?: Span;
  proof: number;
}

/** An acronym joins the phrase that brackets pair it with, or else the name whose initials it is. */
export function mergeAcronyms(tokens: AnalysedText, candidates: Span[], spans: Span[]): void {
  const { words, repeats } = tokens;
  const byFirstLetter = new Map<number, Acronym[]>();
  const acronyms: Acronym[] = [];
  for (const span of candidates) {
    const letters = words[span.start].text.replace(/s$|[.&]/g, "").toLowerCase();
    if (span.isAbsorbed || letters.length < 2 || letters.length > LONGEST_ACRONYM) continue;
    const isDefined = positionsOf(span, repeats).some((token) => isInBrackets(tokens, token, token));
    const acronym = { span, letters, isDefined, long: undefined, proof: Proof.None };
    const alike = byFirstLetter.get(letters.charCodeAt(0)) ?? [];
    // A table of codes is no place to look for long forms, and would take quadratic time.
    if (alike.length === 16) continue;
    byFirstLetter.set(letters.charCodeAt(0), [...alike, acronym]);
    acronyms.push(acronym);
  }
  for (const span of spans) {
    const first = words[span.start];
    if (span.isAbsorbed || (span.length === 1 && first.parts === 1) || hasInnerCapital(first.casing)) continue;
    const alike = byFirstLetter.get(first.normal.charCodeAt(0));
    for (let at = 0; alike && at < alike.length; at++) {
      const acronym = alike[at];
      const proof = proofOf(tokens, span, acronym);
      if (proof > acronym.proof || (proof === acronym.proof && acronym.long && span.count > acronym.long.count)) {
        acronym.long = span;
        acronym.proof = proof;
      }
    }
  }
  for (const { span, long } of acronyms) if (long?.isAbsorbed === false) absorb(repeats, long, span);
}

function proofOf(tokens: AnalysedText, long: Span, { span, letters, isDefined }: Acronym): number {
  const { words, capitals } = tokens;
  const { start, length } = long;
  if (length > 2 * letters.length) return Proof.None;
  const isName = capitals[start] === Capitals.Name && capitals[start + length - 1] === Capitals.Name && long.whole > 0;
  const isPaired = arePaired(tokens, long, span);
  if (!isPaired && (!isName || isDefined)) return Proof.None;
  const hasInitials = initials(words, long, false) === letters || initials(words, long, true) === letters;
  if (isPaired)
    return hasInitials
      ? Proof.BracketsAndInitials
      : holdsInOrder(words, long, letters)
        ? Proof.BracketsAndLetters
        : Proof.None;
  // Two letters fit many names by chance.
  const isTelling = letters.length > 2 || (long.count > 1 && span.whole > 1 && words[start].sense !== Sense.GivenName);
  return hasInitials && isTelling && span.whole > 0 ? Proof.NameWithInitials : Proof.None;
}

function isInBrackets(tokens: AnalysedText, first: number, last: number): boolean {
  const { starts, ends } = tokens;
  const source = sourceOf(tokens, first);
  return "(（[".includes(source[starts[first] - 1]) && ")）],;".includes(source[ends[last]]);
}

/** Whether one of the two follows the other in brackets. */
function arePaired(tokens: AnalysedText, long: Span, acronym: Span): boolean {
  const { repeats, gaps, lemmas } = tokens;
  const lemma = lemmas[acronym.start];
  for (let at = 0; at < (long.repeat?.count ?? 1); at++) {
    const first = long.repeat ? repeats.places[long.repeat.from + at] : long.start;
    const next = first + long.length;
    if (gaps[next] === Gap.Punctuation && lemmas[next] === lemma && isInBrackets(tokens, next, next)) return true;
    if (gaps[first] === Gap.Punctuation && lemmas[first - 1] === lemma && isInBrackets(tokens, first, next - 1))
      return true;
  }
  return false;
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

/** Whether the phrase has the letters in order, as "deoxyribonucleic acid" has DNA's (Schwartz and Hearst 2003). */
function holdsInOrder(words: readonly CachedWord[], { start, length }: Span, letters: string): boolean {
  let found = 0;
  for (const { normal } of words.slice(start, start + length))
    for (const letter of normal) if (letter === letters[found]) found++;
  return found === letters.length;
}
