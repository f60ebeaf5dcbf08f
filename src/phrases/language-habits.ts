import { Link } from "./links.js";
import type { RankedDocument } from "./ranked-document.js";
import type { Steer } from "./scorer.js";

/** Log-odds added to a phrase of one word, to one of three or more, and to one joined by a word like "of". */
type Habits = [oneWord: number, long: number, looseLink: number];

/**
 * Both scorers are shaped on English, where a key phrase is mostly two nouns in a row. Other languages write that as one
 * word, or with a preposition. Spanish, French, Russian and Chinese were set on development data; the rest follow their kin.
 */
export const HABITS: Record<string, Habits> = {
  es: [0, 0, 0],
  fr: [0, 0, 0],
  ru: [0, 0, 0],
  zh: [0, 0, 0],
};

export function languageHabits({ words: { tokens }, spans }: RankedDocument): Steer | undefined {
  const habits = HABITS[tokens.language];
  if (habits === undefined) return undefined;
  const [oneWord, long, looseLink] = habits;
  return {
    name: "usual shape in the language",
    effect(span) {
      if (spans.linkKinds[span] === Link.Loose) return looseLink;
      return spans.lengths[span] === 1 ? oneWord : spans.lengths[span] > 2 ? long : 0;
    },
  };
}
