import type { TagEvidence } from "./tag-evidence.js";

/**
 * A logistic model of whether a tag is right. It names no tag and no word: what is particular to a collection comes
 * from that collection's counts. `bench/fit-tags.ts` fits the weights and prints them.
 */
export const TAG_WEIGHTS = {
  bias: 1.6,
  votes: 1.86,
  commonness: -0.17,
  named: -1.34,
  namedVotes: -0.96,
  nameMeansTag: 0.43,
  nameInTitle: 0.87,
  mentions: 0.33,
  tagWithoutName: 0.82,
  partOfName: 0.9,
  partInTitle: 0.53,
  joinedName: 1.37,
};

export type TagFeatures = typeof TAG_WEIGHTS;

/** Stands for the vote of a neighbour just too far away to be asked. */
const LEAST_VOTES = 0.003;

export function tagFeatures(evidence: TagEvidence): TagFeatures {
  const { documents, count, named, meant, inDocument, inTitle, mentions, joined } = evidence;
  const votes = Math.log(evidence.votes + LEAST_VOTES);
  const isNamed = mentions > 0;
  return {
    bias: 1,
    votes,
    commonness: Math.log(count / documents),
    named: isNamed ? 1 : 0,
    namedVotes: isNamed ? votes : 0,
    nameMeansTag: isNamed ? Math.log((meant + 0.2) / (Math.max(0, named - meant) + 1.8)) : 0,
    nameInTitle: inTitle === 1 ? 1 : 0,
    mentions: isNamed ? Math.log(mentions) : 0,
    // A tag whose documents nearly always name it is unlikely where its name is missing.
    tagWithoutName: isNamed ? 0 : Math.log(1 - Math.min(meant, count) / (count + 1)),
    partOfName: isNamed ? 0 : inDocument,
    partInTitle: isNamed ? 0 : inTitle,
    joinedName: joined ? 1 : 0,
  };
}

const FEATURE_NAMES = Object.keys(TAG_WEIGHTS) as (keyof TagFeatures)[];

export function tagProbability(features: TagFeatures, weights = TAG_WEIGHTS): number {
  let sum = 0;
  for (const name of FEATURE_NAMES) sum += weights[name] * features[name];
  // A name is never held against its tag, as it would be where the counts are too small to vouch for it.
  const unnamed = weights.bias + weights.votes * features.votes + weights.commonness * features.commonness;
  return 1 / (1 + Math.exp(-(features.named ? Math.max(sum, unnamed) : sum)));
}
