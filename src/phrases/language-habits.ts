import { WordClass } from "../analysis/types.js";
import { Link } from "./links.js";
import type { RankedDocument } from "./ranked-document.js";
import type { Steer } from "./scorer.js";

/** Log-odds added to a phrase that is one word, is long, is joined by a word like "of", is a name, and is repeated. */
type Habits = [oneWord: number, long: number, looseLink: number, name: number, repeated: number];

const ROMANCE: Habits = [0.5, 0, 1, 0.5, 0];
const COMPOUNDING: Habits = [1.5, -1, 0, 0, 0.5];
const INFLECTING: Habits = [1.5, -0.5, 0, 0.5, 0.5];

/**
 * Both scorers are shaped on English, where a key phrase is mostly two nouns in a row. Other languages write that as one
 * word, or with a preposition. Spanish, French, Russian and Chinese were set on development data; the rest follow their kin.
 */
// biome-ignore format: a family a line
const HABITS: Record<string, Habits> = {
  es: [0, 0, 0.5, 0, 0], fr: [1, 0, 2, 0.5, 0], it: ROMANCE, pt: ROMANCE, ro: ROMANCE,
  da: COMPOUNDING, de: COMPOUNDING, fi: COMPOUNDING, hu: COMPOUNDING, nl: COMPOUNDING, no: COMPOUNDING, sv: COMPOUNDING,
  ru: INFLECTING, pl: INFLECTING, tr: INFLECTING, und: INFLECTING,
  zh: [0.5, -1, 0, 0, 1.5], ja: [0.5, 0, 0, 0, 1.5],
};

export function languageHabits({ words: { tokens }, spans }: RankedDocument): Steer | undefined {
  const habits = HABITS[tokens.language];
  if (habits === undefined) return undefined;
  const [oneWord, long, looseLink, name, repeated] = habits;
  return {
    name: "usual shape in the language",
    effect(span) {
      const first = spans.firsts[span];
      const length = spans.lengths[span];
      let effect = spans.linkKinds[span] === Link.Loose ? looseLink : length === 1 ? oneWord : length > 2 ? long : 0;
      if (tokens.classes[first + length - 1] === WordClass.ProperNoun) effect += name;
      return spans.counts[span] > 1 ? effect + repeated : effect;
    },
  };
}
