import { generalFrequency } from "../../analysis/word-statistics.js";
import type { SearchMode } from "../modes.js";
import type { OpenIndex } from "../open-index.js";
import { type Bonus, type ClosestQuery, FORMAT_ONE, type QueryTerm, type WeightedTerm } from "../store.js";
import { chainFor } from "../terms/chain.js";
import { fold } from "../terms/fold.js";
import { inverseFrequency } from "../weights.js";
import { queryWords } from "./query-words.js";
import { findStandIn } from "./stand-ins.js";
import { type Closeness, type Match, type MatchedWord, matchWords } from "./word-matches.js";

/** What a match loses against the word as typed, in a query of one word. */
const LOSSES: Record<Closeness, number> = { exact: 0, unaccented: 0.35, number: 0.15, stem: 0.65 };
const STOP_WORD_BONUS = 0.25;
/** What two neighbours earn, as a share of the lighter one's weight. */
const PAIR_BONUS = 0.15;
/** The same where one is a stop word, as a share of the heavier one's: `vitamin a`. */
const STOP_PAIR_BONUS = 0.4;
/** What a stand-in weighs in a long query, and a token as a whole beside its words. */
const LEAST_GUESS_WEIGHT = 0.15;
/** A text with more unknown words than this is no slip of the hand. */
const MOST_STAND_INS = 5;
const EVERYDAY_FREQUENCY = 1 / 20_000;
const COMMONNESS_POWER = 0.2;
const REPEAT_POWER = 0.7;

export interface QueryPlan extends Pick<ClosestQuery, "terms" | "bonuses" | "counts" | "strictness"> {
  /** That of most of the documents that hold its words. */
  language: string;
  /** A sentence for each word that the index lacks and that was matched loosely. */
  looseMatches: string[];
}

/** Turns typed text into the terms to ask a store for. */
export async function planQuery(index: OpenIndex, text: string, mode: SearchMode): Promise<QueryPlan> {
  const { words, sequence, standIns, looseMatches } = await understand(index, text, mode);
  const chain = chainFor(index.settings);
  const isTopic = ({ isStop, kind }: MatchedWord): boolean => !isStop && kind !== "whole";
  // Stop words only reorder the hits of the other words, unless there are no others.
  const sought = words.some(isTopic) ? words.filter(({ isStop }) => !isStop) : words;
  const topics = words.filter(({ isStop, kind }) => !isStop && (kind === "word" || kind === "segment"));
  const length = Math.max(1, new Set(topics.map(({ token }) => token)).size);
  // In a longer query the other words tell what is meant, so exactness and stop words count for less.
  const strictness = 1 / length;

  const terms: QueryTerm[] = [];
  const counts: WeightedTerm[] = [];
  const strengths = new Map<string, number>();
  for (const word of sought) {
    const stem = commonestStem(word)?.term.term ?? chain.keys(word.text).stem;
    const isGuess = word.kind === "whole" || standIns.has(fold(word.text));
    const count = word.weight * (isGuess ? LEAST_GUESS_WEIGHT + (1 - LEAST_GUESS_WEIGHT) * strictness : 1);
    const weight = mode === "blend" ? bySubstance(count, stem, index.settings.language) : count;
    if (!word.isStop && word.kind !== "bigram") counts.push({ term: stem, word: word.text, weight: count });
    if (word.matches.length === 0) continue;
    const rarity = inverseFrequency(index.documents, frequencyOf(word));
    const matches = word.matches.map((match) => weighted(match, word, rarity, strictness, index));
    terms.push({ term: stem, word: word.text, weight, matches });
    if (word.kind === "word" || word.kind === "bigram") strengths.set(fold(word.text), (rarity * weight) / word.weight);
  }
  const stopWords = words.filter((word) => word.isStop && word.kind === "word");
  const bonuses = [
    ...(sought === words ? [] : stopWordBonuses(stopWords, index.documents, strictness)),
    ...pairBonuses(sequence, strengths, new Set(stopWords.map(({ text }) => fold(text)))),
  ];
  return { terms, bonuses, counts, strictness, language: languageOf(index, words), looseMatches };
}

