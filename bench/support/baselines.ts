// Two simple extractors. Both choose among phraserank's own candidates, so that only the ranking differs.
import { analyze } from "phraserank";
import { type GoldDocument, matchKey, type Predictor } from "phraserank/evaluation";

/** The phrases that stand at least once as a whole noun phrase, in reading order. */
function nounPhrases({ title, text, language }: GoldDocument) {
  const { tokens, candidates } = analyze({ title, text }, { scorer: "pagerank" });
  return candidates
    .filter(({ wholeCount }) => wholeCount > 0)
    .sort((one, other) => one.positions[0] - other.positions[0])
    .map(({ positions, length }) => {
      const [first] = positions;
      const source = first < tokens.titleLength ? tokens.title : tokens.text;
      const phrase = source.slice(tokens.starts[first], tokens.ends[first + length - 1]);
      return { phrase, key: matchKey(phrase, language), count: positions.length };
    });
}

export const firstPhrases: Predictor = ({ documents }) =>
  documents.map((document) => nounPhrases(document).map(({ phrase }) => phrase));

/** A phrase's count times the logarithm of its rarity among the set's documents. */
export const tfIdf: Predictor = ({ documents }) => {
  const phrasesOfEach = documents.map(nounPhrases);
  const frequencies = new Map<string, number>();
  for (const phrases of phrasesOfEach) {
    for (const key of new Set(phrases.map(({ key }) => key))) frequencies.set(key, (frequencies.get(key) ?? 0) + 1);
  }
  return phrasesOfEach.map((phrases) =>
    phrases
      .map(({ phrase, key, count }) => ({
        phrase,
        score: count * Math.log(documents.length / (frequencies.get(key) ?? 1)),
      }))
      .sort((one, other) => other.score - one.score)
      .map(({ phrase }) => phrase),
  );
};
