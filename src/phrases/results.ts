import type { AnalysedText } from "../analysis/analyser.js";
import { phraseSpelling } from "../analysis/spans.js";
import { Casing, casingOf } from "../analysis/spelling.js";
import { Gap, type TokenLists } from "../analysis/types.js";
import type { Span } from "./merging/span.js";
import type { Keyphrase, Occurrence } from "./types.js";

/** The commonest spelling among a phrase's occurrences. A capital that only opens a sentence does not split the vote. */
export function commonest(tokens: TokenLists, positions: readonly number[], length: number): string {
  const { words, gaps } = tokens;
  const isLikeFirst = (position: number): boolean => {
    for (let token = 0; token < length; token++)
      if (words[position + token] !== words[positions[0] + token]) return false;
    return true;
  };
  if (positions.every(isLikeFirst)) return phraseSpelling(tokens, positions[0], length);

  const forms = new Map<string, { votes: number; spellings: Map<string, number> }>();
  for (const position of positions) {
    const spelling = phraseSpelling(tokens, position, length);
    const form = forms.get(spelling.toLowerCase()) ?? { votes: 0, spellings: new Map<string, number>() };
    forms.set(spelling.toLowerCase(), form);
    const isForced =
      position < tokens.titleLength ||
      (gaps[position] === Gap.Boundary && casingOf(words[position].text) === Casing.Capital);
    const vote = isForced ? 0.99 : 1;
    form.votes += vote;
    form.spellings.set(spelling, (form.spellings.get(spelling) ?? 0) + vote);
  }
  const { spellings } = [...forms.values()].reduce((best, form) => (form.votes > best.votes ? form : best));
  return [...spellings].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}

/** `positions` are those of the span's own words. */
export function toKeyphrase(tokens: AnalysedText, span: Span, positions: number[], logOdds: number): Keyphrase {
  const { starts, ends, titleLength } = tokens;
  const occurrenceAt = (first: number, length: number): Occurrence => {
    const start = starts[first];
    const end = ends[first + length - 1];
    return first < titleLength ? { start, end, field: "title" } : { start, end };
  };
  const occurrences = positions.map((first) => occurrenceAt(first, span.length));
  const variants: string[] = [];
  for (const alias of span.aliases ?? []) {
    variants.push(commonest(tokens, alias.positions, alias.span.length));
    for (const first of alias.positions) occurrences.push(occurrenceAt(first, alias.span.length));
  }
  if (span.aliases) occurrences.sort((a, b) => Number(!a.field) - Number(!b.field) || a.start - b.start);
  const score = Math.round(1e6 / (1 + Math.exp(-logOdds))) / 1e6;
  return { phrase: commonest(tokens, positions, span.length), score, count: occurrences.length, occurrences, variants };
}
