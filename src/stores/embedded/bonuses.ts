import type { Bonus } from "../../corpus/store.js";
import type { Matches } from "./bm25.js";
import type { Tables } from "./contents.js";
import { hashPair, hasPair } from "./pairs.js";
import { documentsOf } from "./postings.js";
import { runOf } from "./runs.js";
import { firstPlaceFrom } from "./sparse.js";
import type { Stored } from "./stored.js";

export interface PairBonus {
  hash: number;
  score: number;
}

/** Adds the bonuses to the scores of those matches that they could lift to `floor`. */
export function addBonuses(
  { pairs, words }: Stored<Tables>,
  { matched, scores }: Matches,
  floor: number,
  bonuses: Bonus[],
  stemPairs: PairBonus[] = [],
): void {
  const ofPairs = [...stemPairs];
  const ofWords: { holders: Uint32Array; score: number }[] = [];
  for (const {
    words: [first, second],
    score,
  } of bonuses) {
    if (second === undefined) ofWords.push({ holders: documentsOf(words, first), score });
    else ofPairs.push({ hash: hashPair("words", first, second), score });
  }
  const [mostOfPairs, mostOfWords] = [ofPairs, ofWords].map((all) => all.reduce((sum, { score }) => sum + score, 0));
  if (mostOfPairs + mostOfWords === 0) return;
  for (let index = 0; index < matched.length; index++) {
    const document = matched[index];
    if (scores[document] + mostOfPairs + mostOfWords < floor) continue;
    if (ofPairs.length > 0) {
      const filter = runOf(pairs, document);
      for (const { hash, score } of ofPairs) if (hasPair(filter, hash)) scores[document] += score;
    }
    if (scores[document] + mostOfWords < floor) continue;
    for (const { holders, score } of ofWords) {
      if (holders[firstPlaceFrom(holders, document)] === document) scores[document] += score;
    }
  }
}
