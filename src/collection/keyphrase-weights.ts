import type { CountedPhrase, PhraseCounts } from "./phrase-counts.js";

export function keyphraseWeights(_: PhraseCounts, phrases: CountedPhrase[]): Map<CountedPhrase, number> {
  return new Map(phrases.filter(({ points }) => points > 0).map((phrase) => [phrase, phrase.points]));
}