/** The query's words with their matches, after stand-ins have taken the place of those that have none. */
async function understand(index: OpenIndex, text: string, mode: SearchMode) {
  const chain = chainFor(index.settings);
  const typed = queryWords(text, chain);
  const words = await matchWords(index, typed.words);
  const unknown = words.filter(({ kind, isStop, matches }) => kind === "word" && !isStop && matches.length === 0);
  // Word vectors know words that the documents lack.
  const tried = mode === "vectors" || unknown.length > MOST_STAND_INS ? [] : unknown;
  const found = await Promise.all(tried.map(({ text }) => findStandIn(index, text)));
  const standIns = tried.flatMap(({ text }, at) => (found[at] ? [{ typed: fold(text), ...found[at] }] : []));
  if (standIns.length === 0) return { words, sequence: typed.sequence, standIns: new Set<string>(), looseMatches: [] };

  const read = queryWords(text, chain, new Map(standIns.map(({ typed, words }) => [typed, words])));
  return {
    words: await matchWords(index, read.words, new Map(standIns.map(({ words, others }) => [fold(words[0]), others]))),
    sequence: read.sequence,
    standIns: new Set(standIns.flatMap(({ words }) => words.map(fold))),
    looseMatches: standIns.map(({ note }) => note),
  };
}

function commonestStem({ matches }: MatchedWord): Match | undefined {
  return matches.filter(({ term, isOwn }) => isOwn && !term.exact).sort((a, b) => b.frequency - a.frequency)[0];
}

/** The documents that hold the word in any of its forms, roughly. */
function frequencyOf({ matches }: MatchedWord): number {
  let [stems, exact] = [0, 0];
  for (const { term, isOwn, frequency } of matches) {
    if (isOwn && term.exact) exact = Math.max(exact, frequency);
    else if (isOwn) stems += frequency;
  }
  return Math.max(stems, exact);
}

/** A store multiplies by each term's own IDF. The weight undoes that, so that a rare form of a word gains nothing. */
function weighted(match: Match, word: MatchedWord, rarity: number, strictness: number, index: OpenIndex): WeightedTerm {
  const { term, closeness, share, isOwn, anyFrequency } = match;
  // The stem of a stop word is there only where capitals made it a name, and that is the better match.
  if (isOwn && (word.isName || word.isStop)) return { ...term, weight: term.exact ? 1 - LOSSES.stem : 1 };
  const documents = (term.exact && index.documentsWithWords) || index.documents;
  const scale = rarity / inverseFrequency(documents, anyFrequency);
  return { ...term, weight: share * (1 - strictness * LOSSES[closeness]) * (isOwn ? scale : Math.min(1, scale)) };
}

/**
 * Lightens repeats and everyday English. The "interested" and "articles" of a wordy query are rare in a technical
 * collection, so its IDF alone takes them for the topic.
 */
function bySubstance(count: number, stem: string, language: string): number {
  const commonness = language === "en" ? generalFrequency(stem) / EVERYDAY_FREQUENCY : 0;
  return Math.min(count, count ** REPEAT_POWER) / (1 + commonness) ** COMMONNESS_POWER;
}

function stopWordBonuses(stopWords: MatchedWord[], documents: number, strictness: number): Bonus[] {
  return stopWords.flatMap(({ matches }) =>
    matches
      .filter(({ term, closeness, isOwn }) => term.exact && closeness === "exact" && isOwn)
      .map(({ term, frequency }) => ({
        words: [term.term],
        score: STOP_WORD_BONUS * strictness ** 2 * inverseFrequency(documents, frequency),
      })),
  );
}

function pairBonuses(sequence: string[], strengths: Map<string, number>, stopWords: Set<string>): Bonus[] {
  const bonuses = new Map<string, Bonus>();
  for (let at = 1; at < sequence.length; at++) {
    const words: [string, string] = [sequence[at - 1], sequence[at]];
    const both = words.map((word) => strengths.get(word) ?? 0);
    const score = words.some((word) => stopWords.has(word))
      ? (STOP_PAIR_BONUS * Math.max(...both)) / (sequence.length - 1)
      : PAIR_BONUS * Math.min(...both);
    if (score > 0) bonuses.set(words.join(" "), { words, score });
  }
  return [...bonuses.values()];
}

function languageOf({ settings }: OpenIndex, words: MatchedWord[]): string {
  const votes = new Map([[settings.language, 0]]);
  for (const word of words) {
    const languages = commonestStem(word)?.term.languages ?? [];
    for (const language of languages) if (language !== FORMAT_ONE) votes.set(language, (votes.get(language) ?? 0) + 1);
  }
  return [...votes].sort((a, b) => b[1] - a[1])[0][0];
}
