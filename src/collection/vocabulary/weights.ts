// Two logistic regressions, which bench/fit-vocabulary.ts fits on Stack Exchange's questions (CC BY-SA) and the Guardian's tags.

/** Whether a tag is right for a document. tag-evidence.ts computes the features. */
export const TAG_WEIGHTS = {
  constant: -3.06,
  named: 0.67,
  inTitle: 1.37,
  inText: 1.07,
  inTitleAndText: -0.51,
  shareOfMost: -0.04,
  nestedInTitle: -0.23,
  nested: -0.26,
  exact: 0.58,
  nouns: 0.62,
  modifiers: 0.22,
  lateness: -0.31,
  severalWords: 1.02,
  wordsInTitle: 2.25,
  wordsAnywhere: 1.14,
  initials: 2.49,
  vote: 4.45,
  voteIfNamed: -2.41,
  usualProminence: -1.21,
  usualProminenceIfNamed: 2.27,
  spread: -1.03,
  spreadIfNamed: -1.64,
  rivals: -0.23,
  rivalsInTitle: -0.54,
};

/** Whether a phrase, where it is prominent, is one of the document's tags. topics.ts computes the features. */
export const TOPIC_WEIGHTS = {
  constant: -6.2,
  prominentShare: -1.15,
  titleShare: 4.36,
  burstiness: 0.68,
  support: 0.04,
  spread: 1.8,
  clustering: 2.13,
  nouns: 0.53,
  names: -0.08,
  whole: 1.03,
  rarity: 0.34,
  isWord: -3.99,
  threeWords: -0.22,
  cohesion: 2.2,
  shortness: -2.37,
};

export type TagFeatures = typeof TAG_WEIGHTS;
export type TopicFeatures = typeof TOPIC_WEIGHTS;

export function chance<Features extends Record<string, number>>(features: Features, weights: Features): number {
  let odds = 0;
  for (const name in weights) odds += weights[name] * features[name];
  return 1 / (1 + Math.exp(-odds));
}
