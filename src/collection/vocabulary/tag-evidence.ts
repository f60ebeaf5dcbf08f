import type { TokenizeOptions } from "../../analysis/options.js";
import type { CollectionWords } from "../words/collection-words.js";
import { type Neighbours, neighbourFinder } from "../words/neighbours.js";
import { termVectors } from "../words/term-vectors.js";
import { type Mention, mentionFinder, noMention } from "./mentions.js";
import type { TagFeatures } from "./weights.js";

export interface TagEvidence {
  /** Its place in the list. */
  tag: number;
  isNamed: boolean;
  /** The tag within whose longer name it stands, if it mostly stands so. */
  within?: number;
  features: TagFeatures;
}

const NEIGHBOURS = 30;
/** Keeps a few faint neighbours from speaking with full voice. */
const VOTE_PRIOR = 0.1;
const LEAST_VOTE = 0.15;
/** What is known of a tag is smoothed with so many average documents. */
const PRIOR_DOCUMENTS = 3;
const USUAL_PROMINENCE = 0.3;

export const neighboursIn = (words: CollectionWords): ((row: number) => Neighbours) =>
  neighbourFinder(termVectors(words), NEIGHBOURS);

const countOf = ({ inTitle, inText, nestedInTitle, nested }: Mention): number =>
  inTitle + inText + nestedInTitle + nested;

/** From 0 to 1: how surely a mention alone makes the tag the document's. */
function prominenceOf({ inTitle, inText, nestedInTitle }: Mention, length: number): number {
  return inTitle > 0 ? 1 : Math.min(0.7, 0.4 * nestedInTitle + (2 * inText) / Math.sqrt(50 + length));
}

/** Makes a function that gives, for the document at a place, the tags that it or its neighbours name, with their evidence. */
export function evidenceFinder(
  words: CollectionWords,
  neighboursOf: (row: number) => Neighbours,
  names: string[][],
  options: TokenizeOptions,
): (row: number) => TagEvidence[] {
  const { documents } = words;
  const mentionsOf = mentionFinder(words, names, options);
  const naming = new Float64Array(names.length);
  const prominence = new Float64Array(names.length);
  const prominent = documents.map((document) => {
    const own: number[] = [];
    for (const [tag, mention] of mentionsOf(document)) {
      const share = prominenceOf(mention, document.tokens.length);
      if (share === 0) continue;
      naming[tag]++;
      prominence[tag] += share;
      own.push(tag, share);
    }
    // Pairs of a tag and its prominence.
    return Float32Array.from(own);
  });

  function votesFor(row: number): Map<number, number> {
    const { rows, cosines } = neighboursOf(row);
    const total = cosines.reduce((sum, cosine) => sum + cosine ** 2, VOTE_PRIOR);
    const votes = new Map<number, number>();
    for (const [at, other] of rows.entries()) {
      const own = prominent[other];
      for (let pair = 0; pair < own.length; pair += 2) {
        votes.set(own[pair], (votes.get(own[pair]) ?? 0) + (own[pair + 1] * cosines[at] ** 2) / total);
      }
    }
    return votes;
  }

  return (row) => {
    const { tokens, titleLength } = documents[row];
    const mentions = mentionsOf(documents[row]);
    const votes = votesFor(row);
    for (const [tag, vote] of votes)
      if (vote >= LEAST_VOTE && !mentions.has(tag)) mentions.set(tag, noMention(tokens.length));
    let [mostInText, namedTags, titleTags] = [1, 0, 0];
    for (const mention of mentions.values()) {
      mostInText = Math.max(mostInText, mention.inText);
      if (countOf(mention) > 0) namedTags++;
      if (mention.inTitle > 0) titleTags++;
    }
    return Array.from(mentions, ([tag, mention]) => {
      const count = countOf(mention);
      const named = count > 0 ? 1 : 0;
      const inTitle = Math.min(1, mention.inTitle);
      const vote = votes.get(tag) ?? 0;
      const own = prominenceOf(mention, tokens.length);
      const usual =
        (prominence[tag] - own + PRIOR_DOCUMENTS * USUAL_PROMINENCE) / (naming[tag] - Math.ceil(own) + PRIOR_DOCUMENTS);
      const spread = (naming[tag] + 1) / (documents.length + 50);
      const within = 2 * (mention.nested + mention.nestedInTitle) > count ? mention.outerTag : undefined;
      const features: TagFeatures = {
        constant: 1,
        named,
        inTitle,
        inText: Math.log(1 + mention.inText),
        inTitleAndText: inTitle * Math.log(1 + mention.inText),
        shareOfMost: mention.inText / mostInText,
        nestedInTitle: Math.min(1, mention.nestedInTitle),
        nested: Math.log(1 + mention.nested),
        exact: mention.exact > 0 ? 1 : 0,
        nouns: named && mention.nouns / count,
        modifiers: named && mention.modifiers / count,
        lateness: named && Math.log(1 + Math.max(0, mention.first - titleLength)),
        severalWords: named * (mention.wordsAnywhere > 0 ? 1 : 0),
        wordsInTitle: inTitle ? 0 : mention.wordsInTitle ** 2,
        wordsAnywhere: named ? 0 : mention.wordsAnywhere ** 2,
        initials: mention.hasInitials ? 1 : 0,
        vote: Math.sqrt(vote),
        voteIfNamed: named * Math.sqrt(vote),
        usualProminence: usual,
        usualProminenceIfNamed: named * usual,
        spread: Math.sqrt(spread),
        spreadIfNamed: named * Math.sqrt(spread),
        rivals: Math.log(1 + namedTags),
        rivalsInTitle: Math.log(1 + titleTags),
      };
      return { tag, isNamed: count > 0, within, features };
    });
  };
}
