import type { TagEvidence } from "./tag-evidence.js";

/**
 * A logistic model of whether a tag is right. It names no tag and no word: what is particular to a collection comes
 * from that collection's counts. `bench/fit-tags.ts` fits the weights and prints them.
 */
export const TAG_WEIGHTS = {
  bias: 2.13,
  votes: 2.17,
  votesSquared: 0.09,
  titleVotes: 0.17,
  commonness: -0.17,
  named: -1.23,
  namedVotes: -0.95,
  nameMeansTag: 0.42,
  nameInTitle: 0.65,
  mentions: 0.36,
  tagWithoutName: 0.83,
  partOfName: 0.89,
  partInTitle: 0.45,
  nearName: 1.21,
};

export type TagFeatures = typeof TAG_WEIGHTS;

/** Stands for the vote of a neighbour just too far away to be asked. */
const LEAST_VOTES = 0.003;

export function tagFeatures(evidence: TagEvidence): TagFeatures {
  const { documents, count, named, meant, inDocument, inTitle, mentions, nearName } = evidence;
  const votes = Math.log(evidence.votes + LEAST_VOTES);
  const isNamed = mentions > 0;
  return {
    bias: 1,
    votes,
    votesSquared: votes * votes,
    titleVotes: Math.log(evidence.titleVotes + LEAST_VOTES),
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
    nearName: nearName ? 1 : 0,
  };
}

const VOTE_FEATURES: (keyof TagFeatures)[] = ["bias", "votes", "votesSquared", "titleVotes", "commonness"];
const NAME_FEATURES = (Object.keys(TAG_WEIGHTS) as (keyof TagFeatures)[]).filter(
  (name) => !VOTE_FEATURES.includes(name),
);

export function tagProbability(features: TagFeatures, weights = TAG_WEIGHTS): number {
  const sum = (names: (keyof TagFeatures)[]): number =>
    names.reduce((total, name) => total + weights[name] * features[name], 0);
  // A name is never held against its tag, as it would be where the counts are too small to vouch for it.
  const fromName = features.named ? Math.max(0, sum(NAME_FEATURES)) : sum(NAME_FEATURES);
  return 1 / (1 + Math.exp(-sum(VOTE_FEATURES) - fromName));
}
