import type { Bonus } from "../../corpus/store.js";
import type { Matches } from "./bm25.js";
import type { Tables } from "./contents.js";
import { hashPair, hasPair, type Pairs } from "./pairs.js";
import { documentsOf } from "./postings.js";
import { runOf } from "./runs.js";
import { firstPlaceFrom } from "./sparse.js";
import type { Stored } from "./stored.js";

export interface PairBonus {
  hash: number;
  score: number;
}

/** Adds the bonuses to the scores of those matches that they could lift to `floor`, and returns those matches. */
export function addBonuses(
  { pairs, words }: Stored<Tables>,
  { matched, scores }: Matches,
  floor: number,
  bonuses: Bonus[],
  stemPairs: PairBonus[] = [],
): Matches {
  const ofPairs = [...stemPairs];
  const ofWords: Bonus[] = [];
  for (const bonus of bonuses) {
    const [first, second] = bonus.words;
    if (second === undefined) ofWords.push(bonus);
    else ofPairs.push({ hash: hashPair("words", first, second), score: bonus.score });
  }
  const leastAfterPairs = floor - total(ofWords);
  let contenders = reaching(matched, scores, leastAfterPairs - total(ofPairs));
  if (ofPairs.length > 0) addPairs(pairs, contenders, scores, ofPairs, leastAfterPairs);
  contenders = reaching(contenders, scores, leastAfterPairs);
  for (const bonus of ofWords) addWord(documentsOf(words, bonus.words[0]), contenders, scores, bonus.score);
  return { matched: contenders, scores };
}

function total(bonuses: { score: number }[]): number {
  return bonuses.reduce((sum, { score }) => sum + score, 0);
}

function reaching(documents: Uint32Array, scores: Float64Array, least: number): Uint32Array {
  const kept: number[] = [];
  for (let index = 0; index < documents.length; index++)
    if (scores[documents[index]] >= least) kept.push(documents[index]);
  return new Uint32Array(kept);
}

/** Tries the best pairs first, and gives a document up once the rest cannot lift it to `least`. */
function addPairs(
  pairs: Stored<Pairs>,
  documents: Uint32Array,
  scores: Float64Array,
  bonuses: PairBonus[],
  least: number,
): void {
  const most = total(bonuses.sort((a, b) => b.score - a.score));
  for (let index = 0; index < documents.length; index++) {
    const document = documents[index];
    const filter = runOf(pairs, document);
    let reach = scores[document] + most;
    for (let at = 0; at < bonuses.length && reach >= least; at++) {
      if (hasPair(filter, bonuses[at].hash)) scores[document] += bonuses[at].score;
      else reach -= bonuses[at].score;
    }
  }
}

function addWord(holders: Uint32Array, documents: Uint32Array, scores: Float64Array, score: number): void {
  for (let index = 0; index < documents.length; index++) {
    const document = documents[index];
    if (holders[firstPlaceFrom(holders, document)] === document) scores[document] += score;
  }
}
