// Two logistic regressions, which bench/fit-vocabulary.ts fits on Stack Exchange's questions (CC BY-SA) and the Guardian's tags.

/** Whether a tag is right for a document. tag-evidence.ts computes the features. */
export const TAG_WEIGHTS = {
  constant: -2.99,
  named: 0.7,
  inTitle: 1.32,
  inText: 1.05,
  inTitleAndText: -0.49,
  shareOfMost: 0,
  nestedInTitle: -0.2,
  nested: -0.26,
  exact: 0.76,
  nouns: 0.44,
  modifiers: 0.26,
  lateness: -0.3,
  severalWords: 0.95,
  wordsInTitle: 2.18,
  wordsAnywhere: 1.16,
  initials: 2.54,
  vote: 4.28,
  voteIfNamed: -2.33,
  usualProminence: -1.45,
  usualProminenceIfNamed: 2.51,
  spread: -0.79,
  spreadIfNamed: -2.35,
  rivals: -0.25,
  rivalsInTitle: -0.52,
};

/** Whether a phrase, where it is prominent, is one of the document's tags. topics.ts computes the features. */
export const TOPIC_WEIGHTS = {
  constant: -6.72,
  prominentShare: -0.47,
  titleShare: 4.16,
  burstiness: 0.7,
  support: 0.1,
  spread: 1.99,
  clustering: 2.37,
  nouns: 0.61,
  names: -0.2,
  whole: 0.99,
  rarity: 0.27,
  isWord: -2.57,
  threeWords: -0.13,
  cohesion: 2.17,
  shortness: -2.68,
};

export type TagFeatures = typeof TAG_WEIGHTS;
export type TopicFeatures = typeof TOPIC_WEIGHTS;

export function chance<Features extends Record<string, number>>(features: Features, weights: Features): number {
  let odds = 0;
  for (const name in weights) odds += weights[name] * features[name];
  return 1 / (1 + Math.exp(-odds));
}
