import type { AnalysedText } from "../../analysis/analyser.js";
import { Capitals } from "../../analysis/capitals.js";
import { Casing } from "../../analysis/spelling.js";
import { WordClass } from "../../analysis/types.js";
import type { CachedWord } from "../../analysis/word.js";
import { Role } from "../../languages/roles.js";
import { PairNumbering } from "../../support/pair-numbering.js";
import { mergeAcronyms } from "./acronyms.js";
import { isPersonalName, mergeShortNames } from "./short-names.js";
import { absorb, type Span } from "./span.js";

/** Makes one span of all the forms that name one thing, and returns the spans that remain. */
export function mergeAliases(tokens: AnalysedText, spans: Span[]): Span[] {
  const { words, capitals, classes, repeats } = tokens;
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
      bySum[slot] = readsBetter(tokens, span, other) ? absorb(repeats, span, other) : absorb(repeats, other, span);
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

/** The commoner form is shown, except that a name beats the same letters run together in a hashtag or in code. */
function readsBetter({ words }: AnalysedText, one: Span, other: Span): boolean {
  const isName = ({ start, length }: Span): boolean => length > 1 && words[start + length - 1].casing !== Casing.Lower;
  const isRunTogether = ({ start, length }: Span): boolean => length === 1 && !/^\p{Lu}/u.test(words[start].text);
  if (isName(one) && isRunTogether(other)) return true;
  if (isName(other) && isRunTogether(one)) return false;
  return one.count > other.count || (one.count === other.count && one.link < other.link);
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
