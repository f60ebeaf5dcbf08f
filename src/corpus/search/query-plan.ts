import { generalFrequency } from "../../analysis/word-statistics.js";
import type { SearchMode } from "../modes.js";
import type { OpenIndex } from "../open-index.js";
import { type Bonus, type ClosestQuery, FORMAT_ONE, type QueryTerm, type WeightedTerm } from "../store.js";
import { chainFor } from "../terms/chain.js";
import { fold } from "../terms/fold.js";
import { inverseFrequency } from "../weights.js";
import type { Closeness } from "./lookups.js";
import { queryWords } from "./query-words.js";
import { findStandIn } from "./stand-ins.js";
import { type MatchedWord, matchWords } from "./word-matches.js";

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
/** With more known words than this, one more is not worth a look at the whole vocabulary. */
const MOST_KNOWN_FOR_THOROUGH = 2;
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
  return planOf(index, await understand(index, text, mode), mode);
}

function planOf(
  index: OpenIndex,
  { words, sequence, standIns, looseMatches }: Understood,
  mode: SearchMode,
): QueryPlan {
  const topics = words.filter(({ facts }) => !facts.isStop && facts.kind !== "whole");
  // In a longer query the other words tell what is meant, so exactness and stop words count for less.
  const strictness = 1 / Math.max(1, new Set(topics.map(({ word }) => word.token)).size);

  const terms: QueryTerm[] = [];
  const counts: WeightedTerm[] = [];
  const bonuses: Bonus[] = [];
  const strengths = new Map<string, number>();
  const stopWords = new Set<string>();
  for (let at = 0; at < words.length; at++) {
    const { word, facts, others } = words[at];
    const { kind, folded, own, stem, rarity, isStop } = facts;
    const { text } = word;
    if (isStop && kind === "word") stopWords.add(folded);
    // Stop words only reorder the hits of the other words, unless there are no others.
    if (isStop && topics.length > 0) {
      const score = STOP_WORD_BONUS * strictness ** 2 * rarity;
      if (kind === "word" && own.some(({ term }) => term.exact)) bonuses.push({ words: [folded], score });
      continue;
    }
    const isGuess = kind === "whole" || standIns?.has(text);
    const count = word.weight * (isGuess ? LEAST_GUESS_WEIGHT + (1 - LEAST_GUESS_WEIGHT) * strictness : 1);
    if (!isStop && kind !== "bigram") counts.push({ term: stem, word: text, weight: count });
    if (own.length + others.length === 0) continue;
    const weight = mode === "blend" ? bySubstance(count, stem, index.settings.language) : count;
    terms.push({ term: stem, word: text, weight, matches: weightedMatches(index, words[at], strictness) });
    if (kind === "word" || kind === "bigram") strengths.set(folded, (rarity * weight) / word.weight);
  }
  for (const bonus of pairBonuses(sequence, strengths, stopWords)) bonuses.push(bonus);
  return { terms, bonuses, counts, strictness, language: languageOf(index, words), looseMatches };
}

interface Understood {
  words: MatchedWord[];
  sequence: string[];
  standIns?: Map<string, Map<string, number>>;
  looseMatches: string[];
}

/** The query's words with their matches, after stand-ins have taken the place of those that have none. */
async function understand(index: OpenIndex, text: string, mode: SearchMode): Promise<Understood> {
  const chain = chainFor(index.settings);
  const typed = queryWords(text, chain);
  const asTyped = { words: await matchWords(index, typed.words), sequence: typed.sequence, looseMatches: [] };
  const unknown = asTyped.words.filter(
    ({ facts, others }) => facts.kind === "word" && !facts.isStop && facts.own.length + others.length === 0,
  );
  // Word vectors know words that the documents lack.
  if (mode === "vectors" || unknown.length === 0 || unknown.length > MOST_STAND_INS) return asTyped;

  const known = asTyped.words.filter(({ facts }) => !facts.isStop).length - unknown.length;
  const replacements = new Map<string, string[]>();
  const standIns = new Map<string, Map<string, number>>();
  const looseMatches: string[] = [];
  for (const { word } of unknown) {
    const found = await findStandIn(index, word.text, known <= MOST_KNOWN_FOR_THOROUGH);
    if (!found) continue;
    replacements.set(fold(word.text), found.words);
    for (const standIn of found.words) standIns.set(standIn, found.others);
    looseMatches.push(found.note);
  }
  if (standIns.size === 0) return asTyped;
  const read = queryWords(text, chain, replacements);
  return { words: await matchWords(index, read.words, standIns), sequence: read.sequence, standIns, looseMatches };
}

/** A store multiplies by each term's own IDF. The weights undo that, so that a rare form of a word gains nothing. */
function weightedMatches(index: OpenIndex, { facts, others }: MatchedWord, strictness: number): WeightedTerm[] {
  const { own, rarity, isName, isStop } = facts;
  const weighted: WeightedTerm[] = [];
  for (let at = 0; at < own.length + others.length; at++) {
    const other = at < own.length ? undefined : others[at - own.length];
    const { term: held, closeness, anyFrequency } = other ? other.match : own[at];
    const { term, word, exact, languages } = held;
    const scale = rarity / inverseFrequency((exact && index.documentsWithWords) || index.documents, anyFrequency);
    const kept = 1 - strictness * LOSSES[closeness];
    let weight = kept * scale;
    if (other) weight = other.share * kept * Math.min(1, scale);
    // The stem of a stop word is there only where capitals made it a name, and that is the better match.
    else if (isName || isStop) weight = exact ? 1 - LOSSES.stem : 1;
    weighted.push({ term, word, exact, languages, weight });
  }
  return weighted;
}

/**
 * Lightens repeats and everyday English. The "interested" and "articles" of a wordy query are rare in a technical
 * collection, so its IDF alone takes them for the topic.
 */
function bySubstance(count: number, stem: string, language: string): number {
  const commonness = language === "en" ? generalFrequency(stem) / EVERYDAY_FREQUENCY : 0;
  return Math.min(count, count ** REPEAT_POWER) / (1 + commonness) ** COMMONNESS_POWER;
}

function pairBonuses(sequence: string[], strengths: Map<string, number>, stopWords: Set<string>): Iterable<Bonus> {
  const bonuses = new Map<string, Bonus>();
  for (let at = 1; at < sequence.length; at++) {
    const first = sequence[at - 1];
    const second = sequence[at];
    const firstStrength = strengths.get(first) ?? 0;
    const secondStrength = strengths.get(second) ?? 0;
    const score =
      stopWords.has(first) || stopWords.has(second)
        ? (STOP_PAIR_BONUS * Math.max(firstStrength, secondStrength)) / (sequence.length - 1)
        : PAIR_BONUS * Math.min(firstStrength, secondStrength);
    if (score > 0) bonuses.set(`${first} ${second}`, { words: [first, second], score });
  }
  return bonuses.values();
}

function languageOf({ settings, languages = [] }: OpenIndex, words: MatchedWord[]): string {
  const votes = (language: string): number =>
    words.filter(({ facts }) => facts.heldStem?.languages?.includes(language)).length;
  const [best] = languages.toSorted((a, b) => votes(b) - votes(a));
  return best === undefined || best === FORMAT_ONE ? settings.language : best;
}
