import { phraseSpelling } from "../analysis/spans.js";
import { Casing, Gap, type Tokens } from "../analysis/types.js";
import type { Candidate, Keyphrase, Occurrence } from "./types.js";

/** The commonest spelling among a phrase's occurrences. A capital that only opens a sentence does not split the vote. */
export function commonest(tokens: Tokens, positions: readonly number[], length: number): string {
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
      position < tokens.titleLength || (gaps[position] === Gap.Boundary && words[position].casing === Casing.Capital);
    const vote = isForced ? 0.99 : 1;
    form.votes += vote;
    form.spellings.set(spelling, (form.spellings.get(spelling) ?? 0) + vote);
  }
  const { spellings } = [...forms.values()].reduce((best, form) => (form.votes > best.votes ? form : best));
  return [...spellings].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}

export function toKeyphrase(tokens: Tokens, { positions, length }: Candidate, logOdds: number): Keyphrase {
  const { starts, ends, titleLength } = tokens;
  const occurrences = positions.map((first): Occurrence => {
    const start = starts[first];
    const end = ends[first + length - 1];
    return first < titleLength ? { start, end, field: "title" } : { start, end };
  });
  const score = Math.round(1e6 / (1 + Math.exp(-logOdds))) / 1e6;
  return { phrase: commonest(tokens, positions, length), score, count: positions.length, occurrences };
}
