import { Gap, isContent, isHead, WordClass } from "../../analysis/types.js";
import { addSpelling, type Spelled, usualSpelling } from "../counts/spellings.js";
import { isSymbol } from "../fragments.js";
import {
  type CollectionWords,
  type DocumentWords,
  hasTitles,
  sampleOf,
  spellingOf,
} from "../words/collection-words.js";
import type { Neighbours } from "../words/neighbours.js";
import { phraseWalk } from "../words/phrase-walk.js";
import { classOf, formOf, gapOf } from "../words/token.js";
import type { TopicFeatures } from "./weights.js";

/** A phrase that might make a tag. */
export interface Topic {
  spelling: string;
  /** Its words' stems, parted by spaces. */
  key: string;
  /** The documents that hold it, and those where it is prominent, by their places. */
  holding: Set<number>;
  rows: number[];
  features: TopicFeatures;
}

interface Tally {
  count: number;
  /** Its occurrences that are a whole noun phrase, that end in a noun, and that end in a name. */
  whole: number;
  nouns: number;
  names: number;
  /** The sum over its occurrences of the rarest word's rarity in its language. */
  rarity: number;
  /** For each document that holds it: the place, the occurrences, and whether the title has it. */
  holders: { row: number; count: number; inTitle: boolean }[];
  spelled: Spelled;
  key: string;
}

export const FEW_DOCUMENTS = 10;
const NEIGHBOURS = 10;
/** What stands in where a collection has no titles. */
const USUAL_TITLE_SHARE = 0.25;
/** Beyond so many bits, rarer words are no likelier to be tags. */
const RAREST = 17;

/** The noun phrases that are prominent in two documents or more, or in one where the documents are few. */
export function topicsOf({ forms, documents }: CollectionWords, neighboursOf: (row: number) => Neighbours): Topic[] {
  const least = documents.length < FEW_DOCUMENTS ? 1 : 2;
  const phrases = phraseWalk(forms, documents);
  const isNounPhrase = (tokens: Int32Array, first: number, last: number): boolean =>
    first === last ||
    (isHead(classOf(tokens[last])) && tokens.subarray(first, last).every((token) => isContent(classOf(token))));
  const counts = new Int32Array(phrases.capacity);
  phrases.walk((phrase, row, first, last) => {
    if (isNounPhrase(documents[row].tokens, first, last)) counts[phrase]++;
  });

  const tallies = new Map<number, Tally>();
  phrases.walk((phrase, row, first, last) => {
    const { tokens, titleLength } = documents[row];
    if (counts[phrase] < least || !isNounPhrase(tokens, first, last)) return;
    const tally = tallies.get(phrase) ?? {
      ...{ count: 0, whole: 0, nouns: 0, names: 0, rarity: 0, holders: [] },
      spelled: { spelling: "", spellingCount: 0, otherSpellings: undefined },
      key: Array.from(tokens.subarray(first, last + 1), (token) => forms[formOf(token)].stem).join(" "),
    };
    if (tally.count++ === 0) tallies.set(phrase, tally);
    if (tally.holders.at(-1)?.row !== row) tally.holders.push({ row, count: 0, inTitle: first < titleLength });
    tally.holders[tally.holders.length - 1].count++;
    tally.rarity += Math.max(forms[formOf(tokens[first])].rarity, forms[formOf(tokens[last])].rarity);
    if (!isHead(classOf(tokens[last]))) return;
    tally.nouns++;
    if (classOf(tokens[last]) === WordClass.ProperNoun) tally.names++;
    if (!carriesOn(tokens, first, first - 1) && !carriesOn(tokens, last + 1, last + 1)) tally.whole++;
    addSpelling(tally.spelled, spellingOf(forms, tokens, first, last), 1);
  });

  const neighbours = documents.map((_, row) => neighboursOf(row).rows.slice(0, NEIGHBOURS));
  const titled = hasTitles(documents);
  const topics: Topic[] = [];
  for (const [phrase, { count, whole, nouns, names, rarity: raritySum, holders, spelled, key }] of tallies) {
    const rows = holders.filter((holder) => isProminent(holder, documents[holder.row])).map(({ row }) => row);
    if (rows.length < least || nouns === 0) continue;
    const spelling = usualSpelling(spelled);
    if (isSymbol(spelling)) continue;
    const stems = phrases.stemsOf(phrase);
    const holding = new Set(holders.map(({ row }) => row));
    const sampled = sampleOf(rows, 100).flatMap((row) => neighbours[row]);
    const spread = holders.length / (documents.length + 20);
    const rarity = raritySum / count;
    const isWord = stems.length === 1 ? 1 : 0;
    const features: TopicFeatures = {
      constant: 1,
      prominentShare: rows.length / (holders.length + 1),
      titleShare: titled ? holders.filter(({ inTitle }) => inTitle).length / (holders.length + 2) : USUAL_TITLE_SHARE,
      burstiness: Math.log(count / holders.length),
      support: Math.log(rows.length),
      spread: Math.sqrt(spread),
      clustering: sampled.filter((row) => holding.has(row)).length / (sampled.length + NEIGHBOURS) - spread,
      nouns: nouns / count,
      names: names / count,
      whole: Math.sqrt(whole / count),
      rarity: isWord * Math.min(rarity, RAREST),
      isWord,
      threeWords: stems.length > 2 ? 1 : 0,
      cohesion: isWord ? 0 : Math.sqrt(count / Math.min(...stems.map((stem) => counts[phrases.wordPhrase(stem)]))),
      shortness: /^(?:.|[\p{LC}\d]{2})$/u.test(spelling) ? 1 : 0,
    };
    topics.push({ spelling, key, holding, rows, features });
  }
  return topics;
}

/** Whether a noun phrase goes on over the gap before token `at` to the token `other`. */
function carriesOn(tokens: Int32Array, at: number, other: number): boolean {
  if (at === 0 || at === tokens.length || gapOf(tokens[at]) !== Gap.None) return false;
  return isHead(classOf(tokens[other]));
}

function isProminent({ count, inTitle }: Tally["holders"][number], { tokens }: DocumentWords): boolean {
  return inTitle || count >= Math.round(Math.sqrt(tokens.length) / 5);
}
