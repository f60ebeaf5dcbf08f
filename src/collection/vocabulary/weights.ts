// Two logistic regressions, which bench/fit-vocabulary.ts fits on Stack Exchange's questions (CC BY-SA) and the Guardian's tags.

/** Whether a tag is right for a document. tag-evidence.ts computes the features. */
export const TAG_WEIGHTS = {
  constant: -2.99,
  named: 0.7,
  inTitle: 1.39,
  inText: 1.05,
  inTitleAndText: -0.5,
  shareOfMost: -0.03,
  nestedInTitle: -0.17,
  nested: -0.28,
  exact: 0.76,
  nouns: 0.43,
  modifiers: 0.26,
  lateness: -0.3,
  severalWords: 0.95,
  wordsInTitle: 2.22,
  wordsAnywhere: 1.13,
  initials: 2.51,
  vote: 4.55,
  voteIfNamed: -2.54,
  usualProminence: -1.5,
  usualProminenceIfNamed: 2.47,
  spread: -0.9,
  spreadIfNamed: -2.2,
  rivals: -0.23,
  rivalsInTitle: -0.53,
};

/** Whether a phrase, where it is prominent, is one of the document's tags. topics.ts computes the features. */
export const TOPIC_WEIGHTS = {
  constant: -6.67,
  prominentShare: -0.46,
  titleShare: 4.17,
  burstiness: 0.67,
  support: 0.08,
  spread: 2.11,
  clustering: 2.49,
  nouns: 0.57,
  names: -0.2,
  whole: 1,
  rarity: 0.27,
  isWord: -2.55,
  threeWords: -0.14,
  cohesion: 2.13,
  shortness: -2.68,
};

export type TagFeatures = typeof TAG_WEIGHTS;
export type TopicFeatures = typeof TOPIC_WEIGHTS;

export function chance<Features extends Record<string, number>>(features: Features, weights: Features): number {
  let odds = 0;
  for (const name in weights) odds += weights[name] * features[name];
  return 1 / (1 + Math.exp(-odds));
}
