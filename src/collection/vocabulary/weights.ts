// Two logistic regressions, which bench/fit-vocabulary.ts fits on Stack Exchange's questions (CC BY-SA) and the Guardian's tags.

/** Whether a tag is right for a document. tag-evidence.ts computes the features. */
export const TAG_WEIGHTS = {
  constant: -3.02,
  named: 0.65,
  inTitle: 1.43,
  inText: 1.06,
  inTitleAndText: -0.52,
  shareOfMost: -0.04,
  nestedInTitle: -0.14,
  nested: -0.28,
  exact: 0.75,
  nouns: 0.44,
  modifiers: 0.26,
  lateness: -0.3,
  severalWords: 0.96,
  wordsInTitle: 2.24,
  wordsAnywhere: 1.14,
  initials: 2.49,
  vote: 4.5,
  voteIfNamed: -2.61,
  usualProminence: -1.38,
  usualProminenceIfNamed: 2.53,
  spread: -0.94,
  spreadIfNamed: -2.02,
  rivals: -0.23,
  rivalsInTitle: -0.54,
};

/** Whether a phrase, where it is prominent, is one of the document's tags. topics.ts computes the features. */
export const TOPIC_WEIGHTS = {
  constant: -6.68,
  prominentShare: -0.44,
  titleShare: 4.23,
  burstiness: 0.64,
  support: 0.07,
  spread: 2.27,
  clustering: 2.59,
  nouns: 0.57,
  names: -0.18,
  whole: 0.99,
  rarity: 0.26,
  isWord: -2.46,
  threeWords: -0.15,
  cohesion: 2.12,
  shortness: -2.69,
};

export type TagFeatures = typeof TAG_WEIGHTS;
export type TopicFeatures = typeof TOPIC_WEIGHTS;

export function chance<Features extends Record<string, number>>(features: Features, weights: Features): number {
  let odds = 0;
  for (const name in weights) odds += weights[name] * features[name];
  return 1 / (1 + Math.exp(-odds));
}
